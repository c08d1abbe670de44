#include "engine/library/catalogue.h"

#include <string.h>

#include "engine/game/store.h"
#include "engine/library/bin.h"
#include "engine/library/collection-store.h"
#include "engine/library/summaries.h"
#include "engine/store/write.h"

/* Fewer games than this are read again sooner than all the summaries are written. */
enum {
  WORTH_SUMMARIZING = 20
};

typedef struct {
  const PmFolder *folder;
  PmEntry *(*read)(const char *root, const char *id, GError **error);
} FileKind;

typedef struct {
  GHashTable *known; /* Entries by id, from before. */
  GHashTable *unsaved;
  GPtrArray *problems;
  const PmLimit *limit;
} Scan;

static PmEntry *read_game(const char *root, const char *id, GError **error) {
  PmSlot slot;
  g_autoptr(PmGame) game = pm_store_load(root, id, &slot, error);
  return game ? pm_entry_new_game(game, id, slot.stamp) : NULL;
}

static const FileKind game_files = {&pm_games_folder, read_game};
static const FileKind collection_files = {&pm_collections_folder, pm_collections_peek};

static void index_by_id(GHashTable *table, const GPtrArray *entries) {
  for (guint i = 0; entries && i < entries->len; i++)
    g_hash_table_insert(table, ((PmEntry *)entries->pdata[i])->id.text, entries->pdata[i]);
}

/* A file that has gone since it was listed is no problem. */
static void note_problem(const Scan *scan, const GError *error) {
  if (error && !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) &&
      !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_ptr_array_add(scan->problems, g_strdup(error->message));
}

static void scan_folder(const Scan *scan, const char *root, const FileKind *kind,
                        GPtrArray *entries) {
  g_autoptr(GError) folder_error = NULL;
  g_autoptr(GArray) ids = pm_folder_list(root, kind->folder, &folder_error);
  note_problem(scan, folder_error);
  for (guint i = 0; i < ids->len && !pm_limit_reached(scan->limit); i++) {
    const char *id = g_array_index(ids, PmId, i).text;
    if (g_hash_table_contains(scan->unsaved, id))
      continue;
    g_autofree char *path = pm_folder_file(root, kind->folder, id);
    g_autoptr(GError) error = NULL;
    PmEntry *known = g_hash_table_lookup(scan->known, id);
    PmEntry *entry = known && known->stamp == pm_disk_stamp(path) ? pm_entry_ref(known)
                                                                  : kind->read(root, id, &error);
    note_problem(scan, error);
    if (entry)
      g_ptr_array_add(entries, entry);
  }
}

static int compare_recency(gconstpointer one, gconstpointer other) {
  const PmEntry *a = *(PmEntry *const *)one;
  const PmEntry *b = *(PmEntry *const *)other;
  if (a->played_at != b->played_at)
    return a->played_at > b->played_at ? -1 : 1;
  return strcmp(a->id.text, b->id.text);
}

static int compare_names(gconstpointer one, gconstpointer other) {
  return g_utf8_collate((*(PmEntry *const *)one)->name, (*(PmEntry *const *)other)->name);
}

static void index_by_key(GHashTable *table, const GPtrArray *games) {
  for (guint i = games->len; i-- > 0;)
    g_hash_table_replace(table, &((PmEntry *)games->pdata[i])->key, games->pdata[i]);
}

static void file_games(PmCatalogue *catalogue, GPtrArray *games) {
  g_ptr_array_sort(games, compare_recency);
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add(pm_entry_is_finished(games->pdata[i]) ? catalogue->finished
                                                          : catalogue->unfinished,
                    pm_entry_ref(games->pdata[i]));
  index_by_key(catalogue->games_by_key, catalogue->finished);
  index_by_key(catalogue->games_by_key, catalogue->unfinished);
}

static guint count_unknown(GHashTable *known, const GPtrArray *games) {
  guint count = 0;
  for (guint i = 0; i < games->len; i++)
    count += g_hash_table_lookup(known, ((PmEntry *)games->pdata[i])->id.text) != games->pdata[i];
  return count;
}

