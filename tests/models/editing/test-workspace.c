/* release-1.keyfile holds settings as the first release wrote them. */
#include <glib/gstdio.h>

#include "tests/support/scratch.h"
#include "ui/common/settings.h"
#include "ui/editing/workspace.h"

static const char *const old_keys[][2] = {
    {"create", "sketch"}, {"layouts", "draft"}, {"layouts", "gallery"}};

typedef struct {
  const char *folder;
  char *root;
  PmRatings *ratings;
  PmWorkspace *workspace;
  int notices;
} Fixture;

static void settle(Fixture *f) {
  while (!pm_workspace_is_idle(f->workspace) && !pm_workspace_get_problem(f->workspace))
    g_main_context_iteration(NULL, TRUE);
}

static void increment(int *count) {
  ++*count;
}

/* Unlike settle(), it waits for the jobs of every file although one has failed. */
static void await_saving(Fixture *f) {
  int count = 0;
  g_signal_connect_swapped(f->workspace, "saving-changed", G_CALLBACK(increment), &count);
  while (!count)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(f->workspace, &count);
}

static void close_workspace(Fixture *f) {
  if (!f->workspace)
    return;
  pm_workspace_stop(f->workspace);
  g_object_add_weak_pointer(G_OBJECT(f->workspace), (gpointer *)&f->workspace);
  g_object_unref(f->workspace);
  while (f->workspace)
    g_main_context_iteration(NULL, TRUE);
}

static void reopen(Fixture *f) {
  close_workspace(f);
  f->workspace = pm_workspace_new(f->root, f->ratings);
  g_signal_connect_swapped(f->workspace, "notice", G_CALLBACK(increment), &f->notices);
}

static void restart(Fixture *f) {
  reopen(f);
  await_saving(f);
}

static void set_up(Fixture *f, gconstpointer unused) {
  f->folder = scratch_folder();
  f->root = g_build_filename(f->folder, "data", NULL);
  f->ratings = pm_ratings_new(f->folder, 1);
  for (gsize i = 0; i < G_N_ELEMENTS(old_keys); i++) {
    g_autoptr(GSettings) settings = pm_settings_new(old_keys[i][0]);
    g_settings_reset(settings, old_keys[i][1]);
  }
}

static void tear_down(Fixture *f, gconstpointer unused) {
  close_workspace(f);
  pm_ratings_stop(f->ratings);
  while (!pm_ratings_is_idle(f->ratings))
    g_main_context_iteration(NULL, TRUE);
  g_object_unref(f->ratings);
  g_free(f->root);
}

static void load_released_settings(void) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  const char *path = g_test_get_filename(G_TEST_DIST, "models/editing/release-1.keyfile", NULL);
  g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(old_keys); i++) {
    g_autoptr(GSettings) settings = pm_settings_new(old_keys[i][0]);
    g_autoptr(GVariant) unset = g_settings_get_default_value(settings, old_keys[i][1]);
    g_autofree char *group = g_strconcat("org/pencilmark/Pencilmark/", old_keys[i][0], NULL);
    g_autofree char *text = g_key_file_get_value(file, group, old_keys[i][1], NULL);
    g_autoptr(GVariant) value = g_variant_parse(g_variant_get_type(unset), text, NULL, NULL, NULL);
    g_assert_true(g_settings_set_value(settings, old_keys[i][1], value));
  }
}

static int count_old_keys(void) {
  int count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(old_keys); i++) {
    g_autoptr(GSettings) settings = pm_settings_new(old_keys[i][0]);
    g_autoptr(GVariant) value = g_settings_get_user_value(settings, old_keys[i][1]);
    count += value != NULL;
  }
  return count;
}

static const GArray *entries(Fixture *f) {
  return pm_gallery_get_entries(pm_workspace_get_gallery(f->workspace));
}

static const PmGalleryEntry *entry(Fixture *f, guint index) {
  g_assert_cmpuint(index, <, entries(f)->len);
  return &g_array_index(entries(f), PmGalleryEntry, index);
}

static const PmPuzzle *edited_puzzle(Fixture *f) {
  return pm_edit_state_puzzle(pm_puzzle_document_get_state(pm_workspace_get_editor(f->workspace)));
}

