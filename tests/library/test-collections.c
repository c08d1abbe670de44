#include <glib/gstdio.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/formats/reader.h"
#include "engine/library/bin.h"
#include "tests/library/helpers.h"

static GBytes *load_fixture(void) {
  GBytes *bytes = pm_disk_read(
      g_test_get_filename(G_TEST_DIST, "library", "version-1.pencilmarks", NULL), G_MAXSIZE, NULL);
  g_assert_nonnull(bytes);
  return bytes;
}

static void test_version_1(void) {
  g_autoptr(GBytes) bytes = load_fixture();
  g_autoptr(PmCollection) collection = pm_collection_read(bytes, NULL, NULL);
  g_assert_cmpstr(collection->name, ==, "Café\tlist");
  g_assert_cmpuint(collection->last_number, ==, 5);
  assert_numbers(collection->puzzles, "2 4");

  const PmRecord *full = ((PmEntry *)collection->puzzles->pdata[0])->record;
  g_assert_cmpint(full->puzzle.variants.flags, ==, PM_VARIANT_X | PM_VARIANT_WINDOKU);
  g_assert_true(full->rules_stated);
  g_assert_cmpint(pm_grid_count(&full->puzzle.offered), ==, PM_CANDIDATES - 1);
  g_assert_cmpint(full->puzzle.givens.cells[80], ==, 9);
  g_assert_cmpint(full->position.placed.cells[1], ==, 5);
  g_assert_cmpint(full->position.struck.cells[2], ==, pm_digit_bit(1) | pm_digit_bit(7));
  g_assert_cmpstr(full->title, ==, "Every field, 100%\nof them");
  g_assert_cmpstr(full->author, ==, "Pencilmark");
  g_assert_cmpstr(full->rating, ==, "2.3/1.2/1.2");
  g_assert_cmpstr(full->origin.method, ==, "eliminate");
  g_assert_true(full->origin.version == 1 && full->origin.seed == G_MAXUINT64);
  g_assert_cmpuint(full->origin.index, ==, 3);
  const PmRecord *bare = ((PmEntry *)collection->puzzles->pdata[1])->record;
  g_assert_true(pm_puzzle_is_classic(&bare->puzzle) && !bare->rules_stated && !bare->title);

  g_autoptr(GBytes) again = pm_collection_write(collection);
  g_assert_true(g_bytes_equal(again, bytes));
}

static void test_a_request_needs_version_2(void) {
  static const char head[] = "pencilmark-collection\t2\t";
  static const char request[] = "--method eliminate --min-size 3 --seed 1 --skip 3";
  g_autoptr(GBytes) old = load_fixture();
  g_autoptr(PmCollection) collection = pm_collection_read(old, NULL, NULL);
  ((PmEntry *)collection->puzzles->pdata[0])->record->origin.request = g_strdup(request);
  g_autoptr(GBytes) bytes = pm_collection_write(collection);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), strlen(head), head, strlen(head));
  g_autoptr(PmCollection) read = pm_collection_read(bytes, NULL, NULL);
  g_assert_cmpstr(((PmEntry *)read->puzzles->pdata[0])->record->origin.request, ==, request);
  g_assert_null(((PmEntry *)read->puzzles->pdata[1])->record->origin.request);
}

static void test_the_text_reader_knows_collections(void) {
  g_autoptr(GBytes) bytes = load_fixture();
  g_autoptr(PmCollection) collection = pm_collection_read(bytes, NULL, NULL);
  g_autoptr(PmReading) reading = pm_read_bytes(bytes, PM_STANDARD_RULES, NULL, NULL);
  g_assert_cmpuint(reading->records->len, ==, 2);
  g_assert_cmpuint(reading->remarks->len, ==, 0);
  for (guint i = 0; i < 2; i++) {
    const PmRecord *stored = ((PmEntry *)collection->puzzles->pdata[i])->record;
    const PmRecord *read = reading->records->pdata[i];
    g_assert_true(pm_puzzle_equal(&read->puzzle, &stored->puzzle));
    g_assert_true(pm_position_equal(&read->position, &stored->position));
  }
  g_assert_cmpstr(((PmRecord *)reading->records->pdata[0])->title, ==, "Every field, 100% of them");

  g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) - 8);
  g_autoptr(PmReading) part = pm_read_bytes(cut, PM_STANDARD_RULES, NULL, NULL);
  g_assert_true(part->records->len == 1 && part->remarks->len == 1);

  g_autoptr(GString) edited =
      g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  g_string_replace(edited, "\n2\t", "\ntwo\t", 1);
  g_string_replace(edited, "\n", "  \n", 0);
  g_autoptr(GBytes) typed = g_bytes_new(edited->str, edited->len);
  g_autoptr(PmReading) rest = pm_read_bytes(typed, PM_STANDARD_RULES, NULL, NULL);
  g_assert_true(rest->records->len == 1 && rest->remarks->len == 1);
}

