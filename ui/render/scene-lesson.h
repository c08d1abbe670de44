/* The boards of the Learn page: a move of a lesson, and a drill that is being answered. */
#pragma once

#include "engine/learn/attempt.h"
#include "engine/learn/course.h"
#include "ui/render/scene.h"

/* The drill's position, labelled and with all its candidates. */
void pm_scene_init_drill(PmScene *scene, const PmDrill *drill);

/* Both are sets of PmShow. What was not in `before` appears as `time` runs from 0 to 1.
 * PM_SHOW_PROOF is left to the caller. */
void pm_scene_init_lesson(PmScene *scene, const PmDrill *example, unsigned before, unsigned shows,
                          double time);

void pm_scene_init_attempt(PmScene *scene, const PmAttempt *attempt);
