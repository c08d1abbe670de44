/* Small animations of play. `time` runs from 0 to 1, where they add nothing. */
#pragma once

#include "ui/render/scene.h"

/* Candidates that have just gone fade, and digits that have just come grow. */
void pm_scene_add_transition(PmScene *scene, const PmGrid *candidates_before,
                             const PmValues *values_before, double time);

/* A wave over a finished board, spreading from a cell. */
void pm_scene_add_celebration(PmScene *scene, int origin, double time);
