#include "engine/core/error.h"
#include "engine/generate/classic.h"
#include "engine/generate/setter.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"
#include "tests/support/samples.h"

static const PmGeneration generation = {.seed = 1};

static PmValues only_solution(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  const PmOutcome outcome = pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, NULL);
  g_assert_cmpint(outcome.verdict, ==, PM_VERDICT_UNIQUE);
  return outcome.solutions[0];
}

static void test_unique_by_eliminations(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid grid = sample_candidates(&random, &solution, 65);
  PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &grid);
  g_assert_true(pm_make_unique(&puzzle, &generation, NULL));
  only_solution(&puzzle);
  const PmGrid added = pm_grid_difference(&puzzle.offered, &grid);
  g_assert_cmpint(pm_grid_count(&added), ==, 0);
  g_assert_cmpint(pm_grid_count(&puzzle.offered), <, pm_grid_count(&grid));
  g_assert_cmpint(pm_values_count(&puzzle.givens), ==, 0);
}

static void test_unique_by_givens(void) {
  PmPuzzle puzzle = pm_puzzle_from_givens(pm_variants_of(PM_VARIANT_X), &(PmValues){{4, 2}});
  g_assert_true(pm_make_unique(&puzzle, &generation, NULL));
  only_solution(&puzzle);
  g_assert_true(pm_puzzle_is_classic(&puzzle));
  g_assert_cmpint(puzzle.givens.cells[0], ==, 4);
  g_assert_cmpint(puzzle.givens.cells[1], ==, 2);
}

static void test_hiding_givens_keeps_solution_and_level(void) {
  for (PmLevel level = 0; level <= PM_LEVEL_MASTER; level++) {
    g_autoptr(PmRecord) classic =
        pm_classic(&(PmClassicOptions){PM_STANDARD_RULES, true, level}, &generation, NULL);
    PmPuzzle puzzle = classic->puzzle;
    g_assert_true(pm_make_pencilmark(&puzzle, &generation, NULL));
    const PmValues before = only_solution(&classic->puzzle), after = only_solution(&puzzle);
    g_assert_true(pm_values_equal(&before, &after));
    for (int cell = 0; cell < PM_CELLS; cell++)
      g_assert_cmpint(pm_digits_count(puzzle.offered.cells[cell]), >=, 2);
    g_assert_cmpint(pm_values_count(&puzzle.givens), ==, 0);
    PmBoard board;
    pm_board_prepare(&board, &puzzle, NULL, NULL);
    g_assert_cmpint(pm_level_of(pm_rate(&board, PM_NO_CEILING, NULL).er), ==, level);
  }
}

static void test_refusals_change_nothing(void) {
  const PmPuzzle clashing = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){{4, 4}});
  PmPuzzle puzzle = clashing;
  g_autoptr(GError) not_solvable = NULL, not_unique = NULL;
  g_assert_false(pm_make_unique(&puzzle, &generation, &not_solvable));
  g_assert_error(not_solvable, PM_ERROR, PM_ERROR_INVALID);
  g_assert_false(pm_make_pencilmark(&puzzle, &generation, &not_unique));
  g_assert_error(not_unique, PM_ERROR, PM_ERROR_INVALID);
  g_assert_true(pm_puzzle_equal(&puzzle, &clashing));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/setter/unique-by-eliminations", test_unique_by_eliminations);
  g_test_add_func("/setter/unique-by-givens", test_unique_by_givens);
  g_test_add_func("/setter/hiding-givens", test_hiding_givens_keeps_solution_and_level);
  g_test_add_func("/setter/refusals", test_refusals_change_nothing);
  return g_test_run();
}
