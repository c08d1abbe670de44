/* The picture of a diagonal layout. */
#pragma once

#include "engine/generate/layout-analysis.h"
#include "ui/render/scene.h"

/* Shades each cell by the share of its box's arrangements that cover it, so a box that may have
 * several shows them all, more faintly. */
void pm_scene_add_arrangements(PmScene *scene, const PmArrangementSet boxes[PM_DIGITS]);

/* Lights up the boxes of a digit's arrangement, and its givens. A box that only some of the
 * arrangements have is outlined with dashes. */
void pm_scene_add_digit_boxes(PmScene *scene, int digit, PmArrangementSet arrangements);

/* A solid line for each clash under the cell rule and a dashed one under the digit rule, `drawn`
 * from 0 to 1, and a ring around each anomaly. */
void pm_scene_add_clashes(PmScene *scene, const PmValues *givens, PmCellSet anomalies,
                          double drawn);

/* Tints each cell the more deeply, the more candidates it has, and badges the singles: the
 * candidates that are the last of their cell, or of their digit in a house. Returns their number.
 */
int pm_scene_add_heat(PmScene *scene);
