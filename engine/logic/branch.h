/* One line of reasoning in a chain, which can be shown by itself. */
#pragma once

#include "engine/core/cell-set.h"

/* "The digit is in one of these cells", or "in none of them". Mostly there is one cell. */
typedef struct {
  PmCellSet cells;
  int digit;
  bool on;
} PmClaim;

/* `from` leads to `to`. A link is strong if it turns something on, and weak if it turns it off.
 * A claim with several causes has one link from each. */
typedef struct {
  PmClaim from;
  PmClaim to;
} PmLink;

typedef struct {
  PmClaim start;
  PmClaim end;
  GArray *links; /* Of PmLink, causes before their effects. */
  int depth;     /* 0, or how deeply it is nested in the branch of lower depth before it. */
  PmGrid absent; /* What the branches around a nested one have already ruled out. */
} PmBranch;
