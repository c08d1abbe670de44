#include "engine/library/bin.h"

#include "engine/game/store.h"
#include "engine/library/collection-store.h"

char *pm_bin_root(const char *root) {
  return g_build_filename(root, "bin", NULL);
}

static char *path_of(const char *root, PmEntryKind kind, const PmId *id) {
  return kind == PM_ENTRY_GAME ? pm_store_path(root, id->text)
                               : pm_collections_path(root, id->text);
}

static PmFolderLock lock_for(const char *root, PmEntryKind kind) {
  g_autofree char *folder =
      kind == PM_ENTRY_GAME ? pm_store_games_folder(root) : pm_collections_folder(root);
  return pm_disk_lock(folder);
}

/* The file takes a new id rather than replace another. */
static bool move(const char *from, const char *to, PmEntryKind kind, PmId *id, GError **error) {
  g_autofree char *path = path_of(from, kind, id);
  g_autofree char *usual = path_of(to, kind, id);
  if (pm_disk_stamp(usual))
    *id = pm_id_new();
  g_autofree char *target = path_of(to, kind, id);
  return pm_disk_move(path, target, error);
}

static void note_binned(GPtrArray *binned, PmEntryKind kind, const PmId *id) {
  PmEntry *entry = pm_entry_new(kind);
  entry->id = *id;
  g_ptr_array_add(binned, entry);
}

static bool put_puzzles(const char *root, const GPtrArray *entries, const char *parent,
                        GPtrArray *binned, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = lock_for(root, PM_ENTRY_COLLECTION);
  g_autoptr(PmCollection) whole = pm_collections_load(root, parent, error);
  if (!whole)
    return false;
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add(numbers, GUINT_TO_POINTER(((PmEntry *)entries->pdata[i])->number));

  g_autoptr(PmCollection) part = pm_collection_new(whole->name);
  part->part_of = pm_id_from(parent);
  part->last_number = whole->last_number;
  g_autoptr(GPtrArray) all = whole->puzzles;
  whole->puzzles = pm_entries_new();
  for (guint i = 0; i < all->len; i++) {
    PmEntry *entry = all->pdata[i];
    const bool goes = g_hash_table_contains(numbers, GUINT_TO_POINTER(entry->number));
    g_ptr_array_add(goes ? part->puzzles : whole->puzzles, pm_entry_ref(entry));
  }

  if (!part->puzzles->len)
    return true;

  /* The bin comes first, so that a crash leaves the puzzles in both places and not in neither. */
  g_autofree char *bin = pm_bin_root(root);
  const PmId id = pm_id_new();
  if (!pm_collections_save(bin, id.text, part, error))
    return false;
  if (!pm_collections_save(root, parent, whole, error)) {
    g_autofree char *path = pm_collections_path(bin, id.text);
    pm_disk_remove(path, NULL);
    return false;
  }
  note_binned(binned, PM_ENTRY_COLLECTION, &id);
  return true;
}

bool pm_bin_put(const char *root, const GPtrArray *entries, const char *parent, GPtrArray *binned,
                GError **error) {
  if (parent)
    return put_puzzles(root, entries, parent, binned, error);
  g_autofree char *bin = pm_bin_root(root);
  for (guint i = 0; i < entries->len; i++) {
    const PmEntry *entry = entries->pdata[i];
    G_GNUC_UNUSED g_auto(PmFolderLock) lock = lock_for(root, entry->kind);
    PmId id = entry->id;
    g_autofree char *path = path_of(root, entry->kind, &id);
    if (!pm_disk_stamp(path))
      continue;
    if (!move(root, bin, entry->kind, &id, error))
      return false;
    note_binned(binned, entry->kind, &id);
  }
  return true;
}

static guint number_at(const GPtrArray *puzzles, guint index) {
  return index < puzzles->len ? ((const PmEntry *)puzzles->pdata[index])->number : G_MAXUINT;
}

/* A number that is in both is one puzzle, left there by a crash. */
static void merge(PmCollection *whole, const PmCollection *part) {
  g_autoptr(GPtrArray) rest = whole->puzzles;
  whole->puzzles = pm_entries_new();
  whole->last_number = MAX(whole->last_number, part->last_number);
  for (guint i = 0, j = 0; i < rest->len || j < part->puzzles->len;) {
    const guint ours = number_at(rest, i);
    const guint theirs = number_at(part->puzzles, j);
    g_ptr_array_add(whole->puzzles,
                    pm_entry_ref(ours <= theirs ? rest->pdata[i] : part->puzzles->pdata[j]));
    i += ours <= theirs;
    j += theirs <= ours;
  }
}

static bool restore_puzzles(const char *root, const char *bin, const PmId *id, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = lock_for(root, PM_ENTRY_COLLECTION);
  g_autoptr(PmCollection) part = pm_collections_load(bin, id->text, error);
  if (!part)
    return false;
  g_autofree char *parent = pm_collections_path(root, part->part_of.text);
  const bool orphaned = !pm_disk_stamp(parent);
  const PmId home = orphaned ? pm_id_new() : part->part_of;
  g_autoptr(PmCollection) whole =
      orphaned ? pm_collection_new(part->name) : pm_collections_load(root, home.text, error);
  if (!whole)
    return false;
  merge(whole, part);
  g_autofree char *path = pm_collections_path(bin, id->text);
  return pm_collections_save(root, home.text, whole, error) && pm_disk_remove(path, error);
}

static bool is_part(const char *bin, const PmEntry *entry) {
  g_autoptr(PmCollection) collection =
      entry->kind == PM_ENTRY_GAME ? NULL : pm_collections_load(bin, entry->id.text, NULL);
  return collection && *collection->part_of.text;
}

/* Deleted puzzles come last, since their collection may be among the rest. */
bool pm_bin_restore(const char *root, const GPtrArray *binned, GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(PmId));
  for (guint i = 0; i < binned->len; i++) {
    const PmEntry *entry = binned->pdata[i];
    G_GNUC_UNUSED g_auto(PmFolderLock) lock = lock_for(root, entry->kind);
    PmId id = entry->id;
    if (is_part(bin, entry))
      g_array_append_val(parts, id);
    else if (!move(bin, root, entry->kind, &id, error))
      return false;
  }
  for (guint i = 0; i < parts->len; i++)
    if (!restore_puzzles(root, bin, &g_array_index(parts, PmId, i), error))
      return false;
  return true;
}

bool pm_bin_erase(const char *root, const GPtrArray *binned, GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  for (guint i = 0; i < binned->len; i++) {
    const PmEntry *entry = binned->pdata[i];
    g_autofree char *path = path_of(bin, entry->kind, &entry->id);
    if (!pm_disk_remove(path, error))
      return false;
  }
  return true;
}
