/* Logical steps as a reel: the path to the solution, or all the steps that are available now. */
#pragma once

#include "ui/play/solve/reel.h"
#include "ui/play/vantage.h"

#define PM_TYPE_STEP_REEL (pm_step_reel_get_type())
G_DECLARE_FINAL_TYPE(PmStepReel, pm_step_reel, PM, STEP_REEL, PmReel)

/* Steps arrive as they are found. A path that reaches the solution ends in a frame that shows it.
 */
PmStepReel *pm_step_reel_new_path(PmSession *session, const PmVantage *vantage);

/* Grouped by technique, with the easiest group first. */
PmStepReel *pm_step_reel_new_available(PmSession *session, const PmVantage *vantage);

guint pm_step_reel_count_steps(PmStepReel *self);

/* NULL past the last step. */
const PmStep *pm_step_reel_get(PmStepReel *self, guint index);