static void give(Fixture *f, int cell, int digit) {
  PmPuzzleDocument *document = pm_workspace_get_editor(f->workspace);
  PmEditState state = pm_edit_state_copy(pm_puzzle_document_get_state(document));
  pm_edit_state_toggle_given(&state, cell, digit);
  pm_puzzle_document_commit(document, state);
}

static void assert_released_work(Fixture *f) {
  g_autofree char *offered = pm_grid_to_line(&edited_puzzle(f)->offered);
  g_assert_true(g_str_has_prefix(offered, "123456789.234...891...5.7.9"));
  g_assert_true(g_str_has_suffix(offered, "..34..78."));
  g_assert_cmpint(edited_puzzle(f)->givens.cells[80], ==, 4);
  g_assert_cmpint(edited_puzzle(f)->variants.flags, ==, PM_VARIANT_X);

  const PmEditState *board = pm_puzzle_document_get_state(pm_workspace_get_layout(f->workspace));
  g_autofree char *givens = pm_values_to_line(&board->record->puzzle.givens);
  g_assert_cmpstr(
      givens, ==,
      "6....24...8.1....9....3..7...3......7....4.1..2.6.95..1...5..3..4...8.....97....6");
  g_assert_cmpstr(pm_arrangement_id(board->layout.arrangements[4]), ==, "231");
  g_assert_cmpuint(board->locked, ==, 1 << 4);
  const PmCellSet blank = pm_cells_of(pm_cell_at(3, 4));
  g_assert_cmpmem(&board->blank, sizeof blank, &blank, sizeof blank);

  g_assert_cmpuint(entries(f)->len, ==, 3);
  g_assert_cmpstr(entry(f, 0)->state.record->title, ==, "Easter Monster");
  g_assert_cmpstr(entry(f, 0)->state.record->author, ==, "JPF");
  g_assert_cmpint(entry(f, 0)->n_anomalies, ==, 2);
  g_autofree char *rating = pm_rating_to_string(&entry(f, 0)->rating);
  g_assert_cmpstr(rating, ==, "11.6/11.6/10.8");
  g_assert_cmpuint(entry(f, 1)->state.locked, ==, 1 << 4);
  g_assert_true(pm_puzzle_equal(&entry(f, 2)->state.record->puzzle, &board->record->puzzle));
}

static void test_migration(Fixture *f, gconstpointer unused) {
  load_released_settings();
  restart(f);
  assert_released_work(f);
  g_assert_cmpint(count_old_keys(), ==, 0);
  restart(f);
  assert_released_work(f);
}

static void test_failed_migration(Fixture *f, gconstpointer unused) {
  load_released_settings();
  g_assert_true(g_file_set_contents(f->root, "A file where the folder should be", -1, NULL));
  restart(f);
  assert_released_work(f);
  g_assert_nonnull(pm_workspace_get_problem(f->workspace));
  g_assert_false(pm_workspace_is_idle(f->workspace));
  g_assert_cmpint(count_old_keys(), ==, 3);

  g_assert_no_errno(g_remove(f->root));
  while (!pm_workspace_is_idle(f->workspace)) /* It tries again by itself. */
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(count_old_keys(), ==, 0);
  restart(f);
  assert_released_work(f);
}

static void test_settings_beside_files(Fixture *f, gconstpointer unused) {
  load_released_settings();
  restart(f);
  give(f, 0, 7);
  close_workspace(f);
  load_released_settings();
  restart(f);
  g_assert_cmpint(edited_puzzle(f)->givens.cells[0], ==, 7);
  g_assert_cmpuint(entries(f)->len, ==, 3);
  g_assert_cmpint(count_old_keys(), ==, 2);
}

static void test_last_change_is_written(Fixture *f, gconstpointer unused) {
  reopen(f);
  for (int cell = 0; cell < 5; cell++)
    give(f, cell, 1);
  restart(f);
  g_assert_cmpint(pm_values_count(&edited_puzzle(f)->givens), ==, 5);
}

