/* What a search for solutions has found. */
#pragma once

#include "engine/core/grid.h"

typedef enum {
  PM_VERDICT_UNKNOWN, /* The limit or budget came first. This says nothing against the puzzle. */
  PM_VERDICT_NONE,
  PM_VERDICT_UNIQUE,
  PM_VERDICT_MULTIPLE,
} PmVerdict;

typedef struct {
  PmVerdict verdict;
  PmValues solutions[2]; /* The first when unique, both when multiple. */
} PmOutcome;

typedef struct {
  guint64 count;         /* Never above the cap. */
  bool interrupted;      /* The limit or budget came first, so there may be more. */
  PmValues solutions[2]; /* The first that were met. Which those are differs between solvers. */
} PmTally;

void pm_tally_add(PmTally *tally, const PmValues *solution);

/* For a count with no cap, or a cap of two or more. */
PmOutcome pm_tally_outcome(const PmTally *tally);
