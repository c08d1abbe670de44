#include "ui/render/painter.h"
#include "ui/render/scene-step.h"

enum {
  SIZE = 540,
  DIGITS_345 = 0x1c
};

/* "345" down the diagonal, and nothing else. */
static PmPuzzle clue_puzzle(void) {
  PmGrid offered = pm_grid_full();
  for (int i = 0; i < PM_DIGITS; i++)
    offered.cells[pm_cell_at(i, i)] = DIGITS_345;
  return pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
}

/* The pixels that differ from the paper, in a rectangle given in board units. */
static int count_ink(const PmScene *scene, PmPoint from, PmPoint to) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create(image);
  const PmFrame frame = pm_frame_fit_labelled(0, 0, SIZE, SIZE, 1);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  pm_paint_scene(cr, scene, PM_PALETTE_PRINT, &frame);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
  const PmPoint first = pm_frame_to_user(&frame, from), last = pm_frame_to_user(&frame, to);
  int count = 0;
  for (int y = (int)first.y; y < (int)last.y; y++)
    for (int x = (int)first.x; x < (int)last.x; x++)
      count += (pixels[y * SIZE + x] & 0xffffff) != 0xffffff;
  cairo_surface_destroy(image);
  return count;
}

static void test_only_clue_puzzles_are_left_blank(void) {
  PmPuzzle puzzle = clue_puzzle();
  g_assert_true(pm_puzzle_has_clue_cells(&puzzle));
  for (int i = 0; i < PM_DIGITS; i++)
    puzzle.offered.cells[pm_cell_at(i, i)] = 0xfe;
  g_assert_false(pm_puzzle_has_clue_cells(&puzzle));
  for (int cell = 0; cell < 70; cell++)
    puzzle.offered.cells[cell] = DIGITS_345;
  g_assert_false(pm_puzzle_has_clue_cells(&puzzle));
  puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){{5}});
  g_assert_false(pm_puzzle_has_clue_cells(&puzzle));
}

static void test_clues_are_centred_and_the_rest_blank(void) {
  const PmPuzzle puzzle = clue_puzzle();
  PmScene scene;
  pm_scene_init_position(&scene, &puzzle, NULL);
  g_assert_cmpint(count_ink(&scene, (PmPoint){1.1, 0.1}, (PmPoint){1.9, 0.9}), ==, 0);
  g_assert_cmpint(count_ink(&scene, (PmPoint){0.1, 0.1}, (PmPoint){0.9, 0.3}), ==, 0);
  g_assert_cmpint(count_ink(&scene, (PmPoint){0.65, 0.3}, (PmPoint){0.9, 0.7}), >, 0);
  pm_scene_show_candidates(&scene, pm_cells_all());
  g_assert_cmpint(count_ink(&scene, (PmPoint){1.1, 0.1}, (PmPoint){1.9, 0.9}), >, 0);
  g_assert_cmpint(count_ink(&scene, (PmPoint){0.1, 0.1}, (PmPoint){0.9, 0.3}), >, 0);
}

static void test_points_find_the_digits_of_every_group(void) {
  PmScene scene;
  pm_scene_init(&scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
  for (int group = 1; group < PM_ALL_DIGITS; group++) {
    scene.groups.cells[40] = (PmDigits)group;
    PM_FOR_EACH_DIGIT (digit, group) {
      const PmSpot hit =
          pm_scene_spot_at(&scene, pm_scene_spot_centre(&scene, (PmSpot){40, digit}));
      g_assert_cmpint(pm_candidate(hit.cell, hit.digit), ==, pm_candidate(40, digit));
    }
    g_assert_cmpint(pm_scene_spot_at(&scene, (PmPoint){4.02, 4.02}).digit, ==, 0);
  }
}

static void test_a_step_shows_the_candidates_it_needs(void) {
  const PmPuzzle puzzle = clue_puzzle();
  PmStep step = {0};
  pm_grid_add(&step.candidates[PM_ROLE_REMOVE], 17, 3);
  step.houses[PM_ROLE_FIRST] = 1; /* The first row. */
  PmScene scene;
  pm_scene_init_position(&scene, &puzzle, NULL);
  pm_scene_add_step(&scene, &step, 0);
  g_assert_cmphex(pm_scene_shown_digits(&scene, 17), ==, PM_ALL_DIGITS);
  g_assert_cmphex(pm_scene_shown_digits(&scene, 8), ==, PM_ALL_DIGITS);
  g_assert_cmphex(pm_scene_shown_digits(&scene, 16), ==, 0);
}

static void test_labels_stand_outside_the_grid(void) {
  PmScene scene;
  pm_scene_init(&scene, pm_rules_get(PM_STANDARD_RULES), &(PmGrid){0});
  for (int labelled = 0; labelled <= 1; labelled++) {
    scene.labelled = labelled;
    g_assert_cmpint(count_ink(&scene, (PmPoint){8, -0.28}, (PmPoint){9, -0.08}) > 0, ==, labelled);
    g_assert_cmpint(count_ink(&scene, (PmPoint){-0.28, 8}, (PmPoint){-0.08, 9}) > 0, ==, labelled);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clues/only-clue-puzzles-are-left-blank", test_only_clue_puzzles_are_left_blank);
  g_test_add_func("/clues/centred-and-the-rest-blank", test_clues_are_centred_and_the_rest_blank);
  g_test_add_func("/clues/points-find-digits", test_points_find_the_digits_of_every_group);
  g_test_add_func("/clues/a-step-shows-what-it-needs", test_a_step_shows_the_candidates_it_needs);
  g_test_add_func("/clues/labels-stand-outside", test_labels_stand_outside_the_grid);
  return g_test_run();
}
