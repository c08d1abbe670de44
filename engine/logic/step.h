/* A step is data. Its sentence, its picture and its JSON are all derived from this. */
#pragma once

#include "engine/core/position.h"
#include "engine/logic/branch.h"
#include "engine/logic/prices.h"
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

/* How a step is put into words: see wording.h. */
typedef struct PmWording PmWording;

typedef struct {
  const PmRules *rules;
  const PmWording *wording;
  PmTechnique technique;
  int form;   /* Which of the technique's forms, where it has several. */
  int rating; /* In tenths: 32 is 3.2. */

  /* Premises, and under PM_ROLE_PLACE and PM_ROLE_REMOVE the conclusions. A placement implies the
   * removals in its cell and peers, which are not listed. */
  PmGrid candidates[PM_N_ROLES];
  PmHouseSet houses[PM_N_ROLES];
  PmValues filled; /* Digits already placed that belong to the pattern, with PM_ROLE_FIRST. */

  GArray *branches; /* Of PmBranch; NULL for a pattern without links. */
  PmPrices *prices; /* NULL but for a step that counts. */
} PmStep;

PmStep *pm_step_copy(const PmStep *step);
void pm_step_free(PmStep *step);

/* Frees what a step on the stack holds. */
void pm_step_clear(PmStep *step);

/* Gives `role` to those of `digits` in `cells` that `grid` has. */
void pm_step_mark(PmStep *step, PmRole role, const PmGrid *grid, PmCellSet cells, PmDigits digits);

/* Appends a branch with no links yet. The pointer holds until the next one is added. */
PmBranch *pm_step_add_branch(PmStep *step, PmClaim start, PmClaim end);

static inline bool pm_step_is_single(const PmStep *step) {
  return step->technique == PM_TECHNIQUE_HIDDEN_SINGLE ||
         step->technique == PM_TECHNIQUE_NAKED_SINGLE;
}

guint pm_step_count_branches(const PmStep *step);

/* The cells that have a candidate in this role, and the digits of those candidates. */
PmCellSet pm_step_cells(const PmStep *step, PmRole role);
PmDigits pm_step_digits(const PmStep *step, PmRole role);

/* Makes the step's placements and strikes its removals. */
void pm_step_apply(const PmStep *step, PmPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmStep, pm_step_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmStep, pm_step_clear)
