/* Helps that look at a player's position: what is wrong with it, and what is plain. */
#pragma once

#include "engine/game/game.h"

/* Faults that can be seen without knowing the solution. */
typedef struct {
  PmCellSet conflicts;             /* A digit that stands twice in a house. */
  PmCellSet dead_cells;            /* Open, with no candidate. */
  PmDigits missing[PM_MAX_HOUSES]; /* Digits with no place left in each house. */
} PmFaults;

PmFaults pm_review_faults(const PmPosition *position, const PmPuzzle *puzzle);

/* The cells with a wrong digit placed, or still open with their true digit struck. */
PmCellSet pm_review_mistakes(const PmPosition *position, const PmValues *solution);

/* The index of the last state before the mistakes that stand now began, or -1 if the history starts
 * with one. Mistakes that the player mended on the way do not count. */
gint64 pm_review_last_sound_state(const PmGame *game, const PmValues *solution);

/* Places naked and hidden singles until none is left, or until the position shows a fault. */
PmPosition pm_review_fill_singles(const PmPosition *position, const PmPuzzle *puzzle);

/* The position with every open or wrong cell holding its true digit. */
PmPosition pm_review_complete(const PmPosition *position, const PmPuzzle *puzzle,
                              const PmValues *solution);
