/* Writes changed games to the store, one at a time and off the main thread. A game that cannot be
 * written stays in memory and is tried again, even after the player has moved on to another.
 *
 * Signals:
 *   "changed"  a write has ended, well or badly
 *   "forked"   something else had changed a game's file, so the game now has a new one */
#pragma once

#include <glib-object.h>

#include "engine/game/store.h"

/* A game in memory, with its place in the store. Reference counted. */
typedef struct {
  PmGame *game;
  PmSlot slot;
  guint64 revision; /* Rises with every change. */
  bool discarded;   /* Its file is to be removed, and not written. */
} PmOpenGame;

/* Takes the game. */
PmOpenGame *pm_open_game_new(PmGame *game, PmSlot slot);
PmOpenGame *pm_open_game_ref(PmOpenGame *open);
void pm_open_game_unref(PmOpenGame *open);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmOpenGame, pm_open_game_unref)

#define PM_TYPE_AUTOSAVE (pm_autosave_get_type())
G_DECLARE_FINAL_TYPE(PmAutosave, pm_autosave, PM, AUTOSAVE, GObject)

/* `root` is the data folder. */
PmAutosave *pm_autosave_new(const char *root);

/* Notes a change. The game that was marked last is the one to resume at the next start. */
void pm_autosave_mark(PmAutosave *self, PmOpenGame *open);

/* Removes the game's file, after any write in flight. Marking the game again takes this back. */
void pm_autosave_discard(PmAutosave *self, PmOpenGame *open);

/* Skips the short wait that gathers quick changes into one write. */
void pm_autosave_hurry(PmAutosave *self);

/* Whether the game is newer than its file. */
bool pm_autosave_holds(PmAutosave *self, const char *id);

bool pm_autosave_is_idle(PmAutosave *self);

/* Why the last write failed, or NULL. */
const char *pm_autosave_get_problem(PmAutosave *self);

/* The games that are newer than their files, as PmOpenGame. */
const GList *pm_autosave_get_unwritten(PmAutosave *self);
