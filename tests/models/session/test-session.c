#include "tests/models/session/support.h"
#include "tests/support/scratch.h"
#include "ui/session/session.h"

typedef struct {
  const char *root;
  PmRatings *ratings;
  PmSession *session;
  int solved;
  int continued;
  int notices;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused) {
  f->root = scratch_folder();
  f->ratings = pm_ratings_new(f->root, 1);
  f->session = pm_session_new(f->root, f->ratings);
  count_signal(f->session, "solved", &f->solved);
  count_signal(f->session, "continued", &f->continued);
  count_signal(f->session, "notice", &f->notices);
}

static void finish_loading(Fixture *f) {
  while (pm_session_is_loading(f->session))
    g_main_context_iteration(NULL, TRUE);
}

static guint count_games(Fixture *f) {
  finish_saving(pm_session_get_autosave(f->session));
  return count_stored(f->root);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  pm_session_shut_down(f->session);
  finish_saving(pm_session_get_autosave(f->session));
  while (!pm_ratings_is_idle(f->ratings))
    g_main_context_iteration(NULL, TRUE);
  g_assert_finalize_object(f->session);
  g_object_unref(f->ratings);
}

static void quit_and_start_again(Fixture *f) {
  tear_down(f, NULL);
  set_up(f, NULL);
}

static const PmGame *game(Fixture *f) {
  return pm_session_get_game(f->session);
}

static void start(Fixture *f, int seed) {
  g_autoptr(PmRecord) record = sample_record(seed);
  pm_session_start(f->session, record);
  finish_loading(f);
}

static void resume(Fixture *f, const char *id) {
  pm_session_resume(f->session, id);
  finish_loading(f);
}

static void play(Fixture *f, int seed, int cell) {
  const PmMove move = sample_move(seed, cell);
  g_assert_true(pm_session_play(f->session, &move));
}

static void change_rules(Fixture *f, PmVariantFlags flags) {
  pm_session_change_rules(f->session, pm_variants_of(flags));
  finish_loading(f);
  g_assert_cmpuint(pm_game_puzzle(game(f))->variants.flags, ==, flags);
}

static void test_resume(Fixture *f, gconstpointer unused) {
  resume(f, NULL);
  g_assert_null(game(f));
  start(f, 2);
  start(f, 1);
  play(f, 1, 0);
  play(f, 1, 1);
  g_assert_true(pm_session_go_to(f->session, 1));
  pm_session_add_bookmark(f->session, "here", pm_game_state(game(f)));
  g_autofree char *id = g_strdup(pm_session_get_id(f->session));

  quit_and_start_again(f);
  resume(f, NULL);
  g_assert_cmpstr(pm_session_get_id(f->session), ==, id);
  g_assert_cmpuint(game(f)->current, ==, 1);
  g_assert_cmpuint(game(f)->history->len, ==, 3);
  g_assert_cmpuint(game(f)->bookmarks->len, ==, 1);
  g_assert_cmpuint(count_games(f), ==, 2);
  g_assert_cmpint(f->notices, ==, 0);
}

static void test_memory_goes_before_the_disk(Fixture *f, gconstpointer unused) {
  start(f, 1);
  g_autofree char *id = g_strdup(pm_session_get_id(f->session));
  g_assert_cmpuint(count_games(f), ==, 1);
  play(f, 1, 0);
  pm_session_close(f->session);
  resume(f, id);
  g_assert_cmpuint(game(f)->current, ==, 1);
}

static void test_damaged_game(Fixture *f, gconstpointer unused) {
  start(f, 1);
  g_autofree char *path = pm_store_path(f->root, pm_session_get_id(f->session));
  quit_and_start_again(f);
  g_assert_true(g_file_set_contents(path, "{", -1, NULL));
  resume(f, NULL);
  g_assert_null(game(f));
  g_assert_cmpint(f->notices, ==, 1);
}

static void test_same_puzzle_goes_on(Fixture *f, gconstpointer unused) {
  start(f, 1);
  play(f, 1, 0);
  start(f, 1);
  g_assert_cmpint(f->continued, ==, 1);
  quit_and_start_again(f);
  start(f, 1);
  g_assert_cmpint(f->continued, ==, 2);
  g_assert_cmpuint(game(f)->current, ==, 1);
  g_assert_cmpuint(count_games(f), ==, 1);
}

