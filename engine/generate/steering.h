/* The techniques that generators steer by. The set is fixed, so that a seed keeps its puzzle when
 * the solver learns a technique. */
#pragma once

#include "engine/logic/path.h"

#define PM_STEERING_TECHNIQUES                                                                     \
  (PM_SCALE_TECHNIQUES | PM_TECHNIQUE_BIT(PM_TECHNIQUE_FINNED_FISH) |                              \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_W_WING) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_SIMPLE_COLOURING) |       \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_REMOTE_PAIR) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_SUE_DE_COQ) |        \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_ALS_XZ) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_GROUPED_AIC) |            \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_ALS_XY_WING) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_DEATH_BLOSSOM) |     \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_NICE_LOOP) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_GROUPED_NICE_LOOP) |   \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_ALS_AIC) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_MULTI_COLOURING) |       \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_FRANKEN_FISH) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_MUTANT_FISH))

/* As pm_next_step_within(), with those techniques alone. */
static inline PmStep *pm_steering_step(const PmBoard *board, int ceiling, const PmLimit *limit) {
  return pm_next_step_among(board, PM_STEERING_TECHNIQUES, ceiling, limit);
}
