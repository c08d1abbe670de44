/* One line of the library: a game, a puzzle of a collection, or a whole collection. It never
 * changes once it is in a list, so threads share it by reference counts. */
#pragma once

#include "engine/game/game.h"
#include "engine/store/folder.h"

typedef enum {
  PM_ENTRY_GAME,
  PM_ENTRY_PUZZLE,
  PM_ENTRY_COLLECTION,
} PmEntryKind;

typedef struct {
  PmEntryKind kind;
  PmId id;       /* Of its file; for a puzzle, only in the bin. */
  guint64 stamp; /* Of that file; 0 for a game that is newer than its file. */

  /* Of a game or a puzzle. */
  PmRecord *record; /* With a game's present position. */
  guint64 key;      /* See pm_puzzle_key(). */

  /* Of a puzzle. */
  guint number; /* In its file: from 1, and kept when others are deleted. */
  guint place;  /* The number that is shown, or 0. In a book these have no gaps. */

  /* Of a collection. */
  char *name; /* A puzzle in the bin has that of the collection that it came from. */
  guint count;
  bool is_part; /* In the bin: it only holds puzzles that were deleted from another. */

  /* Of a game, as in PmGame. */
  gint64 elapsed_ms;
  gint64 solved_ms;
  gint64 played_at;
  int hints;
  bool revealed;
  bool solved; /* The board as it is now: a game that was restarted keeps its `solved_ms`. */
} PmEntry;

PmEntry *pm_entry_new(PmEntryKind kind);
PmEntry *pm_entry_new_game(const PmGame *game, const char *id, guint64 stamp);

/* Takes the record. */
PmEntry *pm_entry_new_puzzle(PmRecord *record, guint number);

PmEntry *pm_entry_ref(PmEntry *entry);
void pm_entry_unref(PmEntry *entry);

/* An array that owns a reference to each of its entries. */
GPtrArray *pm_entries_new(void);

/* Copies of the records of the games and puzzles among them. */
GPtrArray *pm_entries_to_records(const GPtrArray *entries);

/* A collection's name, or else the record's title, which may be NULL. */
const char *pm_entry_title(const PmEntry *entry);

static inline bool pm_entry_is_finished(const PmEntry *entry) {
  return entry->solved && entry->solved_ms >= 0;
}

/* The share of the cells without a given that are filled, from 0 to 100. */
int pm_entry_percent(const PmEntry *entry);

/* A fingerprint, the same on every machine, that ties a puzzle to its grade and its games. */
guint64 pm_puzzle_key(const PmPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmEntry, pm_entry_unref)
