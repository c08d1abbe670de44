/* One member of a constraint is true, so what all of its members turn off is off. */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

typedef struct {
  PmCandidateSet removed; /* The open candidates on which the members of some constraint agree. */
  int count;
  guint16 constraints[PM_MAX_CONSTRAINTS]; /* Those, in ascending order. */
} PmAgreements;

/* `removals` has, by candidate, all that it turns off. Constraints of one member are left out. */
void pm_agreements_find(PmAgreements *agreements, const PmSearchState *start,
                        const PmCandidateSet *removals);
