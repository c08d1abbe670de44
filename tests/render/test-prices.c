/* Where a counting argument stands on the board. */
#include <math.h>

#include "ui/render/scene-prices.h"

/* A price in every house and cell. */
static void set_up(PmScene *scene, PmVariants variants) {
  const PmGrid grid = pm_grid_full();
  pm_scene_init(scene, pm_rules_get(variants), &grid);
  PmPrices prices = {0};
  for (int house = 0; house < scene->rules->n_houses; house++)
    for (int i = 0; i < PM_DIGITS; i++)
      prices.houses[house][i] = (gint16)(1 + i);
  pm_prices_settle(&prices, scene->rules, &grid);
  pm_scene_add_prices(scene, &prices, 1);
}

static void assert_tiles_fit(PmVariants variants) {
  g_autofree PmScene *scene = g_new(PmScene, 1);
  set_up(scene, variants);
  const PmFrame whole = pm_frame_fit(0, 0, 360, 360, 1);
  const PmFrame frame = pm_scene_frame(scene, &whole);
  PmPoint corners[PM_MAX_HOUSES];
  for (int house = 0; house < scene->rules->n_houses; house++) {
    g_assert_true(pm_scene_price_tile(scene, house, &corners[house]));
    const PmPoint corner = corners[house];
    const PmPoint end = pm_frame_to_user(&frame, (PmPoint){corner.x + 1, corner.y + 1});
    g_assert_cmpfloat(MAX(end.x, end.y), <=, 360);
    g_assert_cmpfloat(MAX(corner.x, corner.y), >=, PM_DIGITS);
    for (int other = 0; other < house; other++)
      g_assert_cmpfloat(MAX(fabs(corner.x - corners[other].x), fabs(corner.y - corners[other].y)),
                        >=, 1);
  }
}

static void test_tiles_fit(void) {
  assert_tiles_fit(PM_STANDARD_RULES);
  assert_tiles_fit(pm_variants_of(PM_VARIANT_ALL));
}

static void test_candidates_clear_the_feet_and_are_hit(void) {
  g_autofree PmScene *scene = g_new(PmScene, 1);
  set_up(scene, PM_STANDARD_RULES);
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmPoint centre = pm_scene_spot_centre(scene, (PmSpot){cell, digit});
      const PmSpot hit = pm_scene_spot_at(scene, centre);
      g_assert_cmpfloat(centre.y - pm_cell_row(cell), <, 0.65);
      g_assert_cmpint(hit.cell, ==, cell);
      g_assert_cmpint(hit.digit, ==, digit);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prices/tiles-fit", test_tiles_fit);
  g_test_add_func("/prices/candidates", test_candidates_clear_the_feet_and_are_hit);
  return g_test_run();
}
