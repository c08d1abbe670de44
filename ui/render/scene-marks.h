/* What a player adds to a scene: annotations and signs of trouble. */
#pragma once

#include "engine/game/dead-end.h"
#include "ui/render/scene.h"

/* Only what belongs to a candidate that is still on the board. Links that do not hold are drawn in
 * the error ink. */
void pm_scene_add_annotations(PmScene *scene, const PmAnnotations *annotations);

/* The strikes that can be restored and would then be seen. */
void pm_scene_add_strikes(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position,
                          PmCellSet cells);

/* The one cause, and the move that led to it. With a clash, every digit that clashes is ringed. */
void pm_scene_add_dead_end(PmScene *scene, const PmDeadEnd *end);
