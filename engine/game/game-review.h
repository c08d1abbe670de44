/* The review of a finished game: what the puzzle needed, how the player fared, and what to do next.
 */
#pragma once

#include "engine/game/game.h"
#include "engine/logic/path.h"

/* An entry of the log, with what hindsight adds. */
typedef struct {
  PmLogEntry entry;
  gint64 pause_ms; /* Since the move before. 0 for a hint, and where it is not known. */
  int mistake;     /* The first candidate that the move wrongly placed or struck, or -1. */
} PmMoment;

/* The time spent on the positions that asked for one thing. */
typedef struct {
  gint64 ms;
  guint longest; /* The moment that ended the longest pause. */
} PmTimeSpent;

typedef enum {
  PM_NEXT_LESSON, /* The player took hints on the technique, or gave up on a puzzle that needs it.
                   */
  PM_NEXT_DRILL,  /* Much of the time went on it. */
  PM_NEXT_SAME_LEVEL,
  PM_NEXT_HIGHER_LEVEL,
} PmNextStep;

typedef struct {
  GArray *moments;    /* Of PmMoment, from the start to the finish. */
  bool judged;        /* The puzzle has one solution. Without that there is only the replay. */
  PmPathSummary path; /* The easiest one. Unless it is `solved`, time ran out on the way. */

  PmTimeSpent by_technique[PM_N_TECHNIQUES + 1]; /* The last is for steps too hard to name. */
  PmTimeSpent astray;                            /* While a mistake stood on the board. */
  gint64 timed_ms; /* The sum of those. 0 for a game that was saved without times. */

  int n_mistakes;
  PmNextStep next;
  PmTechnique next_technique; /* Of a lesson or a drill. */
} PmGameReview;

/* Of a solved game. Each of its searches ends after some seconds. */
PmGameReview *pm_game_review_new(const PmGame *game, GCancellable *cancellable);
void pm_game_review_free(PmGameReview *review);

static inline const PmMoment *pm_game_review_moment(const PmGameReview *review, guint index) {
  return &g_array_index(review->moments, PmMoment, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGameReview, pm_game_review_free)
