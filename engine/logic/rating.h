/* The rating path: Sudoku Explainer's techniques, in its order. Ratings are in tenths.
 * Boards come from pm_board_prepare(), or as path.h says. */
#pragma once

#include "engine/logic/level.h"
#include "engine/logic/step-collector.h"

typedef enum {
  PM_RATING_EXACT,
  /* With these, `er` is a lower bound, and `ep` and `ed` are 0 unless they were reached. */
  PM_RATING_ABOVE_CEILING,
  PM_RATING_BEYOND_SCALE, /* Only trial is left. */
  PM_RATING_CUT_SHORT,    /* The limit came first. */
} PmRatingKind;

typedef struct {
  PmRatingKind kind;
  int er; /* The hardest step. All three are 0 for a board that is full already. */
  int ep; /* The hardest step up to the first placement. */
  int ed; /* The first step. */
} PmRating;

/* Stops as soon as ER is known to exceed `ceiling`, which may be PM_NO_CEILING. */
PmRating pm_rate(const PmBoard *board, int ceiling, const PmLimit *limit);

/* The same for the start of a puzzle that is known to have one solution. */
PmRating pm_rate_unique(const PmPuzzle *puzzle, int ceiling, const PmLimit *limit);

/* "7.2/2.6/1.2", or "9.0+" for a lower bound. */
char *pm_rating_to_string(const PmRating *rating);

/* "7.2", with a point in every locale. */
char *pm_tenths_to_string(int tenths);
