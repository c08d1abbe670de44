/* Chains and cycles of alternating links, as the scale counts them: a chain starts from a
 * candidate and comes back to its opposite, and so settles that candidate alone. */
#pragma once

#include "engine/logic/chains/proof.h"
#include "engine/logic/chains/reach.h"

/* A chain, or a cycle with its first literal again at the end. */
typedef struct {
  int length;
  guint16 literals[PM_LITERALS + 1];
  guint16 constraints[PM_LITERALS + 1]; /* Of the strong link that turns each literal on. */
} PmRoute;

int pm_alternating_base(PmLinkKind links, PmArgument argument);

void pm_find_chains(const PmReach *reach, PmLinkKind links, PmShortlist *list);
void pm_find_cycles(const PmReach *reach, PmLinkKind links, PmShortlist *list);

/* Follows a proof that one of those found. */
void pm_route_follow(PmRoute *route, const PmReach *reach, const PmProof *proof);

/* The open candidates outside a cycle's cells that see their digit both on and off in it. */
PmCandidateSet pm_cycle_removals(const PmRoute *route, const PmSearchState *start);
