#include "engine/generate/practice.h"
#include "engine/generate/technique-position.h"
#include "engine/logic/path.h"

static PmRecord *generate(const PmGradedOptions *options, guint64 index) {
  g_autoptr(GError) error = NULL;
  PmRecord *record = pm_graded(options, &(PmGeneration){.seed = 1, .index = index}, &error);
  g_assert_no_error(error);
  return record;
}

static PmGradedOptions practice_of(PmTechnique technique) {
  return (PmGradedOptions){.practice = true, .technique = technique, .any_level = true};
}

static PmBoard unique_board(const PmRecord *record) {
  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &record->puzzle, &record->position, NULL), ==,
                  PM_VERDICT_UNIQUE);
  return board;
}

static void test_position(gconstpointer data) {
  PmGradedOptions options = practice_of(GPOINTER_TO_INT(data));
  options.at_step = true;
  g_autoptr(PmRecord) record = generate(&options, 0);
  const PmBoard board = unique_board(record);
  g_autoptr(PmStep) step = pm_next_step(&board, NULL);
  g_assert_cmpint(step->technique, ==, options.technique);
}

static void test_the_position_is_on_the_puzzles_path(void) {
  PmGradedOptions options = practice_of(PM_TECHNIQUE_XY_WING);
  g_autoptr(PmRecord) puzzle = generate(&options, 3);
  options.at_step = true;
  g_autoptr(PmRecord) position = generate(&options, 3);
  PmBoard board = unique_board(puzzle);
  g_assert_true(pm_advance_to_technique(&board, options.technique, PM_NO_CEILING, NULL));
  const PmGrid left = pm_board_whole_grid(&board);
  g_assert_true(pm_grid_equal(&left, &position->puzzle.offered));
  g_assert_true(pm_values_equal(&board.values, &position->position.placed));
}

static void check_puzzle(const PmGradedOptions *options) {
  g_autoptr(PmRecord) record = generate(options, 0);
  const PmBoard board = unique_board(record);
  g_assert_true(pm_cells_empty(pm_board_cells_of_size(&board, 1)));
  g_assert_cmpint(pm_summarize_path(&board, NULL).uses[options->technique], >, 0);
  g_assert_cmpint(pm_level_of(pm_rate(&board, PM_NO_CEILING, NULL).er), ==,
                  pm_graded_level(options));
  if (!pm_variants_are_standard(options->variants))
    g_assert_cmpint(
        pm_solve(pm_rules_get(PM_STANDARD_RULES), &board.start, PM_SOLVER_AUTO, NULL).verdict, ==,
        PM_VERDICT_MULTIPLE);
}

static void test_levels_and_rules(void) {
  PmGradedOptions options = practice_of(PM_TECHNIQUE_X_WING);
  check_puzzle(&options);
  options.any_level = false;
  for (options.level = PM_LEVEL_MEDIUM; options.level <= PM_LEVEL_EXPERT; options.level++)
    check_puzzle(&options);
  options = practice_of(PM_TECHNIQUE_NAKED_PAIR);
  options.variants = pm_variants_of(PM_VARIANT_X);
  check_puzzle(&options);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++) {
    g_autofree char *path = g_strconcat("/practice/position/", pm_technique_id(technique), NULL);
    if (pm_can_practise(technique, PM_STANDARD_RULES, NULL) &&
        (g_test_slow() || pm_level_of_technique(technique) <= PM_LEVEL_HARD))
      g_test_add_data_func(path, GINT_TO_POINTER(technique), test_position);
  }
  g_test_add_func("/practice/position-is-on-the-path", test_the_position_is_on_the_puzzles_path);
  g_test_add_func("/practice/levels-and-rules", test_levels_and_rules);
  return g_test_run();
}
