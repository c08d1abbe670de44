#include "engine/core/error.h"
#include "engine/generate/classic.h"
#include "engine/generate/minimize.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"

static PmPuzzle check_classic(PmClassicOptions options, PmSolver solver) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmRecord) record = pm_classic(&options, &(PmGeneration){1, 0, solver}, &error);
  g_assert_no_error(error);
  const PmPuzzle puzzle = record->puzzle;
  g_assert_true(pm_puzzle_is_classic(&puzzle));
  g_assert_true(pm_variants_equal(puzzle.variants, options.variants));

  PmBoard board;
  g_assert_cmpint(pm_board_prepare(&board, &puzzle, NULL, NULL), ==, PM_VERDICT_UNIQUE);
  const PmRating rating = pm_rate(&board, pm_level_highest(PM_LEVEL_MASTER), NULL);
  g_autofree char *text = pm_rating_to_string(&rating);
  g_assert_cmpstr(record->rating, ==, text);
  if (options.has_level)
    g_assert_cmpint(pm_level_of(rating.er), ==, options.level);
  PM_FOR_EACH_CELL (cell, options.blank)
    g_assert_cmpint(puzzle.givens.cells[cell], ==, 0);
  return puzzle;
}

static void test_levels(void) {
  for (PmLevel level = 0; level < PM_N_LEVELS; level++)
    check_classic((PmClassicOptions){.has_level = true, .level = level}, PM_SOLVER_AUTO);
  check_classic((PmClassicOptions){pm_variants_of(PM_VARIANT_WINDOKU), true, PM_LEVEL_MEDIUM},
                PM_SOLVER_AUTO);
}

static void test_any_level_is_minimal(void) {
  const PmPuzzle puzzle = check_classic((PmClassicOptions){0}, PM_SOLVER_AUTO);
  bool minimal = false;
  g_assert_true(pm_check_minimal(&puzzle, PM_SOLVER_AUTO, NULL, &minimal, NULL));
  g_assert_true(minimal);
}

static void test_symmetries(void) {
  for (PmLevel level = 0; level <= (g_test_slow() ? PM_LEVEL_EXTREME : PM_LEVEL_EXPERT); level++) {
    const PmPuzzle turned = check_classic(
        (PmClassicOptions){PM_STANDARD_RULES, true, level, PM_SYMMETRY_ROTATIONAL}, PM_SOLVER_AUTO);
    const PmPuzzle mirrored = check_classic(
        (PmClassicOptions){PM_STANDARD_RULES, true, level, PM_SYMMETRY_MIRROR}, PM_SOLVER_AUTO);
    for (int cell = 0; cell < PM_CELLS; cell++) {
      g_assert_cmpint(!turned.givens.cells[cell], ==, !turned.givens.cells[80 - cell]);
      g_assert_cmpint(!mirrored.givens.cells[cell], ==,
                      !mirrored.givens.cells[cell / 9 * 9 + 8 - cell % 9]);
    }
  }
}

static void test_a_pattern_is_filled_alike_by_both_solvers(void) {
  PmClassicOptions options = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if ((pm_cell_row(cell) + pm_cell_column(cell)) % 3)
      pm_cells_add(&options.blank, cell);
  const PmPuzzle usual = check_classic(options, PM_SOLVER_AUTO);
  const PmPuzzle by_dlx = check_classic(options, PM_SOLVER_DLX);
  g_assert_cmpint(pm_values_count(&usual.givens), ==, 27);
  g_assert_true(pm_puzzle_equal(&usual, &by_dlx));
}

static void test_refusals(void) {
  const PmHouse *rows = pm_rules_get(PM_STANDARD_RULES)->houses;
  const PmClassicOptions cases[] = {
      {.blank = pm_cells_minus(pm_cells_all(), rows[0].set)},
      {.blank = pm_cells_or(rows[0].set, rows[1].set)},
      {.blank = rows[3].set, .symmetry = PM_SYMMETRY_ROTATIONAL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(pm_classic_check_options(&cases[i], &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classic/levels", test_levels);
  g_test_add_func("/classic/any-level-is-minimal", test_any_level_is_minimal);
  g_test_add_func("/classic/symmetries", test_symmetries);
  g_test_add_func("/classic/pattern", test_a_pattern_is_filled_alike_by_both_solvers);
  g_test_add_func("/classic/refusals", test_refusals);
  return g_test_run();
}
