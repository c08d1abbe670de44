/* A counting argument on the board. The prices of each house stand in a tile beside the grid, each
 * where its digit would stand in a cell, and each cell has its own price at its foot. Where every
 * price is 1, the tiles show the digits themselves and the cells are only tinted. */
#pragma once

#include "ui/render/scene.h"

/* `strength` runs from 0 to 1. The grid makes room at any strength: see pm_scene_frame(). */
void pm_scene_add_prices(PmScene *scene, const PmPrices *prices, double strength);

/* Where the grid stands when the scene is painted in `frame`: there, unless prices need room. */
PmFrame pm_scene_frame(const PmScene *scene, const PmFrame *frame);

/* The top left corner of a house's tile, in board units. Returns false if it has none. */
bool pm_scene_price_tile(const PmScene *scene, int house, PmPoint *corner);

/* Likewise for the tile that shows which place belongs to which digit. */
PmPoint pm_scene_price_key(void);
