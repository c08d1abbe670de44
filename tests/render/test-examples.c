/* The examples, which are one real step of every technique, and their animations. */
#include "engine/learn/drill.h"
#include "ui/render/scene-step.h"

static void frame_at(const PmDrill *example, double time, PmScene *scene) {
  pm_scene_init_position(scene, &example->record->puzzle, &example->record->position);
  pm_scene_add_step(scene, example->step, time);
}

static void assert_conclusions_show_at_rest(const PmDrill *example) {
  const PmStep *step = example->step;
  PmScene scene;
  frame_at(example, pm_step_count_parts(step) - 1 + PM_STEP_AT_REST, &scene);
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmCandidateLook *look = &scene.looks[pm_candidate(cell, digit)];
      const bool removed = pm_grid_has(&step->candidates[PM_ROLE_REMOVE], cell, digit);
      const bool placed = pm_grid_has(&step->candidates[PM_ROLE_PLACE], cell, digit);
      g_assert_cmpfloat(look->strike, ==, removed);
      g_assert_cmpint(look->ink == PM_INK_SUCCESS, ==, placed);
      g_assert_true(!(removed || placed) || pm_grid_has(&scene.candidates, cell, digit));
    }
}

static void assert_last_frame_is_next_position(const PmDrill *example) {
  PmPosition position = example->record->position;
  pm_step_apply(example->step, &position);
  PmScene last, next;
  frame_at(example, pm_step_count_parts(example->step), &last);
  pm_scene_init_position(&next, &example->record->puzzle, &position);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    PmDigits visible = 0;
    PM_FOR_EACH_DIGIT (digit, last.candidates.cells[cell])
      visible |= last.looks[pm_candidate(cell, digit)].fade < 1 ? pm_digit_bit(digit) : 0;
    g_assert_cmphex(visible, ==, next.candidates.cells[cell]);
    g_assert_cmpint(last.cells[cell].value, ==, next.cells[cell].value);
  }
}

static void test_technique(gconstpointer data) {
  const PmTechnique technique = GPOINTER_TO_INT(data);
  g_autoptr(PmDrill) example = pm_drill_new_example(technique, NULL);
  g_assert_nonnull(example);
  g_assert_cmpint(example->step->technique, ==, technique);
  assert_conclusions_show_at_rest(example);
  assert_last_frame_is_next_position(example);
}

static void test_links_draw_in_turn(void) {
  g_autoptr(PmDrill) example = pm_drill_new_example(PM_TECHNIQUE_SKYSCRAPER, NULL);
  PmScene scene;
  frame_at(example, 0.35, &scene);
  g_assert_cmpint(scene.n_lines, ==, 2);
  g_assert_cmpfloat(scene.lines[0].drawn, ==, 1);
  g_assert_cmpfloat(scene.lines[1].drawn, <, 1);

  frame_at(example, PM_STEP_AT_REST, &scene);
  g_assert_cmpint(scene.n_lines, ==, 3);
  for (int i = 0; i < scene.n_lines; i++)
    g_assert_cmpint(scene.lines[i].style, ==, i == 1 ? PM_LINE_DASHED : PM_LINE_SOLID);
}

static void test_vast_chains_fold(void) {
  g_auto(PmStep) step = {.technique = PM_TECHNIQUE_NESTED_FORCING_CHAIN};
  for (int i = 0; i < 300; i++)
    pm_step_add_branch(&step, (PmClaim){0}, (PmClaim){0})->depth = i % 100 != 0;
  g_assert_cmpint(pm_step_count_parts(&step), ==, 3);
  g_assert_cmpuint(pm_step_branch_of_part(&step, 2), ==, 200);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    g_autofree char *path = g_strconcat("/examples/", pm_technique_id(technique), NULL);
    g_test_add_data_func(path, GINT_TO_POINTER(technique), test_technique);
  }
  g_test_add_func("/examples/links-draw-in-turn", test_links_draw_in_turn);
  g_test_add_func("/examples/vast-chains-fold", test_vast_chains_fold);
  return g_test_run();
}
