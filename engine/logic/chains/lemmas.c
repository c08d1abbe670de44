/* A lemma lets a trail go on after its singles have run out: a pattern, or a nested chain, that
 * turns some candidates off in the position that the trail has reached.
 *
 * A lemma's weak links hold on any board. Its strong links hold only because other members of
 * their constraints are off. Those members are its `needs`, and they become the causes of what
 * it turns off, so a derivation that uses a lemma includes all that the lemma relies on. `n_off`
 * says how far the trail had come, which is enough to set up the same inner search again when
 * the step is written out. */
#include "engine/logic/chains/lemmas.h"

#include "engine/logic/chains/known-lemmas.h"
#include "engine/logic/chains/trail.h"

static int next_cause(const PmTrail *trail) {
  return PM_CAUSE_LEMMA + (int)trail->lemmas->len - trail->first_lemma;
}

/* The lemma's needs come as all the members of the constraints that it rests on, of which those
 * in `may_stay` need not be off. */
static void apply(PmChainSearch *search, PmTrail *trail, PmLemma *lemma,
                  const PmCandidateSet *may_stay, const PmCandidateList *removals) {
  pm_set_subtract(&lemma->needs, may_stay);
  /* A lemma that holds without the assumption is an easier step, and is left to its finder. */
  if (!pm_set_overlap(&lemma->needs, &search->start.open))
    return;
  const int cause = next_cause(trail);
  const int n_off = trail->lists[false].count;
  for (int i = 0; i < removals->count; i++)
    if (search->assignment.truths[removals->items[i]] == PM_TRUTH_OPEN)
      pm_trail_derive(trail, &search->assignment, pm_literal(removals->items[i], false), cause);
  if (trail->lists[false].count > n_off)
    g_array_append_vals(search->lemmas, lemma, 1);
}

static void apply_patterns(PmChainSearch *search, PmTrail *trail) {
  const PmConstraintGraph *graph = search->start.graph;
  const int n_off = trail->lists[false].count;
  pm_find_inner_patterns(graph, &search->start.assignment, &search->assignment, search->patterns);
  for (guint i = 0; i < search->patterns->len; i++) {
    PmLemma lemma = {.pattern = g_array_index(search->patterns, PmInnerPattern, i), .n_off = n_off};
    PmCandidateSet covered = {0};
    for (int j = 0; j < lemma.pattern.size; j++) {
      const int cover = lemma.pattern.covers[j];
      pm_constraint_add_members(graph, lemma.pattern.bases[j], &lemma.needs);
      for (unsigned slots = search->start.assignment.left[cover]; slots; slots &= slots - 1)
        pm_set_add(&covered, pm_constraint_member(graph, cover, slots));
    }
    PmCandidateSet removed = {0};
    pm_inner_pattern_add_removals(&lemma.pattern, graph, &search->assignment, &removed);
    PmCandidateList removals;
    pm_set_list(&removed, &removals);
    apply(search, trail, &lemma, &covered, &removals);
  }
}

static void add_to_signature(PmLemma *lemma, PmLiteral literal) {
  lemma->signature = (lemma->signature ^ (guint64)literal) * 0x9e3779b97f4a7c15U + 1;
}

static void sum_up_route(PmChainSearch *inner, PmLemma *lemma, PmCandidateList *removals) {
  PmRoute route;
  pm_route_follow(&route, pm_search_reach(inner), &lemma->proof);
  for (int i = 1; i < route.length; i++) {
    add_to_signature(lemma, route.literals[i]);
    if (pm_literal_on(route.literals[i]))
      pm_constraint_add_members(inner->start.graph, route.constraints[i], &lemma->needs);
  }
  if (lemma->proof.argument == PM_ARGUMENT_CYCLE) {
    const PmCandidateSet set = pm_cycle_removals(&route, &inner->start);
    pm_set_list(&set, removals);
  }
}

static void sum_up_derivations(PmChainSearch *inner, PmLemma *lemma) {
  const PmConstraintGraph *graph = inner->start.graph;
  if (lemma->proof.argument == PM_ARGUMENT_CASES)
    pm_constraint_add_members(graph, lemma->proof.source, &lemma->needs);
  PmDerivation derivations[PM_DIGITS];
  const int n_derivations = pm_proof_derivations(inner, &lemma->proof, derivations);
  if (pm_search_stopped(inner))
    return;
  for (int i = 0; i < n_derivations; i++) {
    PmInferenceList inferences;
    pm_derivation_inferences(inner, derivations[i], &inferences);
    for (int j = 0; j < inferences.count; j++) {
      const PmInference inference = inferences.items[j];
      const PmLemma *deeper = pm_trail_lemma(derivations[i].trail, inference.cause);
      add_to_signature(lemma, inference.literal);
      if (deeper)
        pm_set_unite(&lemma->needs, &deeper->needs);
      else if (pm_literal_on(inference.literal) && inference.cause != PM_CAUSE_ASSUMED)
        pm_constraint_add_members(graph, inference.cause, &lemma->needs);
    }
  }
}

