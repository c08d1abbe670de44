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

static void copy_book(PmCollection *to, const PmCollection *from) {
  to->is_book = from->is_book;
  g_free(to->print_settings);
  to->print_settings = g_strdup(from->print_settings);
}

/* An empty collection for puzzles of `whole`, which go back to `home`. */
static PmCollection *new_part(const PmCollection *whole, const char *home) {
  PmCollection *part = pm_collection_new(whole->name);
  part->part_of = pm_id_from(home);
  part->last_number = whole->last_number;
  copy_book(part, whole);
  return part;
}

bool pm_bin_save_without(const char *root, const char *parent, const PmCollection *rest,
                         const GPtrArray *removed, GPtrArray *binned, GError **error) {
  g_autoptr(PmCollection) part = new_part(rest, parent);
  for (guint i = 0; i < removed->len; i++)
    g_ptr_array_add(part->puzzles, pm_entry_ref(removed->pdata[i]));

  /* The bin comes first, so that a crash leaves the puzzles in both places and not in neither. */
  g_autofree char *bin = pm_bin_root(root);
  const PmId id = pm_id_new();
  if (!pm_collections_save(bin, id.text, part, error))
    return false;
  if (!pm_collections_save(root, parent, rest, error)) {
    g_autofree char *path = pm_collections_path(bin, id.text);
    pm_disk_remove(path, NULL);
    return false;
  }
  note_binned(binned, PM_ENTRY_COLLECTION, &id);
  return true;
}

/* Takes the listed puzzles out of the collection, and returns them in its order. A number counts
 * only while it is the same puzzle's, and a puzzle that has moved is found where it is now. */
static GPtrArray *take_out(PmCollection *collection, const GPtrArray *listed) {
  g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < collection->puzzles->len; i++) {
    PmEntry *puzzle = collection->puzzles->pdata[i];
    g_hash_table_insert(by_number, GUINT_TO_POINTER(puzzle->number), puzzle);
  }
  g_autoptr(GHashTable) going = g_hash_table_new(NULL, NULL);
  for (guint i = 0, index = 0; i < listed->len; i++) {
    const PmEntry *wanted = listed->pdata[i];
    PmEntry *puzzle = g_hash_table_lookup(by_number, GUINT_TO_POINTER(wanted->number));
    if (puzzle && puzzle->key == wanted->key)
      g_hash_table_add(going, puzzle);
    else if (puzzle && pm_collection_find(collection, wanted, &index))
      g_hash_table_add(going, collection->puzzles->pdata[index]);
  }

  GPtrArray *taken = pm_entries_new();
  g_autoptr(GPtrArray) all = collection->puzzles;
  collection->puzzles = pm_entries_new();
  for (guint i = 0; i < all->len; i++)
    g_ptr_array_add(g_hash_table_contains(going, all->pdata[i]) ? taken : collection->puzzles,
                    pm_entry_ref(all->pdata[i]));
  return taken;
}

static bool put_puzzles(const char *root, const GPtrArray *entries, const char *parent,
                        GPtrArray *binned, GError **error) {
  G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, &pm_collections_folder);
  g_autoptr(PmCollection) collection = pm_collections_load(root, parent, error);
  if (!collection)
    return false;
  g_autoptr(GPtrArray) removed = take_out(collection, entries);
  return !removed->len || pm_bin_save_without(root, parent, collection, removed, binned, error);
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
static bool return_piece(const char *root, const PmId *id, const PmCollection *piece,
                         GError **error) {
  const bool is_part = *piece->part_of.text;
  const char *home = is_part ? piece->part_of.text : id->text;
  g_autofree char *home_path = pm_collections_path(root, home);
  g_autoptr(PmCollection) whole =
      pm_disk_stamp(home_path) ? pm_collections_load(root, home, error) : new_part(piece, "");
  if (!whole)
    return false;
  /* The collection may have been renamed or printed after its puzzles were deleted. */
  if (!is_part) {
    pm_collection_set_name(whole, piece->name);
    copy_book(whole, piece);
  }
  pm_collections_make_name_unique(root, home, whole);
  merge(whole, piece);
  return pm_collections_save(root, home, whole, error);
}

