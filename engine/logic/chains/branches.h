/* Spells proofs out as the branches of a step. */
#pragma once

#include "engine/logic/chains/search.h"

/* Adds the branches of one of the search's proofs, each followed by those nested in it. */
void pm_step_add_proof(PmStep *step, PmChainSearch *search, const PmProof *proof);

/* Adds one branch, which takes all but its ends and links from `outline`. */
void pm_step_add_derivation(PmStep *step, PmChainSearch *search, PmDerivation derivation,
                            PmBranch outline);

/* Gives the candidates of a step's one branch their roles: first if on, second if off. */
void pm_step_mark_chain(PmStep *step);

void pm_grid_add_claim(PmGrid *grid, PmClaim claim);
PmGrid pm_grid_from_set(const PmCandidateSet *set);
PmClaim pm_literal_claim(PmLiteral literal);
