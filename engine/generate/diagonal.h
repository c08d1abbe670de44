/* Classic puzzles on a diagonal layout (see layout.h), which tend to be very hard. The givens are
 * found by a walk, anomalies are placed where they make the solution unique, and then every spare
 * given is removed. */
#pragma once

#include "engine/generate/layout-walk.h"
#include "engine/logic/level.h"

#define PM_DIAGONAL_METHOD "diagonal"

enum {
  PM_DIAGONAL_VERSION = 1,
  PM_DIAGONAL_ANOMALIES = 2,
  PM_DIAGONAL_MOST_ANOMALIES = 9,
};

typedef struct {
  PmVariants variants;
  int max_anomalies; /* The most givens that may leave the layout. */
  PmLayout layout;   /* Arrangements to keep to; the open ones are the generator's choice. */
  PmCellSet blank;   /* Where no given may stand: all but the cells of a pattern. */
  bool has_level;
  PmLevel level;
  PmLayoutRules waived; /* For comparisons. With both waived, the layout is random. */
} PmDiagonalOptions;

#define PM_DIAGONAL_DEFAULTS ((PmDiagonalOptions){.max_anomalies = PM_DIAGONAL_ANOMALIES})

/* Sets PM_ERROR_INVALID for a number out of range, and PM_ERROR_IMPOSSIBLE if there is no room for
 * enough givens. */
bool pm_diagonal_check_options(const PmDiagonalOptions *options, GError **error);

/* Also fails, with PM_ERROR_IMPOSSIBLE, once so many attempts have failed that the options are
 * evidently hopeless. Each of them counts as a restart. */
PmRecord *pm_diagonal(const PmDiagonalOptions *options, const PmGeneration *generation,
                      GError **error);

/* The same as a stage of another generator: it draws on `random`, and reports no finish. */
bool pm_diagonal_find(const PmDiagonalOptions *options, PmRandom *random,
                      const PmGeneration *generation, PmPuzzle *puzzle, GError **error);

/* The walk that keeps to the options. */
PmWalk pm_diagonal_walk(const PmDiagonalOptions *options, PmSearcher *searcher, PmRandom *random,
                        const PmLimit *limit);
