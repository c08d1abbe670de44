#include "engine/library/collection-store.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

static gpointer read_collection(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = pm_disk_read(path, PM_COLLECTION_MAX_BYTES, error);
  return bytes ? pm_collection_read(bytes, NULL, error) : NULL;
}

const PmFolder pm_collections_folder = {"collections", PM_COLLECTION_EXTENSION, read_collection,
                                        (GDestroyNotify)pm_collection_free};

char *pm_collections_path(const char *root, const char *id) {
  return pm_folder_file(root, &pm_collections_folder, id);
}

PmCollection *pm_collections_load(const char *root, const char *id, GError **error) {
  return pm_folder_load(root, &pm_collections_folder, id, error);
}

char *pm_collections_dup_print_settings(const char *root, const char *id) {
  g_autofree char *path = pm_collections_path(root, id);
  g_autoptr(PmCollection) collection = read_collection(path, NULL);
  return collection ? g_steal_pointer(&collection->print_settings) : NULL;
}

static PmEntry *read_head(const char *path, GError **error) {
  g_autofree char *head = pm_disk_read_head(path, error);
  return head ? pm_collection_read_head(head, error) : NULL;
}

PmEntry *pm_collections_peek(const char *root, const char *id, GError **error) {
  g_autofree char *path = pm_collections_path(root, id);
  const guint64 stamp = pm_disk_stamp(path);
  g_autoptr(GError) cause = NULL;
  PmEntry *entry = read_head(path, &cause);
  if (!entry) {
    pm_disk_set_aside(path, cause, error);
    return NULL;
  }
  entry->id = pm_id_from(id);
  entry->stamp = stamp;
  return entry;
}

bool pm_collections_save(const char *root, const char *id, const PmCollection *collection,
                         GError **error) {
  g_autofree char *path = pm_collections_path(root, id);
  g_autoptr(GBytes) bytes = pm_collection_write(collection);
  if (g_bytes_get_size(bytes) <= PM_COLLECTION_MAX_BYTES)
    return pm_disk_write(path, bytes, error);
  g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("The collection would be too large"));
  return false;
}

/* Passes over `except`, which may be NULL, and leaves files that cannot be read for the catalogue
 * to report. */
static bool find_by_name(const char *root, const char *name, const char *except, PmId *id) {
  g_autoptr(GArray) ids = pm_folder_list(root, &pm_collections_folder, NULL);
  for (guint i = 0; i < ids->len; i++) {
    const PmId *each = &g_array_index(ids, PmId, i);
    g_autofree char *path = pm_collections_path(root, each->text);
    g_autoptr(PmEntry) entry = read_head(path, NULL);
    if (entry && g_str_equal(entry->name, name) && g_strcmp0(each->text, except) != 0) {
      *id = *each;
      return true;
    }
  }
  return false;
}

static guint append_missing(PmCollection *collection, const GPtrArray *records) {
  const guint before = collection->puzzles->len;
  g_autoptr(GHashTable) present =
      g_hash_table_new(pm_collection_record_hash, pm_collection_records_equal);
  for (guint i = 0; i < before; i++)
    g_hash_table_add(present, ((PmEntry *)collection->puzzles->pdata[i])->record);
  for (guint i = 0; i < records->len; i++)
    if (g_hash_table_add(present, records->pdata[i]))
      pm_collection_append(collection, records->pdata[i]);
  return collection->puzzles->len - before;
}

bool pm_collections_add(const char *root, const char *name, const GPtrArray *records, PmKept *kept,
                        GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collection_new(name);
  kept->id = pm_id_new();
  if (find_by_name(root, collection->name, NULL, &kept->id)) {
    pm_collection_free(collection);
    collection = pm_collections_load(root, kept->id.text, error);
  }
  if (!collection)
    return false;
  kept->added = append_missing(collection, records);
  return pm_collections_save(root, kept->id.text, collection, error);
}

static bool holds_all(const char *root, const char *id, const GPtrArray *records) {
  g_autofree char *path = pm_collections_path(root, id);
  g_autoptr(PmCollection) collection = read_collection(path, NULL);
  return collection && append_missing(collection, records) == 0;
}

static void set_numbered_name(PmCollection *collection, const char *name, int number) {
  /* Short enough that the number is never cut off. */
  g_autofree char *stem = g_utf8_substring(
      name, 0, MIN(g_utf8_strlen(name, -1), PM_COLLECTION_MAX_NAME - (glong)sizeof " (9999999)"));
  g_autofree char *numbered = g_strdup_printf("%s (%d)", stem, number);
  pm_collection_set_name(collection, numbered);
}

void pm_collections_make_name_unique(const char *root, const char *id, PmCollection *collection) {
  g_autofree char *name = g_strdup(collection->name);
  PmId other;
  for (int number = 2; find_by_name(root, collection->name, id, &other); number++)
    set_numbered_name(collection, name, number);
}

bool pm_collections_create(const char *root, const char *name, const GPtrArray *records,
                           PmKept *kept, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collection_new(name);
  for (int number = 2; find_by_name(root, collection->name, NULL, &kept->id); number++) {
    kept->added = 0;
    if (holds_all(root, kept->id.text, records))
      return true;
    set_numbered_name(collection, name, number);
  }
  for (guint i = 0; i < records->len; i++)
    pm_collection_append(collection, records->pdata[i]);
  *kept = (PmKept){pm_id_new(), records->len};
  return pm_collections_save(root, kept->id.text, collection, error);
}

bool pm_collections_rename(const char *root, const char *id, const char *name, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collections_load(root, id, error);
  if (!collection)
    return false;
  pm_collection_set_name(collection, name);
  PmId other;
  if (!find_by_name(root, collection->name, id, &other))
    return pm_collections_save(root, id, collection, error);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("There is already a collection named “%s”"),
              collection->name);
  return false;
}
