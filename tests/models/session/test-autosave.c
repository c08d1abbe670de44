#include <glib/gstdio.h>

#include "tests/models/session/support.h"
#include "tests/support/scratch.h"

typedef struct {
  const char *root;
  PmAutosave *autosave;
  PmOpenGame *open;
  int writes;
  int forks;
} Fixture;

static PmOpenGame *new_game(int seed) {
  g_autoptr(PmRecord) record = sample_record(seed);
  return pm_open_game_new(pm_game_new(record), pm_slot_new());
}

static void set_up(Fixture *f, gconstpointer unused) {
  f->root = scratch_folder();
  f->autosave = pm_autosave_new(f->root);
  f->open = new_game(1);
  count_signal(f->autosave, "changed", &f->writes);
  count_signal(f->autosave, "forked", &f->forks);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_assert_finalize_object(f->autosave);
  pm_open_game_unref(f->open);
}

static void change(Fixture *f) {
  f->open->game->hints++;
  pm_autosave_mark(f->autosave, f->open);
}

static void assert_hints_stored(const Fixture *f, const char *id, int hints) {
  g_autoptr(PmGame) game = load_stored(f->root, id);
  g_assert_cmpint(game->hints, ==, hints);
}

/* Its result cannot come in before the main loop runs again. */
static void begin_write(Fixture *f) {
  const int writes = f->writes;
  pm_autosave_hurry(f->autosave);
  g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(f->writes, ==, writes);
}

static void test_changes_are_gathered(Fixture *f, gconstpointer unused) {
  for (int i = 0; i < 5; i++)
    change(f);
  g_assert_true(pm_autosave_holds(f->autosave, f->open->slot.id));
  while (!pm_autosave_is_idle(f->autosave))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(f->writes, ==, 1);
  g_assert_false(pm_autosave_holds(f->autosave, f->open->slot.id));
  assert_hints_stored(f, f->open->slot.id, 5);
}

static void test_change_during_a_write(Fixture *f, gconstpointer unused) {
  change(f);
  begin_write(f);
  change(f);
  finish_saving(f->autosave);
  g_assert_cmpint(f->writes, ==, 2);
  g_assert_cmpint(f->forks, ==, 0);
  assert_hints_stored(f, f->open->slot.id, 2);
}

static void test_last_marked_is_resumed(Fixture *f, gconstpointer unused) {
  g_autoptr(PmOpenGame) other = new_game(2);
  change(f);
  pm_autosave_mark(f->autosave, other);
  change(f);
  finish_saving(f->autosave);
  g_autofree char *last = pm_store_get_last(f->root);
  g_assert_cmpstr(last, ==, f->open->slot.id);
  g_assert_cmpuint(count_stored(f->root), ==, 2);
}

static void test_failure_is_retried(Fixture *f, gconstpointer unused) {
  g_autofree char *folder = pm_folder_path(f->root, &pm_games_folder);
  g_assert_true(g_file_set_contents(folder, "a file in the folder's place", -1, NULL));
  change(f);
  while (!f->writes)
    g_main_context_iteration(NULL, TRUE);
  g_assert_nonnull(pm_autosave_get_problem(f->autosave));
  g_assert_true(pm_autosave_get_unwritten(f->autosave)->data == f->open);

  g_assert_cmpint(g_remove(folder), ==, 0);
  while (!pm_autosave_is_idle(f->autosave))
    g_main_context_iteration(NULL, TRUE);
  g_assert_null(pm_autosave_get_problem(f->autosave));
  assert_hints_stored(f, f->open->slot.id, 1);
}

static void test_change_elsewhere_forks(Fixture *f, gconstpointer unused) {
  change(f);
  finish_saving(f->autosave);
  PmSlot theirs = f->open->slot;
  g_autoptr(PmGame) game = pm_game_copy(f->open->game);
  game->hints = 70;
  g_assert_true(pm_store_save(f->root, &theirs, game, NULL));

  change(f);
  finish_saving(f->autosave);
  g_assert_cmpint(f->forks, ==, 1);
  assert_hints_stored(f, theirs.id, 70);
  assert_hints_stored(f, f->open->slot.id, 2);
}

static void test_discard_during_a_write(Fixture *f, gconstpointer unused) {
  change(f);
  begin_write(f);
  pm_autosave_discard(f->autosave, f->open);
  finish_saving(f->autosave);
  g_assert_cmpuint(count_stored(f->root), ==, 0);
}

static void test_change_during_a_discard(Fixture *f, gconstpointer unused) {
  change(f);
  finish_saving(f->autosave);
  pm_autosave_discard(f->autosave, f->open);
  begin_write(f);
  change(f);
  finish_saving(f->autosave);
  g_assert_cmpint(f->forks, ==, 0);
  assert_hints_stored(f, f->open->slot.id, 2);
}

#define ADD(name, test) g_test_add("/autosave/" name, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("changes-are-gathered", test_changes_are_gathered);
  ADD("change-during-a-write", test_change_during_a_write);
  ADD("last-marked-is-resumed", test_last_marked_is_resumed);
  ADD("failure-is-retried", test_failure_is_retried);
  ADD("change-elsewhere-forks", test_change_elsewhere_forks);
  ADD("discard-during-a-write", test_discard_during_a_write);
  ADD("change-during-a-discard", test_change_during_a_discard);
  return g_test_run();
}
