#include "engine/library/duplicates.h"

#include <glib/gi18n-lib.h>

#include "engine/library/collection-store.h"

/* `first` has each distinct record with its index, and `found` a sentence for each index. */
static void look_in(const PmCollection *collection, GHashTable *first, char **found) {
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PmEntry *puzzle = collection->puzzles->pdata[i];
    gpointer value = NULL;
    if (!g_hash_table_steal_extended(first, puzzle->record, NULL, &value))
      continue;
    const guint index = GPOINTER_TO_UINT(value);
    found[index] = g_strdup_printf(_("Puzzle %1$u is also puzzle %2$u of “%3$s”"), index + 1,
                                   puzzle->place, collection->name);
  }
}

GPtrArray *pm_find_duplicates(const char *root, const GPtrArray *records, const PmLimit *limit) {
  g_autofree char **found = g_new0(char *, records->len);
  g_autoptr(GHashTable) first =
      g_hash_table_new(pm_collection_record_hash, pm_collection_records_equal);
  for (guint i = 0; i < records->len; i++) {
    gpointer earlier = NULL;
    if (g_hash_table_lookup_extended(first, records->pdata[i], NULL, &earlier))
      found[i] = g_strdup_printf(_("Puzzle %1$u repeats puzzle %2$u"), i + 1,
                                 GPOINTER_TO_UINT(earlier) + 1);
    else
      g_hash_table_insert(first, records->pdata[i], GUINT_TO_POINTER(i));
  }

  g_autoptr(GArray) ids = pm_folder_list(root, &pm_collections_folder, NULL);
  for (guint i = 0; i < ids->len && !pm_limit_reached(limit); i++) {
    /* Not by loading, which would set a damaged file aside before the catalogue can report it. */
    g_autofree char *path = pm_collections_path(root, g_array_index(ids, PmId, i).text);
    g_autoptr(PmCollection) collection = pm_collections_folder.read(path, NULL);
    if (collection)
      look_in(collection, first, found);
  }

  GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < records->len; i++)
    if (found[i])
      g_ptr_array_add(sentences, found[i]);
  return sentences;
}
