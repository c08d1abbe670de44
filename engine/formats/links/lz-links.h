/* Links to f-puzzles and SudokuPad, and their packed part on its own. */
#pragma once

#include "engine/formats/line-readers.h"

bool pm_read_lz_link(const char *text, PmLineMatch *match);