PmCatalogue *pm_catalogue_scan(const char *root, const PmCatalogue *before,
                               const GPtrArray *unsaved, const PmLimit *limit) {
  PmCatalogue *catalogue = g_atomic_rc_box_new(PmCatalogue);
  *catalogue = (PmCatalogue){pm_entries_new(),
                             pm_entries_new(),
                             pm_entries_new(),
                             pm_entries_new(),
                             g_ptr_array_new_with_free_func(g_free),
                             g_hash_table_new(g_int64_hash, g_int64_equal)};
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) in_memory = g_hash_table_new(g_str_hash, g_str_equal);
  const Scan scan = {known, in_memory, catalogue->problems, limit};
  g_autofree char *bin = pm_bin_root(root);
  g_autoptr(GPtrArray) summaries = before ? NULL : pm_summaries_load(root);
  index_by_id(known, summaries);
  if (before) {
    index_by_id(known, before->bin);
    index_by_id(known, before->unfinished);
    index_by_id(known, before->finished);
    index_by_id(known, before->collections);
  } else {
    pm_write_remove_leftovers(root);
    pm_folder_tidy(root, &pm_games_folder);
    pm_folder_tidy(root, &pm_collections_folder);
    pm_folder_tidy(bin, &pm_games_folder);
    pm_folder_tidy(bin, &pm_collections_folder);
  }
  scan_folder(&scan, bin, &game_files, catalogue->bin);
  scan_folder(&scan, bin, &collection_files, catalogue->bin);
  g_ptr_array_sort(catalogue->bin, compare_recency);
  scan_folder(&scan, root, &collection_files, catalogue->collections);
  g_ptr_array_sort(catalogue->collections, compare_names);

  g_autoptr(GPtrArray) games = pm_entries_new();
  for (guint i = 0; unsaved && i < unsaved->len; i++)
    g_ptr_array_add(games, pm_entry_ref(unsaved->pdata[i]));
  index_by_id(in_memory, unsaved);
  scan_folder(&scan, root, &game_files, games);
  file_games(catalogue, games);
  if (count_unknown(known, games) >= WORTH_SUMMARIZING && !pm_limit_reached(limit))
    pm_summaries_save(root, games);
  return catalogue;
}

PmCatalogue *pm_catalogue_ref(PmCatalogue *catalogue) {
  return g_atomic_rc_box_acquire(catalogue);
}

static void clear_catalogue(gpointer data) {
  PmCatalogue *catalogue = data;
  g_hash_table_unref(catalogue->games_by_key);
  g_ptr_array_unref(catalogue->unfinished);
  g_ptr_array_unref(catalogue->finished);
  g_ptr_array_unref(catalogue->collections);
  g_ptr_array_unref(catalogue->bin);
  g_ptr_array_unref(catalogue->problems);
}

void pm_catalogue_unref(PmCatalogue *catalogue) {
  g_atomic_rc_box_release_full(catalogue, clear_catalogue);
}

const PmEntry *pm_catalogue_game_of(const PmCatalogue *catalogue, const PmEntry *entry) {
  if (entry->kind == PM_ENTRY_PUZZLE)
    return g_hash_table_lookup(catalogue->games_by_key, &entry->key);
  return entry->kind == PM_ENTRY_GAME ? entry : NULL;
}

PmEntry *pm_catalogue_find_collection(const PmCatalogue *catalogue, const char *id) {
  for (guint i = 0; i < catalogue->collections->len; i++) {
    PmEntry *entry = catalogue->collections->pdata[i];
    if (g_str_equal(entry->id.text, id))
      return entry;
  }
  return NULL;
}

static int compare_times(gconstpointer one, gconstpointer other) {
  const PmEntry *a = *(PmEntry *const *)one;
  const PmEntry *b = *(PmEntry *const *)other;
  return (a->solved_ms > b->solved_ms) - (a->solved_ms < b->solved_ms);
}

GPtrArray *pm_catalogue_best_times(const PmCatalogue *catalogue, PmGrades *grades, PmLevel level) {
  GPtrArray *games = pm_entries_new();
  /* A time stays on record when its game is restarted. */
  const GPtrArray *finished = catalogue->finished;
  for (guint i = 0; i < finished->len + catalogue->unfinished->len; i++) {
    PmEntry *game =
        i < finished->len ? finished->pdata[i] : catalogue->unfinished->pdata[i - finished->len];
    PmGrade grade;
    if (game->solved_ms >= 0 && !game->revealed && pm_grades_get(grades, game->key, &grade) &&
        pm_grade_has_level(&grade) && pm_level_of(grade.rating.er) == level)
      g_ptr_array_add(games, pm_entry_ref(game));
  }
  g_ptr_array_sort(games, compare_times);
  return games;
}
