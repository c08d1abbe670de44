/* Everything that alternating chains can show on one search state, worked out for all candidates at
 * once and without any proof. Searches ask it first, and look only where it promises a result. */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

/* The other member of a constraint that has two left: a strong link. */
typedef struct {
  guint16 candidate;
  guint16 constraint;
} PmPartner;

typedef struct {
  guint8 n_partners;
  guint8 n_exits;
  bool in_cycle;
  PmPartner partners[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  guint16 exits[PM_MAX_CONFLICTS]; /* The conflicts that have partners. */
} PmChainLinks;

typedef struct {
  const PmSearchState *start;
  PmCandidateSet linked; /* The candidates that have partners. */
  PmCandidateList linked_list;
  bool is_linked[PM_CANDIDATES];
  PmChainLinks nodes[PM_CANDIDATES]; /* Of those. A refuted candidate has at least its exits. */

  /* What a candidate turns off by chains of any length. May include some that are already off. */
  PmCandidateSet removals[PM_CANDIDATES];

  PmCandidateSet refuted; /* The candidates that turn themselves off. */
} PmReach;

/* Borrows the start state. Finds the removals only of linked candidates. */
void pm_reach_init(PmReach *reach, const PmSearchState *start);

/* Finds the removals of the other candidates too. */
void pm_reach_complete(PmReach *reach);
