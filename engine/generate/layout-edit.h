/* A setter's changes to a classic puzzle. Each works in place, and leaves the puzzle as it was if
 * it fails. The options say where givens may stand; their variants and level are not used. */
#pragma once

#include "engine/generate/diagonal.h"
#include "engine/generate/layout-analysis.h"

/* Adds a given that is one more anomaly. With several solutions it is the one that leaves fewest,
 * and with one solution the one that makes most other givens spare. */
bool pm_layout_add_anomaly(const PmDiagonalOptions *options, PmRandom *random, const PmLimit *limit,
                           PmPuzzle *puzzle, GError **error);

/* Turns a unique puzzle into a minimal one nearby whose hardest step is above `rating`, or with 0
 * above its own. It has no more anomalies than the options allow, or than it had. */
bool pm_layout_harden(const PmDiagonalOptions *options, int rating, PmRandom *random,
                      const PmLimit *limit, PmPuzzle *puzzle, GError **error);

typedef struct {
  int cell;          /* The anomaly's, or that of the given that it clashes with. */
  int digit;         /* 0 if no change of one digit will do. */
  PmVerdict verdict; /* After the change. */
} PmMend;

/* A change of digit that lets an anomaly stay, and makes no new one. One solution is preferred to
 * several, and several to none. */
PmMend pm_layout_find_mend(const PmPuzzle *puzzle, const PmLayoutAnalysis *analysis, int anomaly,
                           const PmLimit *limit);
