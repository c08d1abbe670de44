/* Finishes a puzzle that a setter has begun. */
#pragma once

#include "engine/generate/classic.h"
#include "engine/generate/style.h"

typedef struct {
  /* Its rules, and what the locked cells hold: a given, some candidates, or all nine to stay open.
   * The other cells are made afresh. */
  PmPuzzle puzzle;
  PmCellSet locked;
  PmStyle style;       /* Of the cells that are made. A locked cell may break it. */
  PmSymmetry symmetry; /* Of which cells are clues. */
  PmLevel level;
} PmCompleteOptions;

/* Says at once, with PM_ERROR_IMPOSSIBLE, why the options cannot be met, where that is knowable
 * without a search. */
bool pm_complete_check_options(const PmCompleteOptions *options, GError **error);

/* A puzzle of the level with one solution, whose record carries its rating. Another seed or index
 * gives another. Also fails, with PM_ERROR_IMPOSSIBLE and a reason, if the locked cells have no
 * solution or so many attempts have failed that the options are evidently hopeless. Each of them
 * counts as a restart. */
PmRecord *pm_complete(const PmCompleteOptions *options, const PmGeneration *generation,
                      GError **error);
