/* Everything that alternating chains can show on one ground, worked out for all candidates at once
 * and without any proof. Searches ask it first, and look only where it promises a result. */
#pragma once

#include "engine/logic/chains/web.h"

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
  guint16 exits[PM_MAX_RIVALS]; /* The rivals that have partners. */
} PmJunction;

typedef struct {
  const PmGround *ground;
  PmCandidateSet linked; /* The candidates that have partners. */
  PmCandidateList linked_list;
  PmJunction junctions[PM_CANDIDATES]; /* Of those; and of the doomed, their exits. */

  /* What a candidate turns off by chains of any length. May hold what the ground lacks. */
  PmCandidateSet victims[PM_CANDIDATES];

  PmCandidateSet doomed; /* The candidates that turn themselves off. */
} PmReach;

/* Borrows the ground. Finds the victims only of linked candidates. */
void pm_reach_survey(PmReach *reach, const PmGround *ground);

/* Finds the victims of the other candidates too. */
void pm_reach_complete(PmReach *reach);
