/* The rows' tiles stand to the right of their rows, and the columns' below their columns. Any other
 * house that has a price follows in further lines below, under its name. */
#include "ui/render/scene-prices.h"

#include <math.h>

#include "engine/logic/geometry.h"

/* In board units. */
#define BESIDE_GRID (PM_DIGITS + 0.15)
#define ROOM_FOR_NAME 0.42

void pm_scene_add_prices(PmScene *scene, const PmPrices *prices, double strength) {
  const bool plain = pm_prices_are_plain(prices);
  scene->price_style = plain ? PM_PRICES_AS_DIGITS : PM_PRICES_AS_NUMBERS;
  scene->prices = *prices;
  scene->price_strength = (float)strength;
  const PmCellSet priced = pm_cells_minus(pm_cells_all(), pm_prices_cells_at(prices, 0));
  pm_scene_fill(scene, priced, PM_INK_KEY, (plain ? 0.16 : 0.07) * strength);
  if (plain)
    return;
  /* The sums rest on every candidate, and those move closer together to clear the cells' feet. */
  pm_scene_show_candidates(scene, pm_cells_all());
  scene->large_candidates = false;
}

static bool has_prices(const PmScene *scene, int house) {
  return pm_prices_digits_at(&scene->prices, house, 0) != PM_ALL_DIGITS;
}

static int count_named_tiles(const PmScene *scene, int before_house) {
  int count = 0;
  for (int house = PM_FIRST_REGION; house < before_house; house++)
    count += has_prices(scene, house);
  return count;
}

bool pm_scene_price_tile(const PmScene *scene, int house, PmPoint *corner) {
  if (house < PM_FIRST_COLUMN) {
    *corner = (PmPoint){BESIDE_GRID, house - PM_FIRST_ROW};
  } else if (house < PM_FIRST_REGION) {
    *corner = (PmPoint){house - PM_FIRST_COLUMN, BESIDE_GRID};
  } else {
    const int index = count_named_tiles(scene, house), line = index / PM_DIGITS;
    *corner = (PmPoint){index % PM_DIGITS, BESIDE_GRID + (line + 1) * (1 + ROOM_FOR_NAME)};
  }
  return has_prices(scene, house);
}

PmPoint pm_scene_price_key(void) {
  return (PmPoint){BESIDE_GRID, BESIDE_GRID};
}

PmFrame pm_scene_frame(const PmScene *scene, const PmFrame *frame) {
  if (scene->price_style == PM_PRICES_NONE)
    return *frame;
  const int lines = (count_named_tiles(scene, scene->rules->n_houses) + PM_DIGITS - 1) / PM_DIGITS;
  const double side = PM_DIGITS * frame->cell, width = BESIDE_GRID + 1;
  PmFrame inner = *frame;
  inner.cell = side / (width + lines * (1 + ROOM_FOR_NAME));
  if (frame->pixel > 0)
    inner.cell = MAX(floor(inner.cell / frame->pixel), 1) * frame->pixel;
  inner.origin.x += pm_frame_snap(frame, (side - width * inner.cell) / 2);
  return inner;
}
