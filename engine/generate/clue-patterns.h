/* The built-in patterns of clue cells. */
#pragma once

#include "engine/core/cell-set.h"

enum {
  PM_N_CLUE_PATTERNS = 5,
};

const char *pm_clue_pattern_id(int pattern);

/* Translated. */
const char *pm_clue_pattern_name(int pattern);

PmCellSet pm_clue_pattern_cells(int pattern);

/* The pattern with just these cells, or -1. */
int pm_clue_pattern_find(PmCellSet cells);
