/* The packed share link of Sudoku Exchange. One with 81 digits is read as any other run. */
#pragma once

#include "engine/formats/line-readers.h"

bool pm_read_sudoku_exchange(const char *text, PmLineMatch *match);
