#include "tests/game/random-play.h"

/* Every candidate but the 1 of the first cell. */
static PmGame *plain_game(void) {
  PmGrid offered = pm_grid_full();
  pm_grid_remove(&offered, 0, 1);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  return pm_game_new(record);
}

static bool play(PmGame *game, PmMoveKind kind, int cell, int digit) {
  return play_move(game, &(PmMove){kind, pm_cells_of(cell), digit});
}

static PmDigits shown(const PmGame *game, int cell) {
  return pm_position_candidates(&pm_game_state(game)->position, pm_game_puzzle(game)).cells[cell];
}

static void test_unoffered_candidate_stays_out(void) {
  g_autoptr(PmGame) game = plain_game();
  g_assert_false(play(game, PM_MOVE_PLACE, 0, 1));
  g_assert_false(play(game, PM_MOVE_STRIKE, 0, 1));
  g_assert_false(play(game, PM_MOVE_CIRCLE, 0, 1));
  const PmPosition beyond = {.placed.cells[0] = 1};
  g_assert_false(play_move(game, &(PmMove){PM_MOVE_SET_POSITION, .position = &beyond}));
  g_assert_cmpuint(game->history->len, ==, 1);
}

static void test_take_back_keeps_strikes(void) {
  g_autoptr(PmGame) game = plain_game();
  g_assert_true(play(game, PM_MOVE_STRIKE, 0, 2));
  g_assert_true(play(game, PM_MOVE_PLACE, 0, 3));
  g_assert_false(shown(game, 1) & pm_digit_bit(3));

  g_assert_true(play(game, PM_MOVE_TAKE_BACK, 0, 0));
  g_assert_cmphex(shown(game, 0), ==, PM_ALL_DIGITS & ~pm_digit_bit(1) & ~pm_digit_bit(2));
  g_assert_cmphex(shown(game, 1), ==, PM_ALL_DIGITS);

  g_assert_true(play(game, PM_MOVE_RESTART, 0, 0));
  g_assert_cmphex(shown(game, 0), ==, PM_ALL_DIGITS & ~pm_digit_bit(1));
}

static void test_selection_toggles_as_one(void) {
  g_autoptr(PmGame) game = plain_game();
  const PmMove both = {PM_MOVE_STRIKE, pm_cells_or(pm_cells_of(4), pm_cells_of(70)), 5};
  play(game, PM_MOVE_STRIKE, 4, 5);
  play_move(game, &both);
  g_assert_false((shown(game, 4) | shown(game, 70)) & pm_digit_bit(5));
  play_move(game, &both);
  g_assert_true(shown(game, 4) & shown(game, 70) & pm_digit_bit(5));
}

static void test_link_changes_kind_then_goes(void) {
  g_autoptr(PmGame) game = plain_game();
  const PmDrawnNode a = pm_drawn_node_of(10), b = pm_drawn_node_of(20);
  play_move(game, &(PmMove){PM_MOVE_LINK, .link = {a, b, true}});
  play_move(game, &(PmMove){PM_MOVE_LINK, .link = {b, a, false}});
  g_assert_cmpint(pm_game_state(game)->annotations->n_links, ==, 1);
  g_assert_false(pm_game_state(game)->annotations->links[0].strong);
  play_move(game, &(PmMove){PM_MOVE_LINK, .link = {a, b, false}});
  g_assert_cmpint(pm_game_state(game)->annotations->n_links, ==, 0);
}

static void test_new_move_drops_redo(void) {
  g_autoptr(PmGame) game = plain_game();
  play(game, PM_MOVE_PLACE, 1, 1);
  play(game, PM_MOVE_CIRCLE, 40, 2);
  g_assert_true(pm_game_go_to(game, 1));
  g_assert_cmpint(pm_grid_count(&pm_game_state(game)->annotations->circled), ==, 0);

  g_assert_false(play(game, PM_MOVE_TAKE_BACK, 80, 0));
  g_assert_cmpuint(game->history->len, ==, 3);
  g_assert_true(pm_game_go_to(game, 0));
  play(game, PM_MOVE_PLACE, 2, 2);
  g_assert_false(pm_game_go_to(game, 2));
  g_assert_false(pm_game_go_to(game, -1));
}