static void test_an_imported_position_must_fit(void) {
  PmPuzzle puzzle = {.offered = pm_grid_full()};
  puzzle.offered.cells[0] = pm_digit_bit(1) | pm_digit_bit(2);
  g_autoptr(PmRecord) record = pm_record_new(&puzzle);
  record->position.placed.cells[0] = 3;
  g_autoptr(PmCollection) collection = pm_collection_new("Misfit");
  pm_collection_append(collection, record);
  g_autoptr(GBytes) bytes = pm_collection_write(collection);
  g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(PmCollection) imported = pm_collection_read(bytes, remarks, NULL);
  g_assert_true(imported->puzzles->len == 0 && remarks->len == 1);
}

static void test_every_truncation_is_refused(void) {
  g_autoptr(GBytes) bytes = load_fixture();
  for (gsize length = 0; length < g_bytes_get_size(bytes); length++) {
    g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(bytes, NULL), length);
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_collection_read(part, NULL, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
  }
}

/* Whatever is accepted must also survive being written and read again. */
static void test_damage_to_each_byte(void) {
  g_autoptr(GBytes) bytes = load_fixture();
  const gsize size = g_bytes_get_size(bytes);
  for (gsize at = 0; at < size; at++) {
    char *text = g_memdup2(g_bytes_get_data(bytes, NULL), size);
    text[at] = "\t\n%0\xff"[at % 6];
    g_autoptr(GBytes) damaged = g_bytes_new_take(text, size);
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(PmCollection) salvaged = pm_collection_read(damaged, remarks, NULL);
    if (!salvaged)
      continue;
    g_assert_true(salvaged->puzzles->len == 2 || remarks->len);
    g_autoptr(GBytes) written = pm_collection_write(salvaged);
    g_autoptr(PmCollection) again = pm_collection_read(written, NULL, NULL);
    g_assert_cmpuint(again->puzzles->len, ==, salvaged->puzzles->len);
  }
}

static PmId keep(const char *name, guint first, guint count, guint expected) {
  g_autoptr(GPtrArray) records = some_records(first, count);
  PmKept kept;
  g_assert_true(pm_collections_add(scratch_folder(), name, records, &kept, NULL));
  g_assert_cmpuint(kept.added, ==, expected);
  return kept.id;
}

static void test_adding_leaves_out_what_is_there(void) {
  g_autofree char *long_name = g_strnfill(PM_COLLECTION_MAX_NAME * 100, '%');
  const PmId id = keep(long_name, 0, 3, 3);
  keep(long_name, 2, 3, 2);
  keep("Another", 0, 1, 1);
  assert_stored_numbers(&id, "1 2 3 4 5");
  g_assert_true(pm_collections_rename(scratch_folder(), id.text, "Short", NULL));
  keep("Short", 0, 5, 0);
}

static void test_unreadable_file_is_set_aside(gconstpointer contents) {
  const PmId id = keep("Mine", 0, 1, 1);
  g_autofree char *path = pm_collections_path(scratch_folder(), id.text);
  g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_collections_load(scratch_folder(), id.text, &error));
  const int code = strstr(contents, "99") ? PM_ERROR_TOO_NEW : PM_ERROR_INVALID;
  g_assert_error(error, PM_ERROR, code);

  pm_folder_tidy(scratch_folder(), &pm_collections_folder);
  g_autofree char *folder = pm_folder_path(scratch_folder(), &pm_collections_folder);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autofree char *aside = g_build_filename(folder, g_dir_read_name(listing), NULL);
  g_autofree char *kept = NULL;
  g_assert_true(strcmp(aside, path) != 0 && strstr(error->message, aside));
  g_assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
  g_assert_cmpstr(kept, ==, contents);
}

