/* What a player has done to a puzzle. The start is `(PmPosition){0}`. */
#pragma once

#include "engine/core/puzzle.h"

typedef struct {
  PmValues placed; /* Never in a given's cell. */
  PmGrid struck;   /* Kept under a placed digit, so that taking the digit back restores the cell. */
} PmPosition;

/* The givens and the placed digits together. */
PmValues pm_position_values(const PmPosition *position, const PmPuzzle *puzzle);

/* The starting candidates, less the strikes, less the digits placed in each cell's stated peers.
 * A filled cell holds its one digit, or none if that digit clashes with another. */
PmGrid pm_position_candidates(const PmPosition *position, const PmPuzzle *puzzle);

/* The same, less the digits that implied houses rule out too. */
PmGrid pm_position_playable_candidates(const PmPosition *position, const PmPuzzle *puzzle);

/* The same with nothing in the filled cells: the small digits that the board shows. */
PmGrid pm_position_open_candidates(const PmPosition *position, const PmPuzzle *puzzle);

/* How many of those the puzzle starts with. */
int pm_count_open_candidates(const PmPuzzle *puzzle);

/* Whether it places and strikes only the puzzle's own candidates, in cells without a given. */
bool pm_position_fits(const PmPosition *position, const PmPuzzle *puzzle);

/* Drops whatever does not fit. */
void pm_position_trim(PmPosition *position, const PmPuzzle *puzzle);

bool pm_position_equal(const PmPosition *a, const PmPosition *b);
