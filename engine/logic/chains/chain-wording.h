#pragma once

#include "engine/logic/wording.h"

/* For every chain. A step's form is the PmArgument of its outermost branches. */
extern const PmWording pm_chain_wording;

/* What the argument that `branch` belongs to shows. */
void pm_write_argument(const PmStep *step, const PmBranch *branch, PmText *text);

/* Eureka notation for chains and cycles, and implications for the rest. */
char *pm_notate_chain(const PmStep *step);

static inline const PmBranch *pm_step_branch(const PmStep *step, guint index) {
  return &g_array_index(step->branches, PmBranch, index);
}

static inline const PmLink *pm_branch_link(const PmBranch *branch, guint index) {
  return &g_array_index(branch->links, PmLink, index);
}

/* Whether this is the last of the links into its claim. */
static inline bool pm_branch_link_completes(const PmBranch *branch, guint index) {
  return index + 1 == branch->links->len ||
         !pm_claim_equal(pm_branch_link(branch, index)->to, pm_branch_link(branch, index + 1)->to);
}
