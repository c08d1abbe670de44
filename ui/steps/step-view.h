/* One step, for any page that has a board: its words, buttons that go through its proof line by
 * line, and the animation. Emits "changed" whenever the board should be drawn again:
 *
 *   pm_scene_init_position(scene, puzzle, position_before_the_step);
 *   pm_step_view_add_to_scene(view, scene); */
#pragma once

#include <adwaita.h>

#include "ui/steps/step-text.h"

#define PM_TYPE_STEP_VIEW (pm_step_view_get_type())
G_DECLARE_FINAL_TYPE(PmStepView, pm_step_view, PM, STEP_VIEW, AdwBin)

/* Keeps a reference, and begins with the step as a whole. NULL shows nothing. */
void pm_step_view_show(PmStepView *self, PmShownStep *shown);

/* Goes a line back (-1) or on (1). False if there is none. */
bool pm_step_view_turn(PmStepView *self, int direction);

/* To show other words while there is no step. */
PmStepText *pm_step_view_get_text(PmStepView *self);

void pm_step_view_add_to_scene(PmStepView *self, PmScene *scene);
