/* A puzzle's verdict and then its rating, found in the background. Emits "changed". */
#pragma once

#include <glib-object.h>

#include "engine/core/puzzle.h"
#include "engine/logic/rating.h"
#include "engine/search/solve.h"

#define PM_TYPE_ASSESSMENT (pm_assessment_get_type())
G_DECLARE_FINAL_TYPE(PmAssessment, pm_assessment, PM, ASSESSMENT, GObject)

/* Forgets the puzzle before. `seconds` limits each stage; 0 lets it take what it takes. */
void pm_assessment_start(PmAssessment *self, const PmPuzzle *puzzle, double seconds);
void pm_assessment_stop(PmAssessment *self);

bool pm_assessment_is_busy(PmAssessment *self);
const PmOutcome *pm_assessment_get_outcome(PmAssessment *self);

/* NULL until it is known, and for a puzzle without exactly one solution. */
const PmRating *pm_assessment_get_rating(PmAssessment *self);

/* The effort of the explained path, which comes last; 0 until then. */
int pm_assessment_get_effort(PmAssessment *self);

/* A few translated words, such as "One solution". */
const char *pm_assessment_describe(PmAssessment *self);
