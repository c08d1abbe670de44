#include "ui/render/scene-highlights.h"

static void test_lit_digits_keep_inks_and_shapes_of_their_own(void) {
  PmHighlights highlights = {0};
  guint shapes = 0;
  for (int digit = 1; digit <= PM_MAX_LIT_DIGITS; digit++) {
    g_assert_true(pm_highlights_toggle(&highlights, digit));
    shapes |= 1U << pm_ink_shape(pm_highlights_ink(&highlights, digit));
  }
  g_assert_cmphex(shapes, ==, 0xf);
  g_assert_false(pm_highlights_toggle(&highlights, 9));

  const PmInk ink = pm_highlights_ink(&highlights, 3);
  pm_highlights_toggle(&highlights, 1);
  g_assert_cmpint(pm_highlights_ink(&highlights, 1), ==, PM_INK_NONE);
  g_assert_cmpint(pm_highlights_ink(&highlights, 3), ==, ink);
}

static void test_stepping_passes_over_finished_digits(void) {
  const PmDigits wanted = pm_digit_bit(2) | pm_digit_bit(5) | pm_digit_bit(9);
  static const int steps[][2] = {{-1, 9}, {1, 2}, {1, 5}, {-1, 2}, {-1, 9}};
  PmHighlights highlights = {0};
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    pm_highlights_step(&highlights, steps[i][0], wanted);
    g_assert_cmphex(pm_highlights_digits(&highlights), ==, pm_digit_bit(steps[i][1]));
  }
}

static void test_others_are_dimmed_and_blank_cells_stay_blank(void) {
  const PmGrid full = pm_grid_full();
  g_autofree PmScene *scene = g_new(PmScene, 1);
  pm_scene_init(scene, pm_rules_get(PM_STANDARD_RULES), &full);
  scene->blank = pm_cells_or(pm_cells_of(1), pm_cells_of(2));
  pm_grid_add(&scene->pencilmarks, 2, 7);
  pm_scene_add_highlights(scene, &(PmHighlights){.digits = {7}});
  g_assert_true(scene->looks[pm_candidate(0, 6)].dimmed);
  g_assert_false(scene->looks[pm_candidate(0, 7)].dimmed);
  g_assert_cmphex(pm_scene_shown_digits(scene, 1), ==, 0);
  g_assert_cmpint(scene->looks[pm_candidate(2, 7)].ink, ==, PM_INK_HIGHLIGHT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/highlights/lit-digits-keep-inks-and-shapes-of-their-own",
                  test_lit_digits_keep_inks_and_shapes_of_their_own);
  g_test_add_func("/highlights/stepping-passes-over-finished-digits",
                  test_stepping_passes_over_finished_digits);
  g_test_add_func("/highlights/others-are-dimmed-and-blank-cells-stay-blank",
                  test_others_are_dimmed_and_blank_cells_stay_blank);
  return g_test_run();
}
