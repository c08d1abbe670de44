/* Where singles lead from each candidate of one search state, worked out for all of them at once
 * and without any proof. A dynamic search asks it first, and follows only the trails that matter.
 */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

typedef struct {
  PmCandidateSet linked;    /* The candidates that have a strong link. */
  PmCandidateSet unsettled; /* Those whose being on ends in a clash, or leads too far to tell. */

  /* What each open candidate turns off: of an unsettled one, just its conflicts. May include some
   * that are already off. */
  PmCandidateSet removals[PM_CANDIDATES];
} PmOutlook;

/* For rules without loose peers. */
void pm_outlook_init(PmOutlook *outlook, const PmSearchState *start);

/* The same, but no lane is given up: each unsettled candidate ends in a clash. */
void pm_outlook_init_in_full(PmOutlook *outlook, const PmSearchState *start);