static char *write_editor_file(Fixture *f, const char *text) {
  char *path = g_build_filename(f->root, "editor.json", NULL);
  g_assert_no_errno(g_mkdir_with_parents(f->root, 0700));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

static void test_damaged_file(Fixture *f, gconstpointer unused) {
  g_free(
      write_editor_file(f, "{\"format\": \"pencilmark-editor\", \"version\": 1, \"state\": {}}"));
  restart(f);
  g_assert_cmpint(f->notices, ==, 1);
  g_autoptr(GDir) folder = g_dir_open(f->root, 0, NULL);
  g_assert_true(g_str_has_prefix(g_dir_read_name(folder), "editor.json.set-aside"));
  give(f, 0, 7);
  settle(f);
  restart(f);
  g_assert_cmpint(edited_puzzle(f)->givens.cells[0], ==, 7);
}

static void test_newer_file(Fixture *f, gconstpointer unused) {
  const char *newer = "{\"format\": \"pencilmark-editor\", \"version\": 2}";
  g_autofree char *path = write_editor_file(f, newer), *after = NULL;
  restart(f);
  g_assert_true(pm_workspace_is_idle(f->workspace));
  give(f, 0, 7);
  settle(f);
  g_assert_nonnull(pm_workspace_get_problem(f->workspace));
  g_assert_cmpint(f->notices, ==, 1);
  g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
  g_assert_cmpstr(after, ==, newer);
}

static void test_gallery_rates_and_sorts(Fixture *f, gconstpointer unused) {
  load_released_settings();
  restart(f);
  PmGallery *gallery = pm_workspace_get_gallery(f->workspace);
  g_autoptr(GArray) taken = pm_gallery_take_entries(gallery);
  g_assert_cmpuint(entries(f)->len, ==, 0);
  pm_gallery_add(gallery, &g_array_index(taken, PmGalleryEntry, 2).state);
  pm_gallery_add_entries(gallery, taken);
  g_assert_cmpuint(entries(f)->len, ==, 3);
  g_assert_cmpint(entry(f, 0)->rating.er, ==, 0);
  while (!entry(f, 0)->rating.er)
    g_main_context_iteration(NULL, TRUE);
  restart(f);
  g_assert_cmpint(entry(f, 2)->rating.er, ==, 15);
  g_assert_cmpint(entry(f, 2)->n_anomalies, ==, 1);
}

static void test_full_gallery(Fixture *f, gconstpointer unused) {
  restart(f);
  g_autoptr(GArray) many = pm_gallery_entries_new();
  for (int i = 0; i < PM_GALLERY_CAPACITY; i++) {
    PmGalleryEntry each = {pm_edit_state_new(PM_STANDARD_RULES), {.er = 12 + i / 2}};
    pm_edit_state_toggle_given(&each.state, i / 9, i % 9 + 1);
    g_array_append_val(many, each);
  }
  pm_gallery_add_entries(pm_workspace_get_gallery(f->workspace), many);
  restart(f);
  g_assert_cmpuint(entries(f)->len, ==, PM_GALLERY_CAPACITY);

  PmPuzzleDocument *board = pm_workspace_get_layout(f->workspace);
  pm_puzzle_document_run(board, &(PmEdit){PM_EDIT_FILL_LAYOUT, 1, 2}, NULL);
  while (pm_puzzle_document_is_busy(board))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(entries(f)->len, ==, PM_GALLERY_CAPACITY);
  g_assert_cmpint(pm_values_count(&entry(f, 0)->state.record->puzzle.givens), >, 16);
  g_assert_cmpint(entry(f, PM_GALLERY_CAPACITY - 2)->rating.er, ==, 13);
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* Set here, so that a run by hand never resets real settings. */
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_autofree char *schemas = g_test_build_filename(G_TEST_BUILT, "../../data", NULL);
  g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  add("/workspace/migration", test_migration);
  add("/workspace/failed-migration", test_failed_migration);
  add("/workspace/settings-beside-files", test_settings_beside_files);
  add("/workspace/last-change-is-written", test_last_change_is_written);
  add("/workspace/damaged-file", test_damaged_file);
  add("/workspace/newer-file", test_newer_file);
  add("/workspace/gallery-rates-and-sorts", test_gallery_rates_and_sorts);
  add("/workspace/full-gallery", test_full_gallery);
  return g_test_run();
}