/* Deletes the puzzles at two indexes, and returns what would undo it. */
static GPtrArray *delete_two(const PmId *id, guint first, guint second) {
  g_autoptr(PmCollection) collection = pm_collections_load(scratch_folder(), id->text, NULL);
  g_autoptr(GPtrArray) doomed = g_ptr_array_new();
  g_ptr_array_add(doomed, collection->puzzles->pdata[first]);
  g_ptr_array_add(doomed, collection->puzzles->pdata[second]);
  GPtrArray *binned = pm_entries_new();
  g_assert_true(pm_bin_put(scratch_folder(), doomed, id->text, binned, NULL));
  return binned;
}

static void test_deleted_puzzles_return_to_their_places(void) {
  const PmId id = keep("Mine", 0, 5, 5);
  g_autoptr(GPtrArray) binned = delete_two(&id, 1, 4);
  keep("Mine", 10, 1, 1);
  assert_stored_numbers(&id, "1 3 4 6");
  g_assert_true(pm_bin_restore(scratch_folder(), binned, NULL));
  assert_stored_numbers(&id, "1 2 3 4 5 6");
  g_assert_false(pm_bin_restore(scratch_folder(), binned, NULL));
}

static void test_puzzles_outlive_their_collection(void) {
  const PmId id = keep("Mine", 0, 5, 5);
  g_autoptr(GPtrArray) puzzles = delete_two(&id, 0, 2);
  g_autoptr(GPtrArray) whole = pm_entries_new();
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_ptr_array_add(whole, pm_collections_peek(scratch_folder(), id.text, NULL));
  g_assert_true(pm_bin_put(scratch_folder(), whole, NULL, binned, NULL));
  g_assert_true(pm_bin_erase(scratch_folder(), binned, NULL));
  g_assert_false(pm_bin_restore(scratch_folder(), binned, NULL));

  g_assert_true(pm_bin_restore(scratch_folder(), puzzles, NULL));
  const PmId heir = keep("Mine", 0, 1, 0);
  assert_stored_numbers(&heir, "1 3");
}

static void test_a_collection_returns_before_its_puzzles(void) {
  const PmId id = keep("Mine", 0, 5, 5);
  g_autoptr(GPtrArray) binned = delete_two(&id, 0, 2);
  g_autoptr(GPtrArray) whole = pm_entries_new();
  g_ptr_array_add(whole, pm_collections_peek(scratch_folder(), id.text, NULL));
  g_assert_true(pm_bin_put(scratch_folder(), whole, NULL, binned, NULL));
  g_assert_true(pm_bin_restore(scratch_folder(), binned, NULL));
  assert_stored_numbers(&id, "1 2 3 4 5");
}

static GPtrArray *delete_whole(const PmId *id) {
  g_autoptr(GPtrArray) whole = pm_entries_new();
  g_ptr_array_add(whole, pm_collections_peek(scratch_folder(), id->text, NULL));
  GPtrArray *binned = pm_entries_new();
  g_assert_true(pm_bin_put(scratch_folder(), whole, NULL, binned, NULL));
  return binned;
}

static void restore(const GPtrArray *binned) {
  g_assert_true(pm_bin_restore(scratch_folder(), binned, NULL));
}

static guint count_collections(void) {
  g_autoptr(GArray) ids = pm_folder_list(scratch_folder(), &pm_collections_folder, NULL);
  return ids->len;
}

static void test_pieces_join_in_any_order(void) {
  const PmId id = keep("Mine", 0, 6, 6);
  for (int order = 0; order < 6; order++) {
    GPtrArray *pieces[3];
    pieces[0] = delete_two(&id, 0, 2);
    pieces[1] = delete_two(&id, 1, 3);
    pieces[2] = delete_whole(&id);
    for (int i = 0; i < 3; i++) {
      g_autoptr(GPtrArray) piece = pieces[(order + (order < 3 ? i : 2 * i)) % 3];
      restore(piece);
      g_assert_cmpuint(count_collections(), ==, 1);
    }
    assert_stored_numbers(&id, "1 2 3 4 5 6");
  }
}

