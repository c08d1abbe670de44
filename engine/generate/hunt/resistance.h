/* A stand-in for the rating that still tells apart the puzzles above 9.0. */
#pragma once

#include "engine/core/puzzle.h"

/* How many candidates single assumptions leave open: see pm_kernel_run_trials(). A variant gets its
 * toughness instead. The puzzle must have a solution. */
int pm_resistance(const PmPuzzle *puzzle);
