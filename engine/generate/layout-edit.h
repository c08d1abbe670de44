/* A setter's changes to a classic puzzle. Each works in place, and leaves the puzzle as it was if
 * it fails. The options say where givens may stand; their variants and level are not used. */
#pragma once

#include "engine/generate/diagonal.h"
#include "engine/generate/layout-analysis.h"

/* Adds a given that is one more anomaly. With several solutions it is the one that leaves fewest,
 * and with one solution the one that makes most other givens spare. */
bool pm_layout_add_anomaly(const PmDiagonalOptions *options, PmRandom *random, const PmLimit *limit,
                           PmPuzzle *puzzle, GError **error);

/* Adds givens until the solution is unique, and keeps all that are there. None of the new ones is
 * spare. They keep to the layout, unless many walks fail that way; then one anomaly more is allowed
 * at a time, until the puzzle has as many as the options allow. */
bool pm_layout_finish(const PmDiagonalOptions *options, PmRandom *random, const PmLimit *limit,
                      PmPuzzle *puzzle, GError **error);

/* How far a search for a harder puzzle has come. */
typedef struct {
  int n_tried;
  int rating_to_beat;
  int best_rating; /* Of the other puzzles that it has rated; 0 before the first. */
  PmValues best;
} PmHardening;

typedef struct {
  void (*tell)(const PmHardening *hardening, void *data); /* Before each try. */
  void *data;
} PmHardeningObserver;

/* Turns a unique puzzle into a minimal one nearby whose hardest step is above `rating`, or with 0
 * above its own. It has no more anomalies than the options allow, or than it had. `observer`
 * may be NULL. */
bool pm_layout_harden(const PmDiagonalOptions *options, int rating, PmRandom *random,
                      const PmLimit *limit, const PmHardeningObserver *observer, PmPuzzle *puzzle,
                      GError **error);

typedef struct {
  int cell;          /* The anomaly's, or that of the given that it clashes with. */
  int digit;         /* 0 if no change of one digit will do. */
  PmVerdict verdict; /* After the change. */
} PmMend;

/* A change of digit that lets an anomaly stay, and makes no new one. One solution is preferred to
 * several, and several to none. */
PmMend pm_layout_find_mend(const PmPuzzle *puzzle, const PmLayoutAnalysis *analysis, int anomaly,
                           const PmLimit *limit);
