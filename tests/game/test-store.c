#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "engine/core/error.h"
#include "engine/game/store.h"
#include "tests/game/random-play.h"
#include "tests/support/scratch.h"

enum {
  SEED = 10
};

typedef struct {
  char *root;
  PmRandom random;
  PmGame *game;
  PmSlot slot;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused) {
  fixture->root = g_strdup(scratch_folder());
  fixture->random = pm_random_new(SEED, 0);
  fixture->game = random_game(&fixture->random);
  fixture->slot = pm_slot_new();
  play_randomly(fixture->game, &fixture->random, 200);
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, fixture->game, NULL));
}

static void tear_down(Fixture *fixture, gconstpointer unused) {
  g_free(fixture->root);
  pm_game_free(fixture->game);
}

static void assert_stored(const Fixture *fixture, const char *id, const PmGame *expected) {
  PmSlot slot;
  g_autoptr(PmGame) game = pm_store_load(fixture->root, id, &slot, NULL);
  g_assert_nonnull(game);
  assert_same_game(game, expected);
}

static void test_resume(Fixture *fixture, gconstpointer unused) {
  g_assert_null(pm_store_get_last(fixture->root));
  g_assert_true(pm_store_set_last(fixture->root, fixture->slot.id, NULL));
  play_randomly(fixture->game, &fixture->random, 20);
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, fixture->game, NULL));

  g_autofree char *last = pm_store_get_last(fixture->root);
  g_assert_cmpstr(last, ==, fixture->slot.id);
  assert_stored(fixture, last, fixture->game);
}

static void test_unreadable_file_is_set_aside(Fixture *fixture, gconstpointer contents) {
  g_autofree char *path = pm_store_path(fixture->root, fixture->slot.id);
  g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  PmSlot slot;
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_store_load(fixture->root, fixture->slot.id, &slot, &error));

  g_autofree char *folder = pm_folder_path(fixture->root, &pm_games_folder);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autofree char *aside = g_build_filename(folder, g_dir_read_name(listing), NULL);
  g_autofree char *kept = NULL;
  g_assert_cmpstr(aside, !=, path);
  g_assert_nonnull(strstr(error->message, aside));
  g_assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
  g_assert_cmpstr(kept, ==, contents);
}

static void test_two_writers_keep_both_games(Fixture *fixture, gconstpointer unused) {
  PmSlot other_slot;
  g_autoptr(PmGame) other = pm_store_load(fixture->root, fixture->slot.id, &other_slot, NULL);
  play_randomly(other, &fixture->random, 20);
  play_randomly(fixture->game, &fixture->random, 30);
  g_assert_true(pm_store_save(fixture->root, &other_slot, other, NULL));
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, fixture->game, NULL));

  assert_stored(fixture, other_slot.id, other);
  assert_stored(fixture, fixture->slot.id, fixture->game);
}

/* A limit on file size cuts the write short, as a full disk does. */
static void test_full_disk(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) later = pm_game_copy(fixture->game);
  play_randomly(later, &fixture->random, 20);

  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
  g_autoptr(GError) error = NULL;
  const bool saved = pm_store_save(fixture->root, &fixture->slot, later, &error);
  setrlimit(RLIMIT_FSIZE, &usual);

  g_assert_false(saved);
  g_assert_nonnull(error);
  assert_stored(fixture, fixture->slot.id, fixture->game);
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, later, NULL));
  assert_stored(fixture, fixture->slot.id, later);
}

static void test_read_only_folder(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) later = pm_game_copy(fixture->game);
  play_randomly(later, &fixture->random, 20);
  g_autofree char *folder = pm_folder_path(fixture->root, &pm_games_folder);

  /* Permissions do not bind root, who borrows an identity that can see only from here down. */
  g_assert_cmpint(g_chmod(fixture->root, 0755) | g_chdir(fixture->root), ==, 0);
  const uid_t self = geteuid();
  g_assert_cmpint(g_chmod(folder, 0555), ==, 0);
  g_assert_cmpint(seteuid(self ? self : 65534), ==, 0);
  g_autoptr(GError) error = NULL;
  const bool saved = pm_store_save(".", &fixture->slot, later, &error);
  g_assert_cmpint(seteuid(self) | g_chdir("/"), ==, 0);
  g_assert_cmpint(g_chmod(folder, 0700), ==, 0);

  g_assert_false(saved);
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  assert_stored(fixture, fixture->slot.id, fixture->game);
}

