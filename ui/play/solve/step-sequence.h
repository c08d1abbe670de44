/* Logical steps as a sequence: the path to the solution, or all the steps that are available now.
 */
#pragma once

#include "ui/play/position-snapshot.h"
#include "ui/play/solve/frame-sequence.h"

#define PM_TYPE_STEP_SEQUENCE (pm_step_sequence_get_type())
G_DECLARE_FINAL_TYPE(PmStepSequence, pm_step_sequence, PM, STEP_SEQUENCE, PmFrameSequence)

/* Steps arrive as they are found. A path that reaches the solution ends in a frame that shows it.
 */
PmStepSequence *pm_step_sequence_new_path(PmSession *session, const PmPositionSnapshot *snapshot);

/* Grouped by technique, with the easiest group first. */
PmStepSequence *pm_step_sequence_new_available(PmSession *session,
                                               const PmPositionSnapshot *snapshot);

guint pm_step_sequence_count_steps(PmStepSequence *self);

/* NULL past the last step. */
const PmStep *pm_step_sequence_get(PmStepSequence *self, guint index);