static void test_arrivals_keep_their_order(Fixture *f, gconstpointer unused) {
  static const int seeds[] = {1, 2, 1, 3};
  for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++) {
    g_autoptr(PmRecord) record = sample_record(seeds[i]);
    pm_session_start(f->session, record);
  }
  finish_loading(f);
  g_autoptr(PmRecord) last = sample_record(3);
  g_assert_true(pm_puzzle_equal(pm_game_puzzle(game(f)), &last->puzzle));
  g_assert_cmpuint(count_games(f), ==, 3);
}

static void test_solving(Fixture *f, gconstpointer unused) {
  start(f, 1);
  while (!pm_session_get_solution(f->session))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(pm_session_get_solution(f->session)->cells[0], ==, sample_move(1, 0).digit);
  for (int cell = 0; cell < 3; cell++) {
    g_assert_cmpint(f->solved, ==, 0);
    play(f, 1, cell);
  }
  g_assert_cmpint(f->solved, ==, 1);
  g_assert_false(game(f)->revealed);
  start(f, 1);
  g_assert_cmpuint(game(f)->current, ==, 0);
  g_assert_cmpuint(count_games(f), ==, 2);
}

static bool clock_runs(Fixture *f) {
  pm_session_set_in_view(f->session, true);
  const gint64 before = game(f)->elapsed_ms;
  g_usleep(3 * G_TIME_SPAN_MILLISECOND);
  pm_session_set_in_view(f->session, false);
  return game(f)->elapsed_ms > before;
}

static void test_clock(Fixture *f, gconstpointer unused) {
  start(f, 1);
  g_usleep(3 * G_TIME_SPAN_MILLISECOND);
  play(f, 1, 0);
  g_assert_cmpint(game(f)->elapsed_ms, ==, 0);
  g_assert_true(clock_runs(f));
  pm_session_set_paused(f->session, true);
  g_assert_false(clock_runs(f));
  pm_session_set_paused(f->session, false);
  g_assert_true(clock_runs(f));
  play(f, 1, 1);
  play(f, 1, 2);
  g_assert_false(clock_runs(f));
}

static void test_rules_of_an_untouched_game(Fixture *f, gconstpointer unused) {
  pm_session_set_in_view(f->session, true);
  start(f, 1);
  g_assert_cmpuint(count_games(f), ==, 1);
  change_rules(f, PM_VARIANT_X);
  change_rules(f, PM_VARIANT_X | PM_VARIANT_WINDOKU);
  g_assert_cmpuint(count_games(f), ==, 1);
  quit_and_start_again(f);
  resume(f, NULL);
  g_assert_cmpuint(pm_game_puzzle(game(f))->variants.flags, ==, PM_VARIANT_X | PM_VARIANT_WINDOKU);
}

static void test_rules_of_a_played_game(Fixture *f, gconstpointer unused) {
  start(f, 1);
  play(f, 1, 0);
  change_rules(f, PM_VARIANT_X);
  g_assert_cmpuint(game(f)->current, ==, 0);
  g_assert_cmpuint(count_games(f), ==, 2);
  change_rules(f, 0);
  g_assert_cmpuint(game(f)->current, ==, 1);
  g_assert_cmpuint(count_games(f), ==, 1);
}

static void test_move_while_the_rules_change(Fixture *f, gconstpointer unused) {
  start(f, 1);
  g_autofree char *id = g_strdup(pm_session_get_id(f->session));
  pm_session_change_rules(f->session, pm_variants_of(PM_VARIANT_X));
  play(f, 1, 0);
  finish_loading(f);
  g_assert_cmpuint(count_games(f), ==, 2);
  g_autoptr(PmGame) kept = load_stored(f->root, id);
  g_assert_cmpuint(kept->current, ==, 1);
}

static void test_same_rules_asked_for_twice(Fixture *f, gconstpointer unused) {
  start(f, 1);
  pm_session_change_rules(f->session, pm_variants_of(PM_VARIANT_X));
  change_rules(f, PM_VARIANT_X);
  g_assert_cmpuint(count_games(f), ==, 1);
}

#define ADD(name, test) g_test_add("/session/" name, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("resume", test_resume);
  ADD("memory-goes-before-the-disk", test_memory_goes_before_the_disk);
  ADD("damaged-game", test_damaged_game);
  ADD("same-puzzle-goes-on", test_same_puzzle_goes_on);
  ADD("arrivals-keep-their-order", test_arrivals_keep_their_order);
  ADD("solving", test_solving);
  ADD("clock", test_clock);
  ADD("rules/untouched-game", test_rules_of_an_untouched_game);
  ADD("rules/played-game", test_rules_of_a_played_game);
  ADD("rules/move-meanwhile", test_move_while_the_rules_change);
  ADD("rules/asked-for-twice", test_same_rules_asked_for_twice);
  return g_test_run();
}
