/* One line of reasoning in a chain, which can be shown by itself. */
#pragma once

#include "engine/core/rules.h"

/* "The digit is in one of these cells", or "in none of them". Mostly there is one cell. */
typedef struct {
  PmCellSet cells;
  int digit;
  bool on;
} PmClaim;

/* What a link rests on. */
typedef enum {
  PM_REASON_RULES, /* One cell, or one digit in one house. */
  PM_REASON_LOCKED,
  PM_REASON_HIDDEN_PAIR,
  PM_REASON_NAKED_PAIR,
  PM_REASON_X_WING,
  PM_REASON_NESTED,        /* The deeper branches that follow. */
  PM_REASON_ALMOST_LOCKED, /* Strong: the link's set loses one digit, and so holds the others. */
  PM_REASON_ALMOST_HIDDEN, /* Weak: the link's set loses one cell, and so fills the others. */
} PmReason;

/* Cells of one house: almost locked with one digit more than cells, or almost hidden as the only
 * places of one digit fewer. */
typedef struct {
  PmCellSet cells;
  PmDigits digits;
  guint8 house;
  guint8 lost_cell; /* Of a hidden set: the one that the link's cause takes from its digits. */
} PmAlmostSet;

/* `from` leads to `to`. A link is strong if it turns something on, and weak if it turns it off.
 * A claim with several causes has one link from each. */
typedef struct {
  PmClaim from;
  PmClaim to;
  PmReason reason;
  PmHouseSet houses; /* For a strong link, where the digit ran out of other places. */
  PmAlmostSet set;   /* Empty unless the reason is such a set. */
} PmLink;

/* How branches add up to a conclusion. */
typedef enum {
  PM_ARGUMENT_CHAIN,         /* One branch, from off to on: one of its ends is true. */
  PM_ARGUMENT_CYCLE,         /* One branch back to its start: each weak link has a true end. */
  PM_ARGUMENT_CONTRADICTION, /* Two branches from one start to opposite ends. */
  PM_ARGUMENT_EITHER_WAY,    /* Two branches from opposite starts to one end. */
  PM_ARGUMENT_CASES,         /* A branch for each way to fill a cell or place a digit. */
} PmArgument;

typedef struct {
  PmClaim start;
  PmClaim end;
  GArray *links; /* Of PmLink, causes before their effects. */
  int depth;     /* 0, or how deeply it is nested in the branch of lower depth before it. */
  PmGrid absent; /* What the branches around a nested one have already ruled out. */

  PmArgument argument;
  int part; /* Among the argument's branches, from 0. */
  int n_parts;
  PmHouseSet houses; /* Where the cases are those of a digit in a house. */
  PmGrid rules_out;  /* What a nested argument gives to the branch around it. */
} PmBranch;

static inline bool pm_claim_equal(PmClaim a, PmClaim b) {
  return pm_cells_equal(a.cells, b.cells) && a.digit == b.digit && a.on == b.on;
}
