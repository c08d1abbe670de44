#include "engine/game/game-review.h"
#include "engine/game/save.h"
#include "engine/logic/sweep.h"
#include "tests/game/random-play.h"

#define SECONDS G_GINT64_CONSTANT(1000)

/* Its hardest step is one X-wing. */
static const char x_wing_puzzle[] =
    ".7.43...9.......8..89..5..3.37.......153.276...6.5.32.....6.5...5...1..87.8......";

static PmGame *new_game(void) {
  PmValues givens;
  g_assert_true(pm_values_from_line(x_wing_puzzle, &givens));
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  return pm_game_new(record);
}

static void move_to(PmGame *game, const PmPosition *position, gint64 after_ms) {
  g_auto(PmState) state = pm_state_copy(pm_game_state(game));
  state.position = *position;
  game->elapsed_ms += after_ms;
  g_assert_true(pm_game_push(game, &state));
}

static PmStep *next_step(const PmGame *game) {
  PmBoard board;
  pm_board_prepare(&board, pm_game_puzzle(game), &pm_game_state(game)->position, NULL);
  PmStep *single = pm_next_step_among(&board, PM_SINGLES, PM_NO_CEILING, NULL);
  return single ? single : pm_next_step(&board, NULL);
}

/* A second for each step, but `x_wing_ms` for an X-wing. */
static void finish(PmGame *game, gint64 x_wing_ms, bool with_hint) {
  while (!pm_game_is_solved(game)) {
    g_autoptr(PmStep) step = next_step(game);
    const bool x_wing = step->technique == PM_TECHNIQUE_X_WING;
    if (x_wing && with_hint)
      pm_game_count_hint(game, step->technique);
    PmPosition position = pm_game_state(game)->position;
    pm_step_apply(step, &position);
    move_to(game, &position, x_wing ? x_wing_ms : SECONDS);
  }
}

/* Strikes a true digit, plays on for a move, and takes both back. Returns the candidate. */
static int err_and_undo(PmGame *game) {
  g_autoptr(PmStep) step = next_step(game);
  const int cell = pm_cells_first(pm_step_cells(step, PM_ROLE_PLACE));
  const int digit = pm_digits_first(pm_step_digits(step, PM_ROLE_PLACE));
  const guint before = game->current;
  PmPosition position = pm_game_state(game)->position;
  pm_grid_add(&position.struck, cell, digit);
  move_to(game, &position, SECONDS);
  const PmGrid start = pm_puzzle_candidates(pm_game_puzzle(game));
  position.placed.cells[cell] = pm_digits_first(start.cells[cell] & ~pm_digit_bit(digit));
  move_to(game, &position, 20 * SECONDS);
  game->elapsed_ms += 10 * SECONDS;
  g_assert_true(pm_game_go_to(game, before));
  return pm_candidate(cell, digit);
}

static PmGame *saved_and_read(const PmGame *game) {
  g_autoptr(GBytes) bytes = pm_save_write(game);
  return pm_save_read(bytes, NULL);
}

static void test_clean_game(void) {
  g_autoptr(PmGame) game = new_game();
  finish(game, 5 * SECONDS, false);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  g_assert_true(review->judged && review->path.solved);
  g_assert_cmpint(review->path.uses[PM_TECHNIQUE_X_WING], ==, 1);
  g_assert_cmpuint(review->moments->len, ==, game->history->len);
  g_assert_cmpint(review->timed_ms, ==, game->elapsed_ms);
  g_assert_cmpint(review->by_technique[PM_TECHNIQUE_X_WING].ms, ==, 5 * SECONDS);
  g_assert_cmpint(review->n_mistakes, ==, 0);
  g_assert_cmpint(review->next, ==, PM_NEXT_HIGHER_LEVEL);
}

static void test_slow_technique_gets_a_drill(void) {
  g_autoptr(PmGame) game = new_game();
  finish(game, 200 * SECONDS, false);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  const guint longest = review->by_technique[PM_TECHNIQUE_X_WING].longest;
  g_assert_cmpint(pm_game_review_moment(review, longest)->pause_ms, ==, 200 * SECONDS);
  g_assert_cmpint(review->next, ==, PM_NEXT_DRILL);
  g_assert_cmpint(review->next_technique, ==, PM_TECHNIQUE_X_WING);
}

static void test_hint_gets_a_lesson(void) {
  g_autoptr(PmGame) played = new_game();
  finish(played, 200 * SECONDS, true);
  g_autoptr(PmGame) game = saved_and_read(played);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  g_assert_cmpint(review->next, ==, PM_NEXT_LESSON);
  g_assert_cmpint(review->next_technique, ==, PM_TECHNIQUE_X_WING);
}

static void test_revealed_game_gets_a_lesson(void) {
  g_autoptr(PmGame) solved = new_game();
  finish(solved, SECONDS, false);
  g_autoptr(PmGame) game = new_game();
  game->revealed = true;
  move_to(game, &pm_game_state(solved)->position, SECONDS);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  g_assert_cmpint(review->next, ==, PM_NEXT_LESSON);
  g_assert_cmpint(review->next_technique, ==, PM_TECHNIQUE_X_WING);
}

