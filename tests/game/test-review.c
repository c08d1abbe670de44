#include "engine/game/review.h"
#include "tests/game/random-play.h"

static void test_faults(void) {
  PmGrid offered = pm_grid_full();
  offered.cells[8] = pm_digit_bit(4);
  for (int column = 1; column < PM_DIGITS; column++)
    pm_grid_remove(&offered, pm_cell_at(5, column), 4);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
  const PmPosition position = {.placed.cells = {[0] = 4, [1] = 4}};

  const PmFaults faults = pm_review_faults(&position, &puzzle);
  g_assert_true(pm_cells_equal(faults.conflicts, pm_cells_or(pm_cells_of(0), pm_cells_of(1))));
  g_assert_true(pm_cells_equal(faults.dead_cells, pm_cells_of(8)));
  g_assert_cmphex(faults.missing[5], ==, pm_digit_bit(4));
  g_assert_cmphex(faults.missing[0], ==, 0);
}

static void test_way_back_skips_mended_mistakes(void) {
  PmRandom random = pm_random_new(5, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid full = pm_grid_full();
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &full);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  g_autoptr(PmGame) game = pm_game_new(record);

  const PmMove moves[] = {
      {PM_MOVE_PLACE, pm_cells_of(0), solution.cells[1]},
      {PM_MOVE_PLACE, pm_cells_of(0), solution.cells[0]},
      {PM_MOVE_STRIKE, pm_cells_of(40), solution.cells[40]},
      {PM_MOVE_PLACE, pm_cells_of(80), solution.cells[80]},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
    g_assert_true(play_move(game, &moves[i]));
  const PmCellSet mistakes = pm_review_mistakes(&pm_game_state(game)->position, &solution);
  g_assert_true(pm_cells_equal(mistakes, pm_cells_of(40)));
  g_assert_cmpint(pm_review_last_sound_state(game, &solution), ==, 2);
}

static void test_singles_finish_a_sparse_board(void) {
  PmRandom random = pm_random_new(6, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid candidates = sample_candidates(&random, &solution, 12);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  const PmPosition filled = pm_review_fill_singles(&(PmPosition){0}, &puzzle);
  g_assert_true(pm_values_equal(&filled.placed, &solution));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/faults", test_faults);
  g_test_add_func("/review/way-back-skips-mended-mistakes", test_way_back_skips_mended_mistakes);
  g_test_add_func("/review/singles-finish-a-sparse-board", test_singles_finish_a_sparse_board);
  return g_test_run();
}
