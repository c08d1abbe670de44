/* A board as sites show it, where a cell without marks may hold any digit. */
#pragma once

#include "engine/core/record.h"
#include "engine/search/tally.h"

/* The marks to show in each cell, with all nine for a cell that stays blank. */
PmGrid pm_link_marks(const PmRecord *record);

/* Whether the puzzle or the player has left a cell nothing, which would arrive as a blank. */
bool pm_link_loses_marks(const PmRecord *record);

/* Gives up after a budget of steps, so that a puzzle has the same link on every machine. */
PmOutcome pm_link_solve(const PmPuzzle *puzzle);