/* Takes `puzzles`, or all if there are none, out of a collection in the bin. */
static bool leave_bin(const char *root, const PmId *id, const GPtrArray *puzzles, bool restore,
                      GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  g_autoptr(PmCollection) rest = pm_collections_load(bin, id->text, error);
  if (!rest)
    return false;
  g_autoptr(PmCollection) piece = new_part(rest, rest->part_of.text);
  g_ptr_array_extend_and_steal(piece->puzzles,
                               take_out(rest, puzzles->len ? puzzles : rest->puzzles));
  if (restore && !return_piece(root, id, piece, error))
    return false;
  g_autofree char *path = pm_collections_path(bin, id->text);
  return rest->puzzles->len ? pm_collections_save(bin, id->text, rest, error)
                            : pm_disk_remove(path, error);
}

/* The puzzles among the entries that are in this file. */
static GPtrArray *list_puzzles_of(const GPtrArray *binned, const PmId *id) {
  GPtrArray *puzzles = g_ptr_array_new();
  for (guint i = 0; i < binned->len; i++) {
    PmEntry *entry = binned->pdata[i];
    if (entry->kind == PM_ENTRY_PUZZLE && g_str_equal(entry->id.text, id->text))
      g_ptr_array_add(puzzles, entry);
  }
  return puzzles;
}

static bool restore_or_erase(const char *root, const GPtrArray *binned, bool restore,
                             GError **error) {
  g_autofree char *bin = pm_bin_root(root);
  g_autoptr(GHashTable) files_done = g_hash_table_new(g_str_hash, g_str_equal);
  bool sound = true;
  for (guint i = 0; i < binned->len && sound; i++) {
    PmEntry *entry = binned->pdata[i];
    if (entry->kind == PM_ENTRY_PUZZLE && !g_hash_table_add(files_done, entry->id.text))
      continue;
    G_GNUC_UNUSED g_auto(PmFolderLock) lock = pm_folder_lock(root, folder_of(entry->kind));
    PmId id = entry->id;
    g_autofree char *path = pm_folder_file(bin, folder_of(entry->kind), id.text);
    if (!restore && entry->kind != PM_ENTRY_PUZZLE) {
      sound = pm_disk_remove(path, error);
    } else if (entry->kind == PM_ENTRY_GAME) {
      sound = move(bin, root, entry->kind, &id, error);
    } else {
      g_autoptr(GPtrArray) puzzles = list_puzzles_of(binned, &id);
      sound = leave_bin(root, &id, puzzles, restore, error);
    }
  }
  return sound;
}

bool pm_bin_restore(const char *root, const GPtrArray *binned, GError **error) {
  return restore_or_erase(root, binned, true, error);
}

bool pm_bin_erase(const char *root, const GPtrArray *binned, GError **error) {
  return restore_or_erase(root, binned, false, error);
}

static void add_puzzles_of(const char *bin, const PmEntry *file, GPtrArray *entries) {
  g_autoptr(PmCollection) part = pm_collections_load(bin, file->id.text, NULL);
  for (guint i = 0; part && i < part->puzzles->len; i++) {
    PmEntry *puzzle = part->puzzles->pdata[i];
    puzzle->id = file->id;
    puzzle->name = g_strdup(part->name);
    puzzle->place = part->is_book ? 0 : puzzle->number;
    g_ptr_array_add(entries, pm_entry_ref(puzzle));
  }
}

GPtrArray *pm_bin_list(const char *root, const GPtrArray *files) {
  g_autofree char *bin = pm_bin_root(root);
  GPtrArray *entries = pm_entries_new();
  for (guint i = 0; i < files->len; i++) {
    PmEntry *file = files->pdata[i];
    if (file->is_part)
      add_puzzles_of(bin, file, entries);
    else
      g_ptr_array_add(entries, pm_entry_ref(file));
  }
  return entries;
}

guint pm_bin_count(const GPtrArray *files) {
  guint count = 0;
  for (guint i = 0; i < files->len; i++) {
    const PmEntry *file = files->pdata[i];
    count += file->is_part ? file->count : 1;
  }
  return count;
}