static void test_finish_keeps_the_first_time(void) {
  PmRandom random = pm_random_new(3, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid candidates = sample_candidates(&random, &solution, 40);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  g_autoptr(PmGame) game = pm_game_new(record);

  for (int round = 1; round <= 2; round++) {
    play(game, PM_MOVE_RESTART, 0, 0);
    game->elapsed_ms = 1000 * round;
    for (int cell = 0; cell < PM_CELLS; cell++) {
      g_assert_false(pm_game_is_solved(game));
      play(game, PM_MOVE_PLACE, cell, solution.cells[cell]);
    }
    g_assert_true(pm_game_is_solved(game));
    g_assert_cmpint(game->solved_ms, ==, 1000);
  }
}

static void test_undoing_a_revealed_finish_reopens_the_game(void) {
  PmRandom random = pm_random_new(3, 0);
  const PmPosition full = {sample_solution(&random)};
  const PmGrid candidates = sample_candidates(&random, &full.placed, 40);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &candidates);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  g_autoptr(PmGame) game = pm_game_new(record);
  game->revealed = true;
  play_move(game, &(PmMove){PM_MOVE_SET_POSITION, .position = &full});
  g_assert_cmpint(game->solved_ms, ==, 0);
  pm_game_go_to(game, 0);
  g_assert_cmpint(game->solved_ms, ==, -1);
}

static void test_play_never_leaves_the_puzzle(void) {
  for (int seed = 0; seed < 20; seed++) {
    PmRandom random = pm_random_new(4, seed);
    g_autoptr(PmGame) game = random_game(&random);
    play_randomly(game, &random, 400);
    g_assert_cmpuint(game->history->len, >, 100);
    for (guint i = 0; i < game->history->len; i++)
      g_assert_true(pm_position_fits(&pm_game_state_at(game, i)->position, pm_game_puzzle(game)));
  }
}

static void test_pencilmarks(void) {
  const PmGrid full = pm_grid_full();
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &full);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  g_autoptr(PmGame) game = pm_game_new(record);
  /* Each move, and then the marks of r1c1 as a bit for each digit. */
  const struct {
    PmMove move;
    PmDigits marks;
  } steps[] = {
      {{PM_MOVE_PENCIL, pm_cells_of(0), 1}, 1}, {{PM_MOVE_PENCIL, pm_cells_all(), 2}, 3},
      {{PM_MOVE_PLACE, pm_cells_of(80), 1}, 3}, {{PM_MOVE_PLACE, pm_cells_of(8), 1}, 2},
      {{PM_MOVE_PENCIL, pm_cells_of(0), 1}, 3}, {{PM_MOVE_STRIKE, pm_cells_of(0), 1}, 2},
      {{PM_MOVE_STRIKE, pm_cells_of(0), 2}, 0}, {{PM_MOVE_PENCIL, pm_cells_of(0), 2}, 2},
      {{PM_MOVE_PENCIL, pm_cells_of(0), 0}, 0},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    g_assert_true(play_move(game, &steps[i].move));
    g_assert_cmphex(pm_game_state(game)->annotations->pencilmarks.cells[0], ==, steps[i].marks);
  }
  g_assert_cmpint(pm_grid_count(&pm_game_state(game)->position.struck), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/moves/unoffered-candidate-stays-out", test_unoffered_candidate_stays_out);
  g_test_add_func("/moves/take-back-keeps-strikes", test_take_back_keeps_strikes);
  g_test_add_func("/moves/selection-toggles-as-one", test_selection_toggles_as_one);
  g_test_add_func("/moves/link-changes-kind-then-goes", test_link_changes_kind_then_goes);
  g_test_add_func("/moves/new-move-drops-redo", test_new_move_drops_redo);
  g_test_add_func("/moves/finish-keeps-the-first-time", test_finish_keeps_the_first_time);
  g_test_add_func("/moves/play-never-leaves-the-puzzle", test_play_never_leaves_the_puzzle);
  g_test_add_func("/moves/undoing-a-revealed-finish",
                  test_undoing_a_revealed_finish_reopens_the_game);
  g_test_add_func("/moves/pencilmarks", test_pencilmarks);
  return g_test_run();
}
