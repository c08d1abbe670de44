/* What inner searches have found, by the candidates that were open. The trails of one step pass
 * through many of the same positions as those of the step before. Threads may share it. */
#pragma once

#include "engine/logic/chains/search.h"

typedef struct {
  guint16 candidate;
  guint16 lemma; /* Its index among these. */
} PmLemmaRemoval;

typedef struct {
  PmTier tier; /* Of the inner search. */
  PmCandidateSet open;
  int n_lemmas;
  int n_removals;
  PmLemma *lemmas;
  PmLemmaRemoval *removals; /* In the order derived. */
} PmLemmaRound;

/* For searches on one board that only loses candidates. */
PmKnownLemmas *pm_known_lemmas_new(void);
void pm_known_lemmas_free(PmKnownLemmas *known);

/* Forgets the rounds that cannot come again on a board with only these candidates. */
void pm_known_lemmas_narrow(PmKnownLemmas *known, const PmCandidateSet *open);

/* NULL, or a round that holds until the next narrowing. */
const PmLemmaRound *pm_known_lemmas_find(PmKnownLemmas *known, PmTier tier,
                                         const PmCandidateSet *open);

/* Takes over the round's arrays. */
void pm_known_lemmas_add(PmKnownLemmas *known, const PmLemmaRound *round);
