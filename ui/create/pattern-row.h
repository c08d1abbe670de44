/* A row that folds out to the 81 cells, for choosing where givens may stand or which cells are
 * clues. */
#pragma once

#include <adwaita.h>

#define PM_TYPE_PATTERN_ROW (pm_pattern_row_get_type())
G_DECLARE_FINAL_TYPE(PmPatternRow, pm_pattern_row, PM, PATTERN_ROW, AdwExpanderRow)

/* Shows and changes the key "pattern". A cell's partner under the key "symmetry" goes with it. */
void pm_pattern_row_bind_givens(PmPatternRow *self, GSettings *settings);

/* The same for "clue-pattern" and "clue-symmetry", and it offers the built-in patterns. */
void pm_pattern_row_bind_clues(PmPatternRow *self, GSettings *settings);
