/* What a scene shows of its rules. */
#pragma once

#include "ui/render/scene.h"

/* The cells that the selection reaches by a chess move. Of several selected cells each must see
 * them, in one way or another, so a digit that is in the selection cannot be there. */
PmCellSet pm_scene_reached_cells(const PmScene *scene);

/* Shows each cell's number and colour in the map, and marks the regions of a wrong size. */
void pm_scene_show_draft(PmScene *scene, const PmMapDraft *draft);

/* From 0. It is what the thick lines follow. */
int pm_scene_region(const PmScene *scene, int cell);
