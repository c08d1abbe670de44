/* The fast question that generators ask: how far do these techniques get? */
#pragma once

#include "engine/logic/step-collector.h"

#define PM_SINGLES                                                                                 \
  (PM_TECHNIQUE_BIT(PM_TECHNIQUE_HIDDEN_SINGLE) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_NAKED_SINGLE))

/* Applies steps of `techniques` rated up to `ceiling`, many at a time and with no record, until
 * none is left. Returns whether the board is solved; if not, it is left where logic stopped.
 *
 * On a board that is not marked `unique`, success proves that there is exactly one solution.
 * With PM_SCALE_TECHNIQUES, success nearly always means that ER is within the ceiling. Only
 * pm_rate() can tell for sure, since the scale's order may prefer a harder step to an easier one.
 */
bool pm_sweep(PmBoard *board, PmTechniqueSet techniques, int ceiling, const PmLimit *limit);

/* The same, but it succeeds as soon as every candidate that is left is in `goal`. */
bool pm_sweep_to(PmBoard *board, const PmGrid *goal, PmTechniqueSet techniques, int ceiling,
                 const PmLimit *limit);
