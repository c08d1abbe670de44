/* Deriving all that follows from one assumption, and tracing a result back to its causes. */
#pragma once

#include "engine/logic/chains/search.h"

/* A trail from an on literal holds until the search is reset; one from an off literal, until the
 * next such. */
const PmTrail *pm_trail(PmChainSearch *search, PmLiteral source);

/* Records a literal whose candidate is open. */
static inline void pm_trail_derive(PmTrail *trail, PmAssignment *assignment, PmLiteral literal,
                                   int cause) {
  const int candidate = pm_literal_candidate(literal);
  PmCandidateList *list = &trail->lists[pm_literal_on(literal)];
  list->items[list->count++] = candidate;
  trail->causes[candidate] = cause;
  assignment->truths[candidate] = pm_literal_on(literal) ? PM_TRUTH_ON : PM_TRUTH_OFF;
}

/* NULL if the inference rests on the rules alone. Holds until the next trail is followed. */
static inline const PmLemma *pm_trail_lemma(const PmTrail *trail, int cause) {
  if (cause < PM_CAUSE_LEMMA)
    return NULL;
  return &g_array_index(trail->lemmas, PmLemma, trail->first_lemma + cause - PM_CAUSE_LEMMA);
}

/* The candidates whose being off a lemma takes from its own trail. */
void pm_lemma_premises(const PmChainSearch *search, const PmLemma *lemma,
                       PmCandidateList *premises);

void pm_derivation_inferences(const PmChainSearch *search, PmDerivation derivation,
                              PmInferenceList *inferences);

/* The number of its inferences, or some number above `most`. Only for a trail without lemmas. */
int pm_derivation_size(PmChainSearch *search, PmDerivation derivation, int most);

/* Returns how many derivations a forcing proof has. */
int pm_proof_derivations(PmChainSearch *search, const PmProof *proof,
                         PmDerivation derivations[PM_DIGITS]);