/* What a conclusion newly turns off: itself, or the rest of its cell. */
static void list_removals(const PmChainSearch *search, PmLiteral conclusion,
                          PmCandidateList *removals) {
  const int candidate = pm_literal_candidate(conclusion);
  const int cell = pm_candidate_cell(candidate);
  const PmDigits own = pm_digit_bit(pm_candidate_digit(candidate));
  removals->count = 0;
  PM_FOR_EACH_DIGIT (digit, pm_literal_on(conclusion) ? search->assignment.left[cell] & ~own : own)
    if (search->assignment.truths[pm_candidate(cell, digit)] == PM_TRUTH_OPEN)
      removals->items[removals->count++] = pm_candidate(cell, digit);
}

static void search_nested(PmChainSearch *search, PmTrail *trail, PmTier tier) {
  const int n_off = trail->lists[false].count;
  PmChainSearch *inner = pm_search_descend(search, trail, n_off, tier);
  pm_search_run(inner, true, PM_NO_CEILING);
  for (int i = 0; i < inner->shortlist.count && !inner->stopped; i++) {
    const PmProof *proof = &inner->shortlist.proofs[i];
    PmCandidateList removals;
    list_removals(search, proof->conclusion, &removals);
    if (!removals.count)
      continue;
    PmLemma lemma = {{PM_REASON_NESTED}, tier, *proof, .n_off = n_off};
    if (tier == PM_TIER_ALTERNATING)
      sum_up_route(inner, &lemma, &removals);
    else
      sum_up_derivations(inner, &lemma);
    apply(search, trail, &lemma, &inner->start.open, &removals);
  }
}

/* Copies the lemmas from index `first` on, and what they have turned off after the first `n_off`.
 */
static void record_round(PmLemmaRound *round, const PmTrail *trail, guint first, int n_off) {
  const PmCandidateList *off = &trail->lists[false];
  round->n_lemmas = (int)(trail->lemmas->len - first);
  round->n_removals = off->count - n_off;
  if (!round->n_lemmas)
    return;
  round->lemmas =
      g_memdup2(&g_array_index(trail->lemmas, PmLemma, first), round->n_lemmas * sizeof(PmLemma));
  round->removals = g_new(PmLemmaRemoval, round->n_removals);
  const int first_cause = PM_CAUSE_LEMMA + (int)first - trail->first_lemma;
  for (int i = 0; i < round->n_removals; i++) {
    const int candidate = off->items[n_off + i];
    round->removals[i] = (PmLemmaRemoval){candidate, trail->causes[candidate] - first_cause};
  }
}

static void repeat_round(PmChainSearch *search, PmTrail *trail, const PmLemmaRound *round) {
  const int first_cause = next_cause(trail);
  for (int i = 0; i < round->n_lemmas; i++) {
    PmLemma lemma = round->lemmas[i];
    lemma.n_off = trail->lists[false].count;
    g_array_append_val(search->lemmas, lemma);
  }
  for (int i = 0; i < round->n_removals; i++)
    pm_trail_derive(trail, &search->assignment, pm_literal(round->removals[i].candidate, false),
                    first_cause + round->removals[i].lemma);
}

static void apply_nested(PmChainSearch *search, PmTrail *trail, PmTier tier) {
  if (!search->known_lemmas) {
    search_nested(search, trail, tier);
    return;
  }
  PmLemmaRound round = {tier, search->start.open};
  pm_set_subtract(&round.open, &trail->sets[false]);
  const PmLemmaRound *known = pm_known_lemmas_find(search->known_lemmas, tier, &round.open);
  if (known) {
    repeat_round(search, trail, known);
    return;
  }
  const guint first = search->lemmas->len;
  const int n_off = trail->lists[false].count;
  search_nested(search, trail, tier);
  if (search->inner->stopped)
    return;
  record_round(&round, trail, first, n_off);
  pm_known_lemmas_add(search->known_lemmas, &round);
}

bool pm_apply_lemmas(PmChainSearch *search, PmTrail *trail) {
  const PmTierRule *rule = &pm_tier_rules[search->tier];
  const PmCandidateList *off = &trail->lists[false];
  const int n_off = off->count;
  apply_patterns(search, trail);
  for (int i = 0; i < rule->n_inner && off->count == n_off && !pm_search_stopped(search); i++)
    apply_nested(search, trail, rule->inner[i]);
  return off->count > n_off;
}
