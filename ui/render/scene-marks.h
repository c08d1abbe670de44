/* What a player adds to a scene: annotations, highlights and signs of trouble. */
#pragma once

#include "engine/game/review.h"
#include "ui/render/scene.h"

typedef struct {
  PmDigits digits;
  bool bivalue_cells;
  bool strong_links; /* Of the highlighted digits. */
} PmHighlights;

void pm_scene_add_highlights(PmScene *scene, const PmHighlights *highlights);

/* Only what belongs to a candidate that is still on the board. Links that do not hold are drawn in
 * the error ink. */
void pm_scene_add_annotations(PmScene *scene, const PmAnnotations *annotations);

/* The strikes that can be restored and would then be seen. */
void pm_scene_add_strikes(PmScene *scene, const PmPuzzle *puzzle, const PmPosition *position);

void pm_scene_add_faults(PmScene *scene, const PmFaults *faults);
