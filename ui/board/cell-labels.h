/* What a screen reader says of a cell. */
#pragma once

#include "ui/render/scene.h"

char *pm_cell_label(const PmScene *scene, int cell);

/* Whether two scenes would give the cell the same label. Cheap enough for every frame. */
bool pm_cell_label_unchanged(const PmScene *before, const PmScene *after, int cell);

/* What is read out after the label: the cells that chess moves reach, or nothing. */
char *pm_cell_description(const PmScene *scene, int cell);
