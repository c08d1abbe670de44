/* Steps from one minimal pencilmark puzzle to another nearby: an eliminated candidate is put
 * back, and others go until one solution is left, which need not be the one before. */
#pragma once

#include "engine/core/puzzle.h"
#include "engine/core/random.h"
#include "engine/generate/hunt/probe.h"

/* A puzzle with its only solution. */
typedef struct {
  PmPuzzle puzzle;
  PmValues solution;
} PmSolved;

typedef struct PmSwapper PmSwapper;

/* Both are borrowed. An elimination stays if the probe cannot show that it is spare. */
PmSwapper *pm_swapper_new(PmProbe *probe, PmRandom *random);
void pm_swapper_free(PmSwapper *swapper);

/* Puts back every candidate that leaves the solution unique. */
void pm_swapper_minimize(PmSwapper *swapper, PmGrid *grid);

/* Trades one elimination for at most `most` others, and minimizes. The puzzle has no givens.
 * False, with nothing changed, if no such trade was found. */
bool pm_swapper_step(PmSwapper *swapper, PmSolved *solved, int most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSwapper, pm_swapper_free)
