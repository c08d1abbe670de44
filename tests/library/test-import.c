#include <string.h>

#include "engine/formats/reader.h"
#include "engine/library/export.h"
#include "engine/library/import.h"
#include "tests/library/helpers.h"

static GPtrArray *some_entries(guint first, guint count) {
  GPtrArray *entries = pm_entries_new();
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(entries, pm_entry_new_puzzle(nearly_solved(first + i, 4), i + 1));
  return entries;
}

static PmImport *import_file(const char *name, GBytes *bytes, const PmLimit *limit) {
  g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
  g_assert_true(pm_disk_write(path, bytes, NULL));
  g_autoptr(GFile) file = g_file_new_for_path(path);
  PmImport *import = pm_import_new();
  pm_import_add_file(import, file);
  pm_import_run(import, scratch_folder(), NULL, limit);
  return import;
}

static GBytes *lines_of(guint first, guint count) {
  g_autoptr(GPtrArray) entries = some_entries(first, count);
  PmLosses losses;
  return pm_export_text(entries, pm_writer_find("sdm"), &losses, NULL, NULL);
}

static void assert_holds(const PmImport *import, const char *name, const GPtrArray *entries) {
  g_autoptr(PmCollection) kept =
      pm_collections_load(scratch_folder(), import->collection.text, NULL);
  g_assert_nonnull(kept);
  g_assert_cmpstr(kept->name, ==, name);
  g_assert_cmpuint(kept->puzzles->len, ==, entries->len);
  for (guint i = 0; i < entries->len; i++) {
    const PmRecord *a = ((PmEntry *)kept->puzzles->pdata[i])->record;
    const PmRecord *b = ((PmEntry *)entries->pdata[i])->record;
    const PmGrid found = pm_position_candidates(&a->position, &a->puzzle);
    const PmGrid expected = pm_position_candidates(&b->position, &b->puzzle);
    g_assert_true(pm_grid_equal(&found, &expected));
  }
}

static void test_every_export_opens_again(void) {
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  g_autoptr(GPtrArray) entries = some_entries(0, 9);
  for (int i = 0; i < count; i++) {
    PmLosses losses;
    g_autoptr(GBytes) bytes = pm_export_text(entries, &writers[i], &losses, NULL, NULL);
    g_autoptr(PmImport) import = import_file(writers[i].id, bytes, NULL);
    assert_holds(import, writers[i].id, entries);
  }
  g_autoptr(GBytes) bytes = pm_export_collection(entries, "Its own name", NULL);
  g_autoptr(PmImport) import = import_file("file", bytes, NULL);
  assert_holds(import, "Its own name", entries);
}

static void test_losses_of_any_puzzle_are_told(void) {
  g_autoptr(GPtrArray) entries = some_entries(0, 3);
  ((PmEntry *)entries->pdata[1])->record->title = g_strdup("A title");
  PmLosses losses;
  g_bytes_unref(pm_export_text(entries, pm_writer_find("sdm"), &losses, NULL, NULL));
  g_assert_cmpint(losses, ==, PM_LOSS_DETAILS);
}

static void test_digits_alone_are_refused_for_candidates(void) {
  g_autoptr(GPtrArray) entries = some_entries(0, 2);
  ((PmEntry *)entries->pdata[1])->record->puzzle.givens = (PmValues){0};
  PmLosses losses;
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_export_text(entries, pm_writer_find("sdm"), &losses, NULL, &error));
  g_assert_nonnull(strstr(error->message, "blank board"));
}

