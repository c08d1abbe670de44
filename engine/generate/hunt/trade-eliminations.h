/* Steps from one minimal pencilmark puzzle to another nearby: an eliminated candidate is put
 * back, and others go until one solution is left, which need not be the one before. */
#pragma once

#include "engine/core/puzzle.h"
#include "engine/core/random.h"
#include "engine/search/solve.h"

/* A puzzle with its only solution. */
typedef struct {
  PmPuzzle puzzle;
  PmValues solution;
} PmSolved;

typedef struct PmTrader PmTrader;

/* Both are borrowed. An elimination stays if the searcher cannot show that it is spare. */
PmTrader *pm_trader_new(PmSearcher *searcher, PmRandom *random);
void pm_trader_free(PmTrader *trader);

/* Puts back every candidate that leaves the solution unique. */
void pm_trader_minimize(PmTrader *trader, PmGrid *grid);

/* Trades one elimination for at most `most` others, and minimizes. The puzzle has no givens.
 * False, with nothing changed, if no such trade was found. */
bool pm_trader_step(PmTrader *trader, PmSolved *solved, int most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTrader, pm_trader_free)
