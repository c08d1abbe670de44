/* Where singles lead from each candidate of one search state, worked out for all of them at once and
 * without any proof. A dynamic search asks it first, and follows only the trails that matter. */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

typedef struct {
  PmCandidateSet clashing; /* The candidates whose being on ends in a clash. */

  /* What each of the other open candidates turns off. May include some that are already off. */
  PmCandidateSet removals[PM_CANDIDATES];
} PmOutlook;

/* For rules without loose peers. */
void pm_outlook_init(PmOutlook *outlook, const PmSearchState *start);
