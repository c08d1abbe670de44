/* One puzzle's place in the queue of ratings, and what has been found so far. Emits "changed".
 * The queue is its property "ratings", which may be bound: work waits until there is one. */
#pragma once

#include "ui/common/ratings.h"

#define PM_TYPE_ASSESSMENT (pm_assessment_get_type())
G_DECLARE_FINAL_TYPE(PmAssessment, pm_assessment, PM, ASSESSMENT, GObject)

/* `ratings` may be NULL for now. */
PmAssessment *pm_assessment_new(PmRatings *ratings, PmPriority priority);

/* Forgets the puzzle before. `seconds` limits each stage, and is usually a PmPatience. */
void pm_assessment_start(PmAssessment *self, const PmPuzzle *puzzle, double seconds);
void pm_assessment_stop(PmAssessment *self);

bool pm_assessment_is_busy(PmAssessment *self);
const PmOutcome *pm_assessment_get_outcome(PmAssessment *self);

/* NULL while it is sought, and for a puzzle without exactly one solution. */
const PmRating *pm_assessment_get_rating(PmAssessment *self);

/* NULL unless the rating is only a lower bound. */
const PmDepth *pm_assessment_get_depth(PmAssessment *self);

/* The effort of the explained path, which comes last; 0 until then. */
int pm_assessment_get_effort(PmAssessment *self);

/* The words for its verdict. */
const char *pm_assessment_describe(PmAssessment *self);
