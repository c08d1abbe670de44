/* The one owner of the game being played. Widgets show it, and change it only through here.
 *
 * Signals:
 *   "opened"   another game, or none, has taken the place of the last; "changed" follows
 *   "changed"  the state or the bookmarks
 *   "continued" a game with moves in it was opened in place of a new one
 *   "solved"   a move has just completed the board
 *   "ticked"   the clock has moved, stopped or started
 *   "notice"   (const char *text) a saved game could not be opened */
#pragma once

#include "ui/common/assessment.h"
#include "ui/session/autosave.h"

#define PM_TYPE_SESSION (pm_session_get_type())
G_DECLARE_FINAL_TYPE(PmSession, pm_session, PM, SESSION, GObject)

/* `root` is the data folder. */
PmSession *pm_session_new(const char *root, PmRatings *ratings);

/* Both NULL when no game is open. */
const PmGame *pm_session_get_game(PmSession *self);
const char *pm_session_get_id(PmSession *self);

PmAssessment *pm_session_get_assessment(PmSession *self);
PmAutosave *pm_session_get_autosave(PmSession *self);

/* NULL until the puzzle is known to have exactly one. */
const PmValues *pm_session_get_solution(PmSession *self);

/* Each keeps the game before it. Adopting takes a game from elsewhere into the store. The first two
 * take effect a moment later, and open the game's twin instead if the store has one. */
void pm_session_start(PmSession *self, const PmRecord *record);
void pm_session_adopt(PmSession *self, PmGame *game);
void pm_session_close(PmSession *self);

/* Loads a stored game in the background; with NULL, the one played last. */
void pm_session_resume(PmSession *self, const char *id);
bool pm_session_is_loading(PmSession *self);

/* Reads the same text under other rules, which makes another puzzle and so another game. The game
 * before it is kept only if the player had touched it. */
void pm_session_change_rules(PmSession *self, PmVariants variants);

/* These return whether anything changed. Restoring an earlier state keeps the present notes. */
bool pm_session_play(PmSession *self, const PmMove *move);
bool pm_session_restore(PmSession *self, const PmState *state);
bool pm_session_go_to(PmSession *self, gint64 index);

void pm_session_add_bookmark(PmSession *self, const char *name, const PmState *state);
void pm_session_remove_bookmark(PmSession *self, guint index);

/* An empty title is none. */
void pm_session_set_title(PmSession *self, const char *title);

/* `technique` may be PM_NO_TECHNIQUE. */
void pm_session_count_hint(PmSession *self, PmTechnique technique);

/* Plays a position that came from the app's own solution, which rules out a best time. */
void pm_session_reveal(PmSession *self, const PmPosition *position);

/* The clock runs while the board is in view, not paused and not solved. */
void pm_session_set_in_view(PmSession *self, bool in_view);
void pm_session_set_paused(PmSession *self, bool paused);
bool pm_session_is_paused(PmSession *self);

/* Ends the background work, all but saving, so that the application can exit. */
void pm_session_shut_down(PmSession *self);
