/* The last puzzles of a text, whose solutions may be gathered at its end, as in a book. */
#pragma once

#include "engine/formats/stated-board.h"

enum {
  PM_RECENT_PUZZLES = 1000
};

typedef struct {
  struct {
    PmValues givens;
    PmGrid candidates;
  } boards[PM_RECENT_PUZZLES];
  gint64 count; /* Of all that were added. */
} PmRecentPuzzles;

void pm_recent_puzzles_add(PmRecentPuzzles *recent, const PmStatedBoard *puzzle);

/* Whether a filled board fits one of them. A few clues could fit by chance, and do not count. */
bool pm_recent_puzzles_solved_by(const PmRecentPuzzles *recent, const PmStatedBoard *filled);