static void save_until_killed(Fixture *fixture) {
  while (pm_store_save(fixture->root, &fixture->slot, fixture->game, NULL))
    fixture->game->elapsed_ms++;
  _exit(1);
}

static void test_kills_while_saving(Fixture *fixture, gconstpointer unused) {
  for (int round = 0; round < 30; round++) {
    const pid_t saver = fork();
    g_assert_cmpint(saver, >=, 0);
    if (saver == 0)
      save_until_killed(fixture);
    g_usleep(pm_random_below(&fixture->random, 20000));
    kill(saver, SIGKILL);
    int status = 0;
    waitpid(saver, &status, 0);
    g_assert_true(WIFSIGNALED(status));

    const PmSlot before = fixture->slot;
    g_autoptr(PmGame) game = pm_store_load(fixture->root, before.id, &fixture->slot, NULL);
    g_assert_nonnull(game);
    assert_same_game(game, fixture->game);
  }
}

static void test_set_aside_file_returns_once_readable(Fixture *fixture, gconstpointer unused) {
  g_autofree char *path = pm_store_path(fixture->root, fixture->slot.id);
  g_autofree char *aside = g_strconcat(path, ".set-aside-1", NULL);
  g_assert_cmpint(g_rename(path, aside), ==, 0);
  pm_folder_tidy(fixture->root, &pm_games_folder);
  assert_stored(fixture, fixture->slot.id, fixture->game);
}

static void test_only_old_broken_leftovers_are_removed(Fixture *fixture, gconstpointer unused) {
  g_autofree char *path = pm_store_path(fixture->root, fixture->slot.id);
  g_autofree char *old = g_strconcat(path, ".AAAAAA", NULL);
  g_autofree char *fresh = g_strconcat(path, ".BBBBBB", NULL);
  g_autofree char *whole = g_strconcat(path, ".backup", NULL);
  g_assert_true(g_file_set_contents(old, "{", -1, NULL));
  g_assert_true(g_file_set_contents(fresh, "{", -1, NULL));
  g_assert_cmpint(g_rename(path, whole), ==, 0);
  g_assert_cmpint(g_utime(old, &(struct utimbuf){0}) | g_utime(whole, &(struct utimbuf){0}), ==, 0);
  pm_folder_tidy(fixture->root, &pm_games_folder);
  g_assert_false(pm_disk_stamp(old));
  g_assert_true(pm_disk_stamp(fresh) && pm_disk_stamp(whole));
}

static void test_game_beyond_the_limits_is_refused(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) later = pm_game_copy(fixture->game);
  g_autofree char *name = g_strnfill(PM_SAVE_MAX_BYTES, 'a');
  pm_game_add_bookmark(later, name, pm_game_state(later));
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_store_save(fixture->root, &fixture->slot, later, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_TOO_LARGE);
  assert_stored(fixture, fixture->slot.id, fixture->game);
}

static void test_discarding(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) fresh = pm_game_new(fixture->game->record);
  g_assert_true(pm_game_is_untouched(fresh) && !pm_game_is_untouched(fixture->game));
  const PmSlot stale = fixture->slot;
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, fresh, NULL));
  g_assert_true(pm_store_discard(fixture->root, &stale, NULL));
  assert_stored(fixture, stale.id, fresh);
  g_assert_true(pm_store_discard(fixture->root, &fixture->slot, NULL));
  g_autofree char *path = pm_store_path(fixture->root, stale.id);
  g_assert_false(pm_disk_stamp(path));
}

