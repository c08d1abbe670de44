/* SudokuWiki's links, which pack each cell into two base-36 digits. */
#pragma once

#include "engine/formats/line-readers.h"

bool pm_read_sudokuwiki(const char *text, PmLineMatch *match);

char *pm_write_sudokuwiki(const PmRecord *record);