static void test_undone_mistake_outlives_a_save(void) {
  g_autoptr(PmGame) played = new_game();
  const int mistake = err_and_undo(played);
  g_autoptr(PmGame) game = saved_and_read(played);
  finish(game, SECONDS, false);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  g_assert_cmpint(review->n_mistakes, ==, 1);
  g_assert_cmpint(pm_game_review_moment(review, 1)->mistake, ==, mistake);
  g_assert_cmpint(review->astray.ms, ==, 30 * SECONDS);
  g_assert_cmpint(review->next, ==, PM_NEXT_SAME_LEVEL);
}

static void test_last_attempt(void) {
  g_autoptr(PmGame) game = new_game();
  err_and_undo(game);
  finish(game, SECONDS, false);
  move_to(game, &(PmPosition){0}, 0);
  pm_game_go_to(game, game->current - 1);
  g_autoptr(PmGameReview) first = pm_game_review_new(game, NULL);
  g_assert_cmpint(first->n_mistakes, ==, 1);

  move_to(game, &(PmPosition){0}, 0);
  const gint64 restarted_at = game->elapsed_ms;
  finish(game, SECONDS, false);
  g_autoptr(PmGameReview) second = pm_game_review_new(game, NULL);
  g_assert_cmpint(second->n_mistakes, ==, 0);
  g_assert_cmpint(second->timed_ms, ==, game->elapsed_ms - restarted_at);
}

/* The first release wrote no log, and a faulty one is as none. */
static void test_game_without_a_log(void) {
  static const char *const members[] = {"\"other\"", "\"log\": 7, \"other\"",
                                        "\"log\": \"0 ;5 placed:r0c0:1\", \"other\"",
                                        "\"log\": \"soon \", \"other\""};
  g_autoptr(PmGame) played = new_game();
  finish(played, SECONDS, false);
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    g_autoptr(GBytes) saved = pm_save_write(played);
    GString *text =
        g_string_new_len(g_bytes_get_data(saved, NULL), (gssize)g_bytes_get_size(saved));
    g_assert_cmpuint(g_string_replace(text, "\"log\"", members[i], 0), ==, 1);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(PmGame) game = pm_save_read(bytes, NULL);
    assert_same_game(played, game);
    g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
    g_assert_cmpuint(review->moments->len, ==, game->history->len);
    g_assert_cmpint(review->timed_ms, ==, 0);
  }
}

static void test_several_solutions(void) {
  g_autoptr(PmGame) solved = new_game();
  finish(solved, SECONDS, false);
  const PmPuzzle empty = pm_puzzle_from_givens(PM_STANDARD_RULES, &(PmValues){0});
  g_autoptr(PmRecord) record = pm_record_new(&empty);
  g_autoptr(PmGame) game = pm_game_new(record);
  const PmPosition full = {
      pm_position_values(&pm_game_state(solved)->position, pm_game_puzzle(solved))};
  move_to(game, &full, SECONDS);
  g_autoptr(PmGameReview) review = pm_game_review_new(game, NULL);
  g_assert_false(review->judged);
  g_assert_cmpuint(review->moments->len, ==, 2);
}

static void test_log_round_trip(void) {
  PmRandom random = pm_random_new(9, 0);
  g_autoptr(PmGame) game = random_game(&random);
  for (int round = 0; round < 20; round++) {
    game->elapsed_ms += round;
    play_randomly(game, &random, 20);
    pm_game_count_hint(game, round % 2 ? PM_NO_TECHNIQUE : (PmTechnique)round);
  }
  g_autoptr(PmGame) read = saved_and_read(game);
  g_assert_cmpuint(read->log->len, ==, game->log->len);
  for (guint i = 0; i < game->log->len; i++) {
    const PmLogEntry *one = pm_log_entry(game->log, i), *other = pm_log_entry(read->log, i);
    g_assert_true(one->ms == other->ms && one->is_hint == other->is_hint &&
                  one->technique == other->technique &&
                  pm_position_equal(&one->position, &other->position));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game-review/clean", test_clean_game);
  g_test_add_func("/game-review/drill", test_slow_technique_gets_a_drill);
  g_test_add_func("/game-review/lesson", test_hint_gets_a_lesson);
  g_test_add_func("/game-review/revealed", test_revealed_game_gets_a_lesson);
  g_test_add_func("/game-review/undone-mistake", test_undone_mistake_outlives_a_save);
  g_test_add_func("/game-review/last-attempt", test_last_attempt);
  g_test_add_func("/game-review/without-a-log", test_game_without_a_log);
  g_test_add_func("/game-review/several-solutions", test_several_solutions);
  g_test_add_func("/game-review/log-round-trip", test_log_round_trip);
  return g_test_run();
}
