/* A collection that is ordered by hand, has puzzles replaced, and keeps its print settings. */
#include "engine/generate/substitute.h"
#include "engine/library/bin.h"
#include "engine/library/catalogue.h"
#include "engine/library/collection-edit.h"
#include "engine/library/export.h"
#include "engine/library/import.h"
#include "tests/library/helpers.h"

static PmRecord *lettered(char letter) {
  PmRecord *record = nearly_solved(letter, 4);
  record->title = g_strndup(&letter, 1);
  return record;
}

static PmId create(const char *name, const char *letters) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (; *letters; letters++)
    g_ptr_array_add(records, lettered(*letters));
  PmKept kept;
  g_assert_true(pm_collections_create(scratch_folder(), name, records, &kept, NULL));
  return kept.id;
}

static PmCollection *load(const PmId *id) {
  PmCollection *collection = pm_collections_load(scratch_folder(), id->text, NULL);
  g_assert_nonnull(collection);
  return collection;
}

/* Each one's place and title, as in "1a 2c". */
static void assert_listed(const GPtrArray *puzzles, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < puzzles->len; i++) {
    const PmEntry *puzzle = puzzles->pdata[i];
    g_string_append_printf(text, "%s%u%s", i ? " " : "", puzzle->place,
                           puzzle->record->title ? puzzle->record->title : "-");
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void assert_stored(const PmId *id, const char *expected) {
  g_autoptr(PmCollection) collection = load(id);
  assert_listed(collection->puzzles, expected);
}

static GPtrArray *pick(const GPtrArray *entries, const char *indexes) {
  GPtrArray *picked = pm_entries_new();
  for (; *indexes; indexes++)
    g_ptr_array_add(picked, pm_entry_ref(entries->pdata[*indexes - '0']));
  return picked;
}

static GPtrArray *bin_puzzles(const PmId *id, const PmCollection *listed, const char *indexes) {
  g_autoptr(GPtrArray) doomed = pick(listed->puzzles, indexes);
  GPtrArray *binned = pm_entries_new();
  g_assert_true(pm_bin_put(scratch_folder(), doomed, id->text, binned, NULL));
  return binned;
}

static void move(const PmId *id, const PmCollection *listed, guint index, int places) {
  g_assert_true(
      pm_collections_move(scratch_folder(), id->text, listed->puzzles->pdata[index], places, NULL));
}

static GPtrArray *list_bin(void) {
  g_autoptr(PmCatalogue) catalogue = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  GPtrArray *entries = pm_bin_list(scratch_folder(), catalogue->bin);
  g_assert_cmpuint(pm_bin_count(catalogue->bin), ==, entries->len);
  return entries;
}

/* All from one listing, as when keys are pressed faster than the list is loaded. */
static void test_moves_follow_the_puzzle(void) {
  const PmId id = create("Book", "abcde");
  g_autoptr(PmCollection) listed = load(&id);
  move(&id, listed, 0, 1);
  move(&id, listed, 0, 1);
  assert_stored(&id, "1b 2c 3a 4d 5e");
  move(&id, listed, 4, G_MININT);
  move(&id, listed, 1, G_MAXINT);
  assert_stored(&id, "1e 2c 3a 4d 5b");
  g_ptr_array_unref(bin_puzzles(&id, listed, "0"));
  assert_stored(&id, "1e 2c 3d 4b");
  g_autoptr(GError) error = NULL;
  g_assert_false(
      pm_collections_move(scratch_folder(), id.text, listed->puzzles->pdata[0], 1, &error));
  g_assert_nonnull(error);
}

static void test_only_a_book_closes_its_gaps(void) {
  const PmId id = create("Book", "abcd");
  g_autoptr(PmCollection) listed = load(&id);
  g_autoptr(GPtrArray) binned = bin_puzzles(&id, listed, "1");
  assert_stored(&id, "1a 3c 4d");
  move(&id, listed, 3, -1);
  assert_stored(&id, "1a 2d 3c");
  g_assert_true(pm_bin_restore(scratch_folder(), binned, NULL));
  assert_stored(&id, "1a 2b 3d 4c");
}

static void test_reordering_loses_and_doubles_nothing(void) {
  const PmId id = create("Book", "abacd");
  g_autoptr(PmCollection) listed = load(&id);
  g_autoptr(GPtrArray) order = pick(listed->puzzles, "30330");
  g_ptr_array_add(order, pm_entry_new_puzzle(lettered('z'), 2));
  g_assert_true(pm_collections_reorder(scratch_folder(), id.text, order, NULL));
  assert_stored(&id, "1c 2a 3a 4b 5d");
  g_assert_true(pm_collections_reorder(scratch_folder(), id.text, listed->puzzles, NULL));
  assert_stored(&id, "1a 2b 3a 4c 5d");
}

static void test_one_of_two_copies_is_renamed(void) {
  const PmId id = create("Book", "aba");
  g_autoptr(PmCollection) listed = load(&id);
  g_assert_true(
      pm_collections_retitle(scratch_folder(), id.text, listed->puzzles->pdata[2], "x\ty", NULL));
  g_assert_true(
      pm_collections_retitle(scratch_folder(), id.text, listed->puzzles->pdata[1], " ", NULL));
  assert_stored(&id, "1a 2- 3x y");
}

static void test_a_replaced_puzzle_waits_in_the_bin(void) {
  const PmId id = create("Book", "abc");
  g_autoptr(PmCollection) listed = load(&id);
  g_autoptr(PmRecord) record = lettered('z');
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_assert_true(pm_collections_replace(scratch_folder(), id.text, listed->puzzles->pdata[1], record,
                                       binned, NULL));
  assert_stored(&id, "1a 2z 3c");
  g_autoptr(GPtrArray) in_bin = list_bin();
  assert_listed(in_bin, "2b");
  g_assert_true(pm_bin_restore(scratch_folder(), in_bin, NULL));
  assert_stored(&id, "1a 2z 3c 4b");
}

static void test_puzzles_leave_the_bin_one_by_one(void) {
  const PmId id = create("Mine", "abcde");
  g_autoptr(PmCollection) listed = load(&id);
  g_ptr_array_unref(bin_puzzles(&id, listed, "0134"));
  g_autoptr(GPtrArray) in_bin = list_bin();
  assert_listed(in_bin, "1a 2b 4d 5e");
  g_assert_cmpstr(((PmEntry *)in_bin->pdata[0])->name, ==, "Mine");
  g_autoptr(GPtrArray) wanted = pick(in_bin, "20");
  g_autoptr(GPtrArray) unwanted = pick(in_bin, "1");
  g_assert_true(pm_bin_restore(scratch_folder(), wanted, NULL));
  g_assert_true(pm_bin_erase(scratch_folder(), unwanted, NULL));
  assert_stored(&id, "1a 3c 4d");
  g_autoptr(GPtrArray) left = list_bin();
  assert_listed(left, "5e");
  g_assert_true(pm_bin_erase(scratch_folder(), left, NULL));
  g_autoptr(PmCatalogue) catalogue = pm_catalogue_scan(scratch_folder(), NULL, NULL, NULL);
  g_assert_cmpuint(catalogue->bin->len, ==, 0);
}

static void test_print_settings_last(void) {
  g_autofree char *long_title = g_strnfill(20000, '%');
  g_autofree char *settings = g_strdup_printf("{\"title\":\t\"%s\"}\n", long_title);
  const PmId id = create("Book", "ab");
  g_assert_true(pm_collections_set_print_settings(scratch_folder(), id.text, settings, NULL));
  g_assert_true(pm_collections_rename(scratch_folder(), id.text, "Tome", NULL));
  g_autoptr(GPtrArray) whole = pm_entries_new();
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_ptr_array_add(whole, pm_collections_peek(scratch_folder(), id.text, NULL));
  g_assert_cmpstr(((PmEntry *)whole->pdata[0])->name, ==, "Tome");
  g_assert_true(pm_bin_put(scratch_folder(), whole, NULL, binned, NULL));
  g_assert_true(pm_bin_restore(scratch_folder(), binned, NULL));

  g_autoptr(PmCollection) restored = load(&id);
  g_autofree char *kept = pm_collections_dup_print_settings(scratch_folder(), id.text);
  g_autoptr(GBytes) exported = pm_export_collection(restored->puzzles, "Tome", kept);
  g_autofree char *path = g_build_filename(scratch_folder(), "exported", NULL);
  g_assert_true(pm_disk_write(path, exported, NULL));
  g_autofree char *elsewhere = g_build_filename(scratch_folder(), "elsewhere", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(PmImport) import = pm_import_new();
  pm_import_add_file(import, file);
  pm_import_run(import, elsewhere, NULL, NULL);
  g_autoptr(PmCollection) copy = pm_collections_load(elsewhere, import->collection.text, NULL);
  g_assert_cmpstr(copy->print_settings, ==, settings);
}

static void assert_duplicates(const char *letters, const char *expected) {
  g_autoptr(PmCollection) collection = pm_collection_new("Arrivals");
  for (; *letters; letters++) {
    g_autoptr(PmRecord) record = lettered(*letters);
    pm_collection_append(collection, record);
  }
  g_autoptr(GBytes) bytes = pm_collection_write(collection);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(PmImport) import = pm_import_new();
  pm_import_add_text(import, text);
  pm_import_run(import, scratch_folder(), NULL, NULL);
  g_assert_cmpuint(import->collected, ==, collection->puzzles->len);
  g_ptr_array_add(import->duplicates, NULL);
  g_autofree char *said = g_strjoinv("; ", (char **)import->duplicates->pdata);
  g_assert_cmpstr(said, ==, expected);
}

static void test_an_import_names_its_duplicates(void) {
  create("Mine", "abc");
  assert_duplicates("xy", "");
  assert_duplicates("dcdc", "Puzzle 2 is also puzzle 3 of “Mine”; Puzzle 3 repeats puzzle 1; "
                            "Puzzle 4 repeats puzzle 2");
}

static void test_a_substitute_is_like_its_puzzle(void) {
  PmRequest request = pm_request_new(PM_METHOD_GRADED);
  request.level = PM_LEVEL_MEDIUM;
  request.style = PM_STYLE_RUNS;
  request.variants = pm_variants_of(PM_VARIANT_X);
  request.seed = 1;
  g_autoptr(PmRecord) made = pm_request_run(&request, (PmGeneration){0}, NULL);
  g_autoptr(PmRecord) bare = pm_record_new(&made->puzzle);
  const PmRequest likes[] = {pm_request_like(made, PM_ANY_LEVEL, 7),
                             pm_request_like(bare, PM_LEVEL_MEDIUM, 7)};
  for (gsize i = 0; i < G_N_ELEMENTS(likes); i++) {
    g_assert_true(likes[i].level == PM_LEVEL_MEDIUM && likes[i].style == PM_STYLE_RUNS);
    g_assert_true(likes[i].variants.flags == PM_VARIANT_X && likes[i].seed == 7);
    g_assert_true(pm_request_check(&likes[i], NULL));
  }
  g_autoptr(PmRecord) classic = lettered('a');
  const PmRequest with_givens = pm_request_like(classic, PM_LEVEL_HARD, 7);
  g_assert_true(with_givens.method == PM_METHOD_CLASSIC && with_givens.level == PM_LEVEL_HARD);
  g_assert_true(pm_request_check(&with_givens, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/books/move", test_moves_follow_the_puzzle);
  g_test_add_func("/books/gaps", test_only_a_book_closes_its_gaps);
  g_test_add_func("/books/reorder", test_reordering_loses_and_doubles_nothing);
  g_test_add_func("/books/rename", test_one_of_two_copies_is_renamed);
  g_test_add_func("/books/replace", test_a_replaced_puzzle_waits_in_the_bin);
  g_test_add_func("/books/substitute", test_a_substitute_is_like_its_puzzle);
  g_test_add_func("/books/print-settings", test_print_settings_last);
  g_test_add_func("/bin/one-by-one", test_puzzles_leave_the_bin_one_by_one);
  g_test_add_func("/import/duplicates", test_an_import_names_its_duplicates);
  return g_test_run();
}
