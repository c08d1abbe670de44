/* A step with the lines of its proof that are worth a person's time. It is shown in parts: part 0
 * is the step as a whole, and part n is line n. It never changes, so threads may share it. */
#pragma once

#include "engine/logic/proof-lines.h"
#include "ui/render/scene.h"

typedef enum {
  PM_PROOF_LINKS,   /* Every inference, as links between candidates. */
  PM_PROOF_WHAT_IF, /* Digits placed on a ghost board; what they plainly rule out goes unsaid. */
  PM_N_PROOF_STYLES,
} PmProofStyle;

typedef struct {
  PmStep *step;
  /* Of PmProofLine. Empty where a sentence says it all, or the step is no what-if. */
  GArray *lines[PM_N_PROOF_STYLES];
  bool folded; /* Its nested arguments have thousands of lines, so only their results are kept. */
} PmShownStep;

/* Copies the step. That of a deeply nested chain takes a moment, so call it on a worker. */
PmShownStep *pm_shown_step_new(const PmStep *step);
PmShownStep *pm_shown_step_ref(PmShownStep *shown);
void pm_shown_step_unref(PmShownStep *shown);

/* In all of these, a step that is no what-if falls back on its links. */
const GArray *pm_shown_step_lines(const PmShownStep *shown, PmProofStyle style);
int pm_shown_step_count_parts(const PmShownStep *shown, PmProofStyle style);

/* How long a part takes at the usual speed. */
double pm_shown_step_seconds(const PmShownStep *shown, PmProofStyle style, int part);

/* `scene` holds the board before the step. Time runs as in scene-step.h. */
void pm_scene_add_shown_step(PmScene *scene, const PmShownStep *shown, PmProofStyle style,
                             double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmShownStep, pm_shown_step_unref)