static bool finds_twin(const Fixture *fixture, const PmGame *arriving) {
  PmSlot slot;
  g_autoptr(PmGame) twin = pm_store_find_twin(fixture->root, arriving, &slot);
  if (twin)
    g_assert_cmpuint(slot.stamp, ==, fixture->slot.stamp);
  return twin != NULL;
}

static void test_twins(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) fresh = pm_game_new(fixture->game->record);
  g_autoptr(PmGame) unrelated = random_game(&fixture->random);
  g_autoptr(PmGame) further = pm_game_copy(fixture->game);
  play_randomly(further, &fixture->random, 20);
  g_assert_true(finds_twin(fixture, fresh));
  g_assert_true(finds_twin(fixture, fixture->game));
  g_assert_false(finds_twin(fixture, further));
  g_assert_false(finds_twin(fixture, unrelated));

  PmRandom again = pm_random_new(SEED, 0); /* A random game starts from its solution. */
  PmPosition solved = {sample_solution(&again)};
  pm_position_trim(&solved, pm_game_puzzle(fresh));
  play_move(fixture->game, &(PmMove){PM_MOVE_SET_POSITION, .position = &solved});
  g_assert_true(pm_game_is_solved(fixture->game));
  g_assert_true(pm_store_save(fixture->root, &fixture->slot, fixture->game, NULL));
  g_assert_false(finds_twin(fixture, fresh));
  g_assert_true(finds_twin(fixture, fixture->game));
}

typedef struct {
  const Fixture *fixture;
  PmGame *game;
  PmSlot slot;
} Writer;

static gpointer write_once(gpointer data) {
  Writer *writer = data;
  g_assert_true(pm_store_save(writer->fixture->root, &writer->slot, writer->game, NULL));
  return NULL;
}

static void test_writers_at_the_same_moment(Fixture *fixture, gconstpointer unused) {
  g_autoptr(PmGame) other = pm_game_copy(fixture->game);
  play_randomly(other, &fixture->random, 20);
  for (int round = 0; round < 20; round++) {
    Writer first = {fixture, fixture->game, fixture->slot};
    Writer second = {fixture, other, fixture->slot};
    GThread *thread = g_thread_new("writer", write_once, &second);
    write_once(&first);
    g_thread_join(thread);
    assert_stored(fixture, first.slot.id, first.game);
    assert_stored(fixture, second.slot.id, second.game);
    fixture->slot = first.slot;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/store/resume", Fixture, NULL, set_up, test_resume, tear_down);
  g_test_add("/store/damaged", Fixture, "{\"format\": \"pencilmark-ga", set_up,
             test_unreadable_file_is_set_aside, tear_down);
  g_test_add("/store/newer", Fixture, "{\"format\": \"pencilmark-game\", \"version\": 99}", set_up,
             test_unreadable_file_is_set_aside, tear_down);
  g_test_add("/store/two-writers", Fixture, NULL, set_up, test_two_writers_keep_both_games,
             tear_down);
  g_test_add("/store/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add("/store/read-only-folder", Fixture, NULL, set_up, test_read_only_folder, tear_down);
  g_test_add("/store/kills-while-saving", Fixture, NULL, set_up, test_kills_while_saving,
             tear_down);
  g_test_add("/store/set-aside-returns", Fixture, NULL, set_up,
             test_set_aside_file_returns_once_readable, tear_down);
  g_test_add("/store/leftovers", Fixture, NULL, set_up, test_only_old_broken_leftovers_are_removed,
             tear_down);
  g_test_add("/store/beyond-limits", Fixture, NULL, set_up, test_game_beyond_the_limits_is_refused,
             tear_down);
  g_test_add("/store/twins", Fixture, NULL, set_up, test_twins, tear_down);
  g_test_add("/store/same-moment", Fixture, NULL, set_up, test_writers_at_the_same_moment,
             tear_down);
  g_test_add("/store/discard", Fixture, NULL, set_up, test_discarding, tear_down);
  return g_test_run();
}
