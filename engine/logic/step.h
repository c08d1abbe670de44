/* A step is data. Its sentence, its picture and its JSON are all derived from this. */
#pragma once

#include "engine/core/rules.h"
#include "engine/logic/branch.h"
#include "engine/logic/technique.h"

/* The part that a candidate or a house plays. Each has one colour, on the board and in the text. */
typedef enum {
  PM_ROLE_FIRST,  /* The pattern itself: a base set, set A, a pivot, one colour. */
  PM_ROLE_SECOND, /* Its counterpart: a cover set, set B, the pincers, the other colour. */
  PM_ROLE_THIRD,  /* A third set. */
  PM_ROLE_KEY,    /* What the argument turns on: a fin, a restricted common, an extra digit. */
  PM_ROLE_PLACE,
  PM_ROLE_REMOVE,
  PM_N_ROLES,
} PmRole;

typedef struct {
  PmTechnique technique;
  int form;   /* Which of the technique's forms, where it has several. */
  int rating; /* In tenths: 32 is 3.2. */

  /* Premises, and under PM_ROLE_PLACE and PM_ROLE_REMOVE the conclusions. A placement implies the
   * removals in its cell and houses, which are not listed. */
  PmGrid candidates[PM_N_ROLES];
  PmHouseSet houses[PM_N_ROLES];

  GArray *branches; /* Of PmBranch; NULL for a pattern without links. */
} PmStep;