static void test_a_piece_deleted_again_still_joins(void) {
  const PmId id = keep("Mine", 0, 4, 4);
  g_autoptr(GPtrArray) puzzles = delete_two(&id, 0, 2);
  g_autoptr(GPtrArray) rest = delete_whole(&id);
  restore(puzzles);
  g_autoptr(GPtrArray) again = delete_whole(&id);
  restore(rest);
  restore(again);
  g_assert_cmpuint(count_collections(), ==, 1);
  assert_stored_numbers(&id, "1 2 3 4");
}

static void test_a_number_given_out_twice_loses_no_puzzle(void) {
  const PmId id = keep("Mine", 0, 3, 3);
  g_autoptr(GPtrArray) puzzles = delete_two(&id, 0, 1);
  keep("Mine", 10, 1, 1);
  g_autoptr(GPtrArray) rest = delete_whole(&id);
  restore(puzzles);
  keep("Mine", 20, 1, 1);
  restore(rest);
  assert_stored_numbers(&id, "1 2 3 4 5");
  keep("Mine", 10, 1, 0);
  keep("Mine", 20, 1, 0);
}

static void test_names_stay_unique(void) {
  const PmId old = keep("Mine", 0, 2, 2);
  g_autoptr(GPtrArray) binned = delete_whole(&old);
  keep("Mine", 10, 1, 1);
  restore(binned);
  g_assert_false(pm_collections_rename(scratch_folder(), old.text, "Mine", NULL));
  g_autoptr(PmEntry) restored = pm_collections_peek(scratch_folder(), old.text, NULL);
  g_assert_cmpstr(restored->name, ==, "Mine (2)");
  g_assert_true(pm_collections_rename(scratch_folder(), old.text, "Mine (2)", NULL));
}

static void test_nothing_is_deleted_if_the_bin_fails(void) {
  const PmId id = keep("Mine", 0, 2, 2);
  g_autofree char *bin = pm_bin_root(scratch_folder());
  g_assert_true(g_file_set_contents(bin, "A file in the way", -1, NULL));
  g_autoptr(PmCollection) collection = pm_collections_load(scratch_folder(), id.text, NULL);
  g_autoptr(GPtrArray) binned = pm_entries_new();
  g_assert_false(pm_bin_put(scratch_folder(), collection->puzzles, id.text, binned, NULL));
  assert_stored_numbers(&id, "1 2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/collections/version-1", test_version_1);
  g_test_add_func("/collections/as-text", test_the_text_reader_knows_collections);
  g_test_add_func("/collections/misfit", test_an_imported_position_must_fit);
  g_test_add_func("/collections/truncation", test_every_truncation_is_refused);
  g_test_add_func("/collections/damage", test_damage_to_each_byte);
  g_test_add_func("/collections/add", test_adding_leaves_out_what_is_there);
  g_test_add_func("/collections/version-2", test_a_request_needs_version_2);
  g_test_add_data_func("/collections/damaged", "pencilmark-collection\t1\t1\t1\t\tMine\n",
                       test_unreadable_file_is_set_aside);
  g_test_add_data_func("/collections/newer", "pencilmark-collection\t99\n",
                       test_unreadable_file_is_set_aside);
  g_test_add_func("/bin/collection-first", test_a_collection_returns_before_its_puzzles);
  g_test_add_func("/bin/puzzles-return", test_deleted_puzzles_return_to_their_places);
  g_test_add_func("/bin/orphans", test_puzzles_outlive_their_collection);
  g_test_add_func("/bin/failure", test_nothing_is_deleted_if_the_bin_fails);
  g_test_add_func("/bin/any-order", test_pieces_join_in_any_order);
  g_test_add_func("/bin/deleted-again", test_a_piece_deleted_again_still_joins);
  g_test_add_func("/bin/number-twice", test_a_number_given_out_twice_loses_no_puzzle);
  g_test_add_func("/bin/unique-names", test_names_stay_unique);
  return g_test_run();
}
