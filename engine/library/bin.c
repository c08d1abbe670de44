#include "engine/library/bin.h"

#include "engine/game/store.h"
#include "engine/library/collection-store.h"

char *pm_bin_root(const char *root) {
  return g_build_filename(root, "bin", NULL);
}

static const PmFolder *folder_of(PmEntryKind kind) {
  return kind == PM_ENTRY_GAME ? &pm_games_folder : &pm_collections_folder;
}

/* The file takes a new id rather than replace another. */
static bool move(const char *from, const char *to, PmEntryKind kind, PmId *id, GError **error) {
  g_autofree char *path = pm_folder_file(from, folder_of(kind), id->text);
  g_autofree char *usual = pm_folder_file(to, folder_of(kind), id->text);
  if (pm_disk_stamp(usual))
    *id = pm_id_new();
  g_autofree char *target = pm_folder_file(to, folder_of(kind), id->text);
  return pm_disk_move(path, target, error);
}

static void note_binned(GPtrArray *binned, PmEntryKind kind, const PmId *id) {
  PmEntry *entry = pm_entry_new(kind);
  entry->id = *id;
  g_ptr_array_add(binned, entry);
}

static bool put_puzzles(const char *root, const GPtrArray *entries, const char *parent,
                        GPtrArray *binned, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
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

/* The bin may hold an earlier piece of the collection, under the same id. This one then gets
 * another id, and so has to say where it belongs. */
static bool put_collection(const char *root, const char *bin, PmId *id, GError **error) {
  g_autofree char *usual = pm_collections_path(bin, id->text);
  if (!pm_disk_stamp(usual))
    return move(root, bin, PM_ENTRY_COLLECTION, id, error);
  g_autofree char *path = pm_collections_path(root, id->text);
  g_autoptr(PmCollection) part = pm_collections_load(root, id->text, error);
  if (!part)
    return false;
  part->part_of = *id;
  *id = pm_id_new();
  return pm_collections_save(bin, id->text, part, error) && pm_disk_remove(path, error);
}

bool pm_bin_put(const char *root, const GPtrArray *entries, const char *parent, GPtrArray *binned,
                GError **error) {
  if (parent)
    return put_puzzles(root, entries, parent, binned, error);
  g_autofree char *bin = pm_bin_root(root);
  for (guint i = 0; i < entries->len; i++) {
    const PmEntry *entry = entries->pdata[i];
    G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, folder_of(entry->kind));
    PmId id = entry->id;
    g_autofree char *path = pm_folder_file(root, folder_of(entry->kind), id.text);
    if (!pm_disk_stamp(path))
      continue;
    if (entry->kind == PM_ENTRY_GAME ? !move(root, bin, entry->kind, &id, error)
                                     : !put_collection(root, bin, &id, error))
      return false;
    note_binned(binned, entry->kind, &id);
  }
  return true;
}

static guint number_at(const GPtrArray *puzzles, guint index) {
  return index < puzzles->len ? ((const PmEntry *)puzzles->pdata[index])->number : G_MAXUINT;
}

/* A number that is in both is one puzzle, left there by a crash; or else it was given out again
 * while the rest of the collection was in the bin, and the returning puzzle goes to the end. */
static void merge(PmCollection *whole, const PmCollection *part) {
  g_autoptr(GPtrArray) rest = whole->puzzles;
  g_autoptr(GPtrArray) displaced = g_ptr_array_new();
  whole->puzzles = pm_entries_new();
  whole->last_number = MAX(whole->last_number, part->last_number);
  for (guint i = 0, j = 0; i < rest->len || j < part->puzzles->len;) {
    const guint ours = number_at(rest, i);
    const guint theirs = number_at(part->puzzles, j);
    PmEntry *entry = ours <= theirs ? rest->pdata[i++] : part->puzzles->pdata[j++];
    g_ptr_array_add(whole->puzzles, pm_entry_ref(entry));
    PmEntry *rival = ours == theirs ? part->puzzles->pdata[j++] : NULL;
    if (rival && !pm_collection_records_equal(rival->record, entry->record))
      g_ptr_array_add(displaced, rival->record);
  }
  for (guint i = 0; i < displaced->len; i++)
    pm_collection_append(whole, displaced->pdata[i]);
}

/* Every piece returns to the id that it came from, which is how the pieces find each other. */
static bool restore_collection(const char *root, const char *bin, const PmId *id, GError **error) {
  g_autoptr(PmCollection) piece = pm_collections_load(bin, id->text, error);
  if (!piece)
    return false;
  const bool is_part = *piece->part_of.text;
  const char *home = is_part ? piece->part_of.text : id->text;
  g_autofree char *home_path = pm_collections_path(root, home);
  g_autoptr(PmCollection) whole = pm_disk_stamp(home_path) ? pm_collections_load(root, home, error)
                                                           : pm_collection_new(piece->name);
  if (!whole)
    return false;
  /* The collection may have been renamed after its puzzles were deleted. */
  if (!is_part)
    pm_collection_set_name(whole, piece->name);
  pm_collections_make_name_unique(root, home, whole);
  merge(whole, piece);
  g_autofree char *path = pm_collections_path(bin, id->text);
  return pm_collections_save(root, home, whole, error) && pm_disk_remove(path, error);
}

bool pm_bin_restore(const char *root, const GPtrArray *binned, GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  for (guint i = 0; i < binned->len; i++) {
    const PmEntry *entry = binned->pdata[i];
    G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, folder_of(entry->kind));
    PmId id = entry->id;
    if (entry->kind == PM_ENTRY_GAME ? !move(bin, root, entry->kind, &id, error)
                                     : !restore_collection(root, bin, &id, error))
      return false;
  }
  return true;
}

bool pm_bin_erase(const char *root, const GPtrArray *binned, GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  for (guint i = 0; i < binned->len; i++) {
    const PmEntry *entry = binned->pdata[i];
    g_autofree char *path = pm_folder_file(bin, folder_of(entry->kind), entry->id.text);
    if (!pm_disk_remove(path, error))
      return false;
  }
  return true;
}
