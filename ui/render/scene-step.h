/* The picture of a step, as a function of the board before it, the step and a time.
 *
 * A step is shown in one part, or a forcing chain in one for each branch. Time runs from 0
 * to the number of parts. In each part the houses are outlined, the pattern lights up and the links
 * are drawn; in the last one the conclusions are then marked, and finally take effect. */
#pragma once

#include "engine/logic/step.h"
#include "ui/render/scene.h"

/* How far into a part everything is on show, and nothing has begun to fade. */
#define PM_STEP_AT_REST 0.8

/* How far `time` has come between two moments, eased at the end. */
static inline double pm_step_phase(double time, double from, double to) {
  const double left = 1 - CLAMP((time - from) / (to - from), 0, 1);
  return 1 - left * left;
}

int pm_step_count_parts(const PmStep *step);

/* Whether it argues from cases or to a contradiction, with more links than one picture holds. */
static inline bool pm_step_is_forcing(const PmStep *step) {
  return pm_step_count_parts(step) > 1;
}

/* The deepest chains nest thousands of branches. Of those, only the outermost are shown. */
bool pm_step_is_folded(const PmStep *step);
guint pm_step_branch_of_part(const PmStep *step, int part);

int pm_step_part_at(const PmStep *step, double time);

/* How long a part takes at the usual speed. */
double pm_step_part_seconds(const PmStep *step, int part);

/* `scene` holds the board before the step. */
void pm_scene_add_step(PmScene *scene, const PmStep *step, double time);

/* Only its almost locked sets and their like, outlined and lettered. */
void pm_scene_add_sets_of_step(PmScene *scene, const PmStep *step, double strength);

/* A stroke, `drawn` from 0 to 1, through each of the candidates. */
void pm_scene_strike(PmScene *scene, const PmGrid *candidates, double drawn);
