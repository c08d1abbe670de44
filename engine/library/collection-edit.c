#include "engine/library/collection-edit.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/stated-board.h"
#include "engine/library/bin.h"
#include "engine/library/collection-store.h"

static PmCollection *load_with(const char *root, const char *id, const PmEntry *puzzle,
                               guint *index, GError **error) {
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  if (!collection || pm_collection_find(collection, puzzle, index))
    return g_steal_pointer(&collection);
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                      _("The puzzle is no longer in the collection"));
  return NULL;
}

/* Numbers stay where they are, and so do the gaps to which deleted puzzles return. */
static void put_in_order(PmCollection *collection, const GPtrArray *order) {
  GPtrArray *puzzles = collection->puzzles;
  g_autofree guint *numbers = g_new(guint, puzzles->len);
  for (guint i = 0; i < puzzles->len; i++)
    numbers[i] = ((const PmEntry *)puzzles->pdata[i])->number;
  for (guint i = 0; i < puzzles->len; i++) {
    puzzles->pdata[i] = order->pdata[i];
    ((PmEntry *)puzzles->pdata[i])->number = numbers[i];
  }
  collection->is_book = true;
}

bool pm_collections_move(const char *root, const char *id, const PmEntry *puzzle, int places,
                         GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  guint from = 0;
  g_autoptr(PmCollection) collection = load_with(root, id, puzzle, &from, error);
  if (!collection)
    return false;
  g_autoptr(GPtrArray) order = g_ptr_array_new();
  g_ptr_array_extend(order, collection->puzzles, NULL, NULL);
  PmEntry *moved = g_ptr_array_remove_index(order, from);
  g_ptr_array_insert(order, (int)CLAMP((gint64)from + places, 0, order->len), moved);
  put_in_order(collection, order);
  return pm_collections_save(root, id, collection, error);
}

/* Copies of a puzzle that have one title too can stand in for each other. */
static gboolean are_interchangeable(gconstpointer one, gconstpointer other) {
  return pm_collection_records_equal(one, other) &&
         g_strcmp0(((const PmRecord *)one)->title, ((const PmRecord *)other)->title) == 0;
}

bool pm_collections_reorder(const char *root, const char *id, const GPtrArray *order,
                            GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  if (!collection)
    return false;
  const GPtrArray *puzzles = collection->puzzles;
  g_autoptr(GHashTable) unplaced = g_hash_table_new_full(
      pm_collection_record_hash, are_interchangeable, NULL, (GDestroyNotify)g_queue_free);
  for (guint i = 0; i < puzzles->len; i++) {
    PmEntry *puzzle = puzzles->pdata[i];
    if (!g_hash_table_contains(unplaced, puzzle->record))
      g_hash_table_insert(unplaced, puzzle->record, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(unplaced, puzzle->record), puzzle);
  }

  g_autoptr(GPtrArray) placed = g_ptr_array_new();
  for (guint i = 0; i < order->len + puzzles->len; i++) {
    const PmEntry *wanted = i < order->len ? order->pdata[i] : puzzles->pdata[i - order->len];
    GQueue *copies = g_hash_table_lookup(unplaced, wanted->record);
    if (copies && copies->length)
      g_ptr_array_add(placed, g_queue_pop_head(copies));
  }
  put_in_order(collection, placed);
  return pm_collections_save(root, id, collection, error);
}

bool pm_collections_retitle(const char *root, const char *id, const PmEntry *puzzle,
                            const char *title, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  guint index = 0;
  g_autoptr(PmCollection) collection = load_with(root, id, puzzle, &index, error);
  if (!collection)
    return false;
  pm_detail_set(&((PmEntry *)collection->puzzles->pdata[index])->record->title, title, -1);
  return pm_collections_save(root, id, collection, error);
}

bool pm_collections_replace(const char *root, const char *id, const PmEntry *puzzle,
                            const PmRecord *record, GPtrArray *binned, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  guint index = 0;
  g_autoptr(PmCollection) collection = load_with(root, id, puzzle, &index, error);
  if (!collection)
    return false;
  g_autoptr(GPtrArray) replaced = pm_entries_new();
  PmEntry *old = collection->puzzles->pdata[index];
  g_ptr_array_add(replaced, old);
  collection->puzzles->pdata[index] = pm_entry_new_puzzle(pm_record_copy(record), old->number);
  return pm_bin_save_without(root, id, collection, replaced, binned, error);
}

bool pm_collections_set_print_settings(const char *root, const char *id, const char *settings,
                                       GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  if (!collection || g_strcmp0(settings, collection->print_settings) == 0)
    return collection != NULL;
  collection->is_book = true;
  g_free(collection->print_settings);
  collection->print_settings = g_strdup(settings);
  return pm_collections_save(root, id, collection, error);
}
