#include "engine/library/entry.h"

PmEntry *pm_entry_new(PmEntryKind kind) {
  PmEntry *entry = g_atomic_rc_box_new0(PmEntry);
  entry->kind = kind;
  return entry;
}

PmEntry *pm_entry_new_game(const PmGame *game, const char *id, guint64 stamp) {
  PmEntry *entry = pm_entry_new(PM_ENTRY_GAME);
  entry->id = pm_id_from(id);
  entry->stamp = stamp;
  entry->record = pm_game_to_record(game);
  entry->key = pm_puzzle_key(pm_game_puzzle(game));
  entry->elapsed_ms = game->elapsed_ms;
  entry->solved_ms = game->solved_ms;
  entry->played_at = game->played_at;
  entry->hints = game->hints;
  entry->revealed = game->revealed;
  entry->solved = pm_game_is_solved(game);
  return entry;
}

PmEntry *pm_entry_new_puzzle(PmRecord *record, guint number) {
  PmEntry *entry = pm_entry_new(PM_ENTRY_PUZZLE);
  entry->record = record;
  entry->key = pm_puzzle_key(&record->puzzle);
  entry->number = entry->place = number;
  return entry;
}

PmEntry *pm_entry_ref(PmEntry *entry) {
  return g_atomic_rc_box_acquire(entry);
}

static void clear_entry(gpointer data) {
  PmEntry *entry = data;
  pm_record_free(entry->record);
  g_free(entry->name);
}

void pm_entry_unref(PmEntry *entry) {
  g_atomic_rc_box_release_full(entry, clear_entry);
}

GPtrArray *pm_entries_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)pm_entry_unref);
}

GPtrArray *pm_entries_to_records(const GPtrArray *entries) {
  GPtrArray *records = g_ptr_array_new_full(entries->len, (GDestroyNotify)pm_record_free);
  for (guint i = 0; i < entries->len; i++) {
    const PmEntry *entry = entries->pdata[i];
    if (entry->record)
      g_ptr_array_add(records, pm_record_copy(entry->record));
  }
  return records;
}

const char *pm_entry_title(const PmEntry *entry) {
  return entry->record ? entry->record->title : entry->name;
}

int pm_entry_percent(const PmEntry *entry) {
  if (!entry->record)
    return 0;
  const int open = PM_CELLS - pm_values_count(&entry->record->puzzle.givens);
  return open ? 100 * pm_values_count(&entry->record->position.placed) / open : 100;
}

guint64 pm_puzzle_key(const PmPuzzle *puzzle) {
  /* Ratings under variants have changed once, and the new keys leave the cached ones behind. */
  const guint64 revision = pm_variants_are_standard(puzzle->variants) ? 0 : (guint64)1 << 63;
  guint64 key = pm_variants_hash(puzzle->variants) + 1 + revision;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    key ^= (guint64)puzzle->givens.cells[cell] << PM_DIGITS | puzzle->offered.cells[cell];
    key *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    key ^= key >> 29;
  }
  return key;
}
