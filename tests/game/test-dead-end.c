#include "engine/game/dead-end.h"
#include "engine/game/review.h"
#include "tests/game/random-play.h"

/* Row 5 has one place for 3, in r5c1. */
static PmGame *new_game(void) {
  PmGrid offered = pm_grid_full();
  for (int column = 1; column < PM_DIGITS; column++)
    pm_grid_remove(&offered, pm_cell_at(4, column), 3);
  offered.cells[80] = pm_digit_bit(7);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  return pm_game_new(record);
}

static PmDeadEnd after(PmGame *game, PmMoveKind kind, int cell, int digit) {
  g_assert_true(play_move(game, &(PmMove){kind, pm_cells_of(cell), digit}));
  return pm_dead_end_find(game);
}

static void test_the_oldest_fault_is_named(void) {
  g_autoptr(PmGame) game = new_game();
  g_assert_cmpint(pm_dead_end_find(game).kind, ==, PM_DEAD_END_NONE);
  after(game, PM_MOVE_PLACE, 0, 3);
  PmDeadEnd end = after(game, PM_MOVE_STRIKE, 80, 7);
  g_assert_cmpint(end.kind, ==, PM_DEAD_END_NO_PLACE);
  g_assert_cmpint(end.house, ==, 4);
  g_assert_cmpint(end.last, ==, pm_candidate(36, 3));
  g_assert_cmpint(end.placement, ==, pm_candidate(0, 3));

  end = after(game, PM_MOVE_TAKE_BACK, 0, 0);
  g_assert_cmpint(end.kind, ==, PM_DEAD_END_EMPTY_CELL);
  g_assert_cmpint(end.last, ==, pm_candidate(80, 7));
  g_assert_cmpint(end.placement, ==, -1);
}

static void test_a_clash_is_one_pair(void) {
  g_autoptr(PmGame) game = new_game();
  after(game, PM_MOVE_PLACE, 1, 5);
  after(game, PM_MOVE_PLACE, 2, 5);
  const PmDeadEnd end = after(game, PM_MOVE_PLACE, 3, 5);
  g_assert_cmpint(end.kind, ==, PM_DEAD_END_CLASH);
  g_assert_true(pm_cells_equal(end.cells, pm_cells_or(pm_cells_of(1), pm_cells_of(2))));
}

static void test_every_cause_is_a_move_that_stands(void) {
  int causes = 0;
  for (int seed = 0; seed < 60; seed++) {
    PmRandom random = pm_random_new(11, seed);
    const PmValues solution = sample_solution(&random);
    const PmGrid offered = sample_candidates(&random, &solution, 25);
    const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
    g_autoptr(PmRecord) record = pm_record_new(&puzzle);
    g_autoptr(PmGame) game = pm_game_new(record);
    for (int round = 0; round < 40; round++) {
      play_randomly(game, &random, 5);
      const PmDeadEnd end = pm_dead_end_find(game);
      if (!end.kind || end.last < 0)
        continue;
      const PmPosition *position = &pm_game_state(game)->position;
      const int blamed = end.placement >= 0 ? end.placement : end.last;
      const int cell = pm_candidate_cell(blamed), digit = pm_candidate_digit(blamed);
      g_assert_true(pm_cells_has(end.cells, pm_candidate_cell(end.last)));
      g_assert_true(end.placement >= 0 ? position->placed.cells[cell] == digit
                                       : pm_grid_has(&position->struck, cell, digit));
      g_assert_false(pm_cells_empty(pm_review_mistakes(position, &solution)));
      causes++;
    }
  }
  g_assert_cmpint(causes, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dead-end/the-oldest-fault-is-named", test_the_oldest_fault_is_named);
  g_test_add_func("/dead-end/a-clash-is-one-pair", test_a_clash_is_one_pair);
  g_test_add_func("/dead-end/every-cause-is-a-move-that-stands",
                  test_every_cause_is_a_move_that_stands);
  return g_test_run();
}
