/* What a player did and when, for the review. Unlike the history it keeps the moves that were taken
 * back, and it leaves out annotations. */
#pragma once

#include "engine/core/position.h"
#include "engine/logic/technique.h"

#define PM_NO_TECHNIQUE PM_N_TECHNIQUES

enum {
  PM_UNTIMED = -1,
  PM_MAX_LOG_ENTRIES = 20000,
};

typedef struct {
  gint64 ms;             /* The game's clock, or PM_UNTIMED. */
  PmPosition position;   /* After it. The first entry is the start. */
  bool is_hint;          /* Otherwise a move. */
  PmTechnique technique; /* That a hint named, or PM_NO_TECHNIQUE. */
} PmLogEntry;

static inline const PmLogEntry *pm_log_entry(const GArray *log, guint index) {
  return &g_array_index(log, PmLogEntry, index);
}

/* docs/saved-games.md gives the text's grammar. */
char *pm_log_write(const GArray *log);

/* Fills an empty log. False if the text is malformed or leaves the puzzle, and then it stays empty.
 */
bool pm_log_read(const char *text, const PmPuzzle *puzzle, GArray *log);
