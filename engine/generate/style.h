/* How a pencilmark puzzle looks. A cell that offers all nine digits is open, and any other is a
 * clue. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/logic/level.h"

/* The window's settings store these numbers. */
typedef enum {
  PM_STYLE_SCATTER, /* Any cell may lack any digits. */
  PM_STYLE_CELLS,   /* Some cells are clues of two to five digits, and the rest are open. */
  PM_STYLE_RUNS,    /* The same, and each clue's digits are consecutive. */
  PM_N_STYLES,
} PmStyle;

enum {
  PM_FEWEST_IN_CLUE = 2,
  PM_MOST_IN_CLUE = 5,
  PM_MOST_CLUE_CELLS = 40, /* Unless a pattern or a setter's locks ask for more. */
};

const char *pm_style_id(PmStyle style);
bool pm_style_from_id(const char *id, PmStyle *style, GError **error);

/* Translated. */
const char *pm_style_name(PmStyle style);

/* Clue cells leave no opening single, so their puzzles start at medium. */
PmLevel pm_style_lowest_level(PmStyle style);
bool pm_style_check_level(PmStyle style, PmLevel level, GError **error);

/* Whether a clue of this style may offer just these digits. */
bool pm_style_allows_clue(PmStyle style, PmDigits digits);

PmCellSet pm_clue_cells(const PmGrid *grid);

/* The strictest style that allows every clue. */
PmStyle pm_style_of(const PmGrid *grid);
