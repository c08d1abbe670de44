#pragma once

#include "engine/core/puzzle.h"
#include "engine/core/random.h"
#include "engine/search/solve.h"

/* Turns a classic puzzle with one solution into another nearby, by taking away a given or two and
 * adding others. It has no spare given that the searcher can find. False if this try led nowhere,
 * and then the puzzle is spoilt. */
bool pm_move_givens(PmSearcher *searcher, PmRandom *random, PmPuzzle *puzzle);
