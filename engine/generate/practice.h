/* Graded puzzles whose explained path needs a given technique. */
#pragma once

#include "engine/generate/graded.h"
#include "engine/logic/rating.h"

/* Whether the technique can be the easiest step under these rules, so that a puzzle can need it.
 * If not, the error is PM_ERROR_IMPOSSIBLE and says why. */
bool pm_can_practise(PmTechnique technique, PmVariants variants, GError **error);

/* For options that pm_graded_check_options() has passed. */
bool pm_practice(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                 PmRating *rating, GError **error);
