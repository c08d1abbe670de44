/* Logical steps as a sequence: a path to the solution, or all the steps that are available now.
 * Both keep to the techniques that were chosen when they were made. */
#pragma once

#include "ui/play/solve/frame-sequence.h"
#include "ui/play/solve/step-order.h"

#define PM_TYPE_STEP_SEQUENCE (pm_step_sequence_get_type())
G_DECLARE_FINAL_TYPE(PmStepSequence, pm_step_sequence, PM, STEP_SEQUENCE, PmFrameSequence)

/* Steps arrive as they are found. A path that reaches the solution ends in a frame that shows it.
 */
PmStepSequence *pm_step_sequence_new_path(PmSession *session, const PmPositionSnapshot *snapshot,
                                          PmPathKind kind);

/* Its steps all arrive at once. */
PmStepSequence *pm_step_sequence_new_available(PmSession *session,
                                               const PmPositionSnapshot *snapshot);

/* For available steps, now or to come. This renumbers them, so nothing may be showing them. */
void pm_step_sequence_arrange(PmStepSequence *self, const char *filter, PmStepOrder order);

/* For available steps: a sentence for each kind that the list leaves out, or "". */
char *pm_step_sequence_describe_omissions(PmStepSequence *self);

/* For a path: the steps so far, as text for a forum. */
char *pm_step_sequence_to_eureka(PmStepSequence *self);

guint pm_step_sequence_count_steps(PmStepSequence *self);

/* NULL past the last step. */
const PmStep *pm_step_sequence_get(PmStepSequence *self, guint index);