static void test_export_with_ratings(void) {
  g_autoptr(GPtrArray) entries = some_entries(0, 3);
  ((PmEntry *)entries->pdata[1])->record->rating = g_strdup("fiendish");
  g_autoptr(PmGrades) grades = pm_grades_new(scratch_folder());
  const PmLimit spent = {.deadline = 1};
  guint unrated = 0;
  g_bytes_unref(pm_export_graded(entries, PM_EXPORT_CSV, grades, &spent, &unrated));
  g_assert_cmpuint(unrated, ==, 3);
  for (PmGradedForm form = PM_EXPORT_CSV; form <= PM_EXPORT_JSON; form++) {
    const bool csv = form == PM_EXPORT_CSV;
    g_autoptr(GBytes) bytes =
        pm_export_graded(entries, form, grades, csv ? NULL : &spent, &unrated);
    g_assert_cmpuint(unrated, ==, 0);
    g_assert_nonnull(strstr(g_bytes_get_data(bytes, NULL), "easy"));
    g_assert_null(strstr(g_bytes_get_data(bytes, NULL), "fiendish"));
    g_autoptr(PmImport) import = import_file(csv ? "csv" : "json", bytes, NULL);
    assert_holds(import, csv ? "csv" : "json", entries);
  }
}

static void test_namesakes(void) {
  g_autoptr(GBytes) bytes = lines_of(0, 3);
  g_autoptr(GBytes) other_bytes = lines_of(2, 3);
  g_autoptr(PmImport) first = import_file("set.sdm", bytes, NULL);
  g_autoptr(PmImport) again = import_file("set.sdm", bytes, NULL);
  g_autoptr(PmImport) other = import_file("set.sdm", other_bytes, NULL);
  g_assert_cmpstr(first->collection.text, ==, again->collection.text);
  g_autoptr(GPtrArray) entries = some_entries(2, 3);
  assert_holds(other, "set (2)", entries);
}

static void test_damaged_collection_gives_the_rest(void) {
  g_autoptr(GPtrArray) entries = some_entries(0, 3);
  g_autoptr(GBytes) whole = pm_export_collection(entries, "Cut", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) - 20);
  g_autoptr(PmImport) import = import_file("file", bytes, NULL);
  g_assert_true(import->collected == 2 && import->skipped == 1);
  g_assert_nonnull(strstr(import->remarks->pdata[0], "line 4"));
}

static void test_refusal_keeps_every_remark(void) {
  g_autofree char *line = g_strnfill(PM_CELLS - 1, '.');
  line[0] = '1';
  g_autofree char *text = g_strjoin("\n", line, line, NULL);
  g_autoptr(PmImport) import = pm_import_new();
  pm_import_add_text(import, text);
  pm_import_run(import, scratch_folder(), NULL, NULL);
  g_assert_true(import->refused == 1 && !import->puzzle && !import->collected);
  g_assert_nonnull(strstr(import->refusal, "Line 1"));
  g_assert_cmpuint(import->remarks->len, ==, 2);
  g_assert_nonnull(strstr(import->remarks->pdata[1], "Line 2"));
}

static void test_size_limit(void) {
  g_autofree char *text = g_strnfill(PM_MAX_READ_BYTES + 1, '\n');
  g_autoptr(PmImport) import = pm_import_new();
  pm_import_add_text(import, text);
  pm_import_run(import, scratch_folder(), NULL, NULL);
  g_assert_nonnull(strstr(import->refusal, "64 MiB"));
}

static void test_cancelled(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autoptr(GBytes) bytes = lines_of(0, 3);
  g_autoptr(PmImport) import = import_file("set.sdm", bytes, &(PmLimit){cancellable});
  g_autofree char *folder = pm_folder_path(scratch_folder(), &pm_collections_folder);
  g_assert_true(!import->collected && !pm_disk_stamp(folder));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/opens-again", test_every_export_opens_again);
  g_test_add_func("/export/losses", test_losses_of_any_puzzle_are_told);
  g_test_add_func("/export/blank-boards", test_digits_alone_are_refused_for_candidates);
  g_test_add_func("/export/ratings", test_export_with_ratings);
  g_test_add_func("/import/namesakes", test_namesakes);
  g_test_add_func("/import/damaged-collection", test_damaged_collection_gives_the_rest);
  g_test_add_func("/import/refusal", test_refusal_keeps_every_remark);
  g_test_add_func("/import/size-limit", test_size_limit);
  g_test_add_func("/import/cancelled", test_cancelled);
  return g_test_run();
}
