/* The text of sudoku.coach, which begins "SCv7_32_". */
#pragma once

#include "engine/formats/line-readers.h"

bool pm_read_coach(const char *text, PmLineMatch *match);

char *pm_write_coach(const PmRecord *record);
