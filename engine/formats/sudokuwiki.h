/* SudokuWiki's links, which pack each cell into two base-36 digits. */
#pragma once

#include "engine/core/record.h"

char *pm_write_sudokuwiki(const PmRecord *record);
