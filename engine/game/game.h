/* A puzzle and its play: the history of states, bookmarks and the clock. */
#pragma once

#include "engine/core/record.h"
#include "engine/game/move.h"
#include "engine/game/play-log.h"

typedef struct {
  char *name;
  PmState state;
} PmBookmark;

typedef struct {
  PmRecord *record;  /* Its position is unused: the history has it. */
  GArray *history;   /* Of PmState, never empty. Those after `current` are for redo. */
  guint current;     /* An index into the history. */
  GArray *bookmarks; /* Of PmBookmark. Outside the history, so that they outlive a wrong guess. */
  GArray *log;       /* Of PmLogEntry. Empty until a move or a hint is logged. */
  gint64 elapsed_ms;
  gint64 solved_ms; /* The clock when the board was first complete, or -1. */
  gint64 played_at; /* Unix time. */
  int hints;
  bool revealed; /* The player took moves from the app's own solution. */
} PmGame;

/* Starts from the record's position. */
PmGame *pm_game_new(const PmRecord *record);
PmGame *pm_game_copy(const PmGame *game);
void pm_game_free(PmGame *game);

static inline const PmPuzzle *pm_game_puzzle(const PmGame *game) {
  return &game->record->puzzle;
}

static inline const PmState *pm_game_state_at(const PmGame *game, guint index) {
  return &g_array_index(game->history, PmState, index);
}

static inline const PmState *pm_game_state(const PmGame *game) {
  return pm_game_state_at(game, game->current);
}

/* The record with the present position, for writers and printers. */
PmRecord *pm_game_to_record(const PmGame *game);

/* These return whether anything changed; if not, the history is as it was. */
bool pm_game_push(PmGame *game, const PmState *state);
bool pm_game_go_to(PmGame *game, gint64 index);

/* `technique` may be PM_NO_TECHNIQUE. */
void pm_game_count_hint(PmGame *game, PmTechnique technique);

/* The log from the start to the present position. Where moves were not logged, the history stands
 * in for them, without times. */
GArray *pm_game_dup_log(const PmGame *game);

bool pm_game_is_solved(const PmGame *game);

/* Whether nothing would be lost with it but its clock: it has no move, bookmark or hint. */
bool pm_game_is_untouched(const PmGame *game);

void pm_game_add_bookmark(PmGame *game, const char *name, const PmState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGame, pm_game_free)
