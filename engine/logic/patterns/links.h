/* The branches of patterns, which are short and mostly one sequence of claims. */
#pragma once

#include "engine/logic/chains/chain-wording.h"

/* Adds a branch in which each claim leads to the next. One that starts with a claim that is
 * on is a case among others; one that ends as it starts is a cycle. */
void pm_step_add_sequence(PmStep *step, const PmClaim *claims, int count);

/* A PmWording's write_branch, for such a branch. */
void pm_write_sequence(const PmStep *step, guint index, PmText *text);
