#include "engine/generate/layout-examples.h"
#include "engine/generate/setter-analysis.h"
#include "tests/support/samples.h"

static bool has_solution(const PmPuzzle *puzzle, PmCellSet cells) {
  PmPuzzle part = *puzzle;
  const PmCellSet others = pm_cells_minus(pm_cells_all(), cells);
  PM_FOR_EACH_CELL (cell, others) {
    part.offered.cells[cell] = PM_ALL_DIGITS;
    part.givens.cells[cell] = 0;
  }
  const PmGrid grid = pm_puzzle_candidates(&part);
  return pm_count_solutions(pm_puzzle_rules(puzzle), &grid, 1, PM_SOLVER_AUTO, NULL).count > 0;
}

static void test_clash_in_a_house(void) {
  g_autoptr(PmRecord) record = pm_layout_example(PM_EXAMPLE_EASTER_MONSTER);
  record->puzzle.givens.cells[3] = 1;
  g_assert_true(pm_cells_equal(pm_find_clashing_clues(&record->puzzle, NULL),
                               pm_cells_or(pm_cells_of(0), pm_cells_of(3))));

  /* Three cells of the diagonal share two digits, beside a clue that plays no part. */
  PmPuzzle puzzle = pm_puzzle_from_givens(pm_variants_of(PM_VARIANT_X), &(PmValues){{[5] = 7}});
  PmCellSet three = {0};
  for (int cell = 0; cell < PM_CELLS; cell += 40) {
    puzzle.offered.cells[cell] = pm_digit_bit(1) | pm_digit_bit(2);
    pm_cells_add(&three, cell);
  }
  g_assert_true(pm_cells_equal(pm_find_clashing_clues(&puzzle, NULL), three));
}

/* One more cell than digits, in any row, on a board that is open but for one other clue. */
static void test_clash_on_an_open_board(void) {
  for (int n_digits = 1; n_digits <= 5; n_digits++)
    for (int row = 0; row < PM_DIGITS; row++) {
      PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){0});
      puzzle.offered.cells[pm_cell_at((row + 1) % PM_DIGITS, 1)] =
          pm_digit_bit(7) | pm_digit_bit(8) | pm_digit_bit(9);
      PmCellSet crowded = pm_cells_of(pm_cell_at(row, 8));
      for (int column = 0; column < n_digits; column++)
        pm_cells_add(&crowded, pm_cell_at(row, column));
      PM_FOR_EACH_CELL (cell, crowded)
        puzzle.offered.cells[cell] = (1 << n_digits) - 1;
      g_assert_true(pm_cells_equal(pm_find_clashing_clues(&puzzle, NULL), crowded));
    }
}

static void test_every_clashing_clue_is_needed(void) {
  g_autoptr(PmRecord) record = pm_layout_example(PM_EXAMPLE_GOLDEN_NUGGET);
  const PmGrid grid = pm_puzzle_candidates(&record->puzzle);
  int n_tested = 0;
  for (int cell = 0; cell < 4; cell++)
    PM_FOR_EACH_DIGIT (digit, grid.cells[cell]) {
      PmPuzzle puzzle = record->puzzle;
      puzzle.givens.cells[cell] = digit;
      if (has_solution(&puzzle, pm_cells_all()))
        continue;
      const PmCellSet clash = pm_find_clashing_clues(&puzzle, NULL);
      g_assert_false(has_solution(&puzzle, clash));
      PM_FOR_EACH_CELL (other, clash)
        g_assert_true(has_solution(&puzzle, pm_cells_minus(clash, pm_cells_of(other))));
      n_tested++;
    }
  g_assert_cmpint(n_tested, >, 8);
}

static void test_true_candidates(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  int n_ambiguous = 0, n_impossible = 0;
  for (int percent = 25; percent <= 45; percent += 5) {
    const PmValues solution = sample_solution(&random);
    const PmGrid grid = sample_candidates(&random, &solution, percent);
    const PmTrueCandidates found = pm_find_true_candidates(rules, &grid, NULL);
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, grid.cells[cell]) {
        PmGrid forced = grid;
        forced.cells[cell] = pm_digit_bit(digit);
        const bool possible = pm_count_solutions(rules, &forced, 1, PM_SOLVER_AUTO, NULL).count;
        g_assert_cmpint(pm_grid_has(&found.possible, cell, digit), ==, possible);
        g_assert_cmpint(pm_grid_has(&found.impossible, cell, digit), ==, !possible);
      }
    n_ambiguous += pm_grid_count(&found.possible) > PM_CELLS;
    n_impossible += pm_grid_count(&found.impossible);
  }
  g_assert_cmpint(n_ambiguous, >, 0);
  g_assert_cmpint(n_impossible, >, 0);
}

static void test_a_limit_claims_nothing(void) {
  const PmGrid grid = pm_grid_full();
  const PmTrueCandidates found =
      pm_find_true_candidates(pm_rules_get(PM_STANDARD_RULES), &grid, &(PmLimit){.deadline = 1});
  g_assert_cmpint(pm_grid_count(&found.impossible), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/setter-analysis/clash-in-a-house", test_clash_in_a_house);
  g_test_add_func("/setter-analysis/every-clashing-clue-is-needed",
                  test_every_clashing_clue_is_needed);
  g_test_add_func("/setter-analysis/clash-on-an-open-board", test_clash_on_an_open_board);
  g_test_add_func("/setter-analysis/true-candidates", test_true_candidates);
  g_test_add_func("/setter-analysis/a-limit-claims-nothing", test_a_limit_claims_nothing);
  return g_test_run();
}
