/* Three arguments turn trails into a step:
 *
 * - Contradiction: the trail from a literal clashes, so the opposite is true.
 * - Either way: the trails from a candidate's being on and its being off share a literal.
 * - Cases: the trails from all the members of a constraint share a literal.
 *
 * A proof is rated by its nodes: the literals that its conclusion depends on, and not the whole
 * trails. Counting stops as soon as the proof cannot beat the best so far.
 *
 * The shortcuts rest on one fact: a trail without a clash contains the trail of each of its
 * literals. They only skip assumptions that can give no proof. */
#include "engine/logic/chains/forcing.h"

#include <stdlib.h>

#include "engine/logic/chains/agreement.h"
#include "engine/logic/chains/threads.h"
#include "engine/logic/chains/trail-bounds.h"
#include "engine/logic/chains/trail.h"

/* Of proofs with as many nodes, the scale prefers the earlier kind. */
typedef enum {
  RANK_EITHER_WAY,
  RANK_CELL,
  RANK_HOUSE,
  RANK_CONTRADICTION,
} Rank;

static bool not_stopped(PmChainSearch *search, int turn) {
  return !pm_search_stopped_by_turn(search, turn);
}

/* The scale starts multiple chains only in cells of three or more. */
static bool is_source(const PmChainSearch *search, int candidate) {
  return pm_search_state_cell_size(&search->start, candidate) >=
         (search->tier == PM_TIER_MULTIPLE ? 3 : 2);
}

/* A nested chain counts once, however often the proof uses it. */
static int uncounted_nodes(PmChainSearch *search, const PmLemma *lemma) {
  if (!lemma || lemma->pattern.reason != PM_REASON_NESTED)
    return 0;
  for (guint i = 0; i < search->counted->len; i++)
    if (g_array_index(search->counted, guint64, i) == lemma->signature)
      return 0;
  g_array_append_vals(search->counted, &lemma->signature, 1);
  return lemma->proof.nodes;
}

/* Gives up, with some larger number, once they are more than `most_nodes`. */
static int count_nodes(PmChainSearch *search, const PmDerivation *derivations, int n_derivations,
                       int most_nodes) {
  int nodes = 0;
  if (search->tier < PM_TIER_PLUS) {
    for (int i = 0; i < n_derivations && nodes <= most_nodes; i++)
      nodes += pm_derivation_size(search, derivations[i], most_nodes - nodes);
    return nodes;
  }
  const bool nests = pm_tier_rules[search->tier].n_inner > 0;
  if (nests)
    g_array_set_size(search->counted, 0);
  for (int i = 0; i < n_derivations && nodes <= most_nodes; i++) {
    PmInferenceList inferences;
    pm_derivation_inferences(search, derivations[i], &inferences);
    nodes += inferences.count;
    for (int j = 0; nests && j < inferences.count && nodes <= most_nodes; j++)
      nodes +=
          uncounted_nodes(search, pm_trail_lemma(derivations[i].trail, inferences.items[j].cause));
  }
  return nodes;
}

static void rate_and_offer(PmChainSearch *search, PmProof *proof, const PmDerivation *derivations,
                           int n_derivations) {
  PmShortlist *list = &search->shortlist;
  const int base = pm_tier_rules[search->tier].base;
  const PmProof *best = pm_shortlist_best(list, proof->conclusion);
  const bool loses_tie =
      best && (proof->rank != best->rank ? proof->rank > best->rank : proof->order > best->order);
  const int most_nodes = best ? best->nodes - loses_tie : pm_most_nodes(base, list->ceiling);
  proof->nodes = count_nodes(search, derivations, n_derivations, most_nodes);
  if (proof->nodes > most_nodes)
    return;
  proof->rating = pm_rate_chain(base, proof->nodes);
  pm_shortlist_offer(list, proof);
}

static void try_contradiction(PmChainSearch *search, PmLiteral source) {
  if (pm_trail(search, source)->clash < 0)
    return;
  PmProof proof = {PM_ARGUMENT_CONTRADICTION, .source = source,
                   .conclusion = pm_literal_opposite(source), .rank = RANK_CONTRADICTION,
                   .order = pm_literal_opposite(source)};
  PmDerivation derivations[PM_DIGITS];
  rate_and_offer(search, &proof, derivations, pm_proof_derivations(search, &proof, derivations));
}

static void try_agreements(PmChainSearch *search, PmProof proof) {
  PmDerivation derivations[PM_DIGITS] = {0};
  const int n_derivations = pm_proof_derivations(search, &proof, derivations);
  const PmTrail *first = derivations[0].trail;
  for (int on = 1; on >= 0; on--) {
    PmCandidateSet agreed = first->sets[on];
    bool any = true;
    for (int i = 1; any && i < n_derivations; i++)
      any = pm_set_intersect(&agreed, &derivations[i].trail->sets[on]);
    for (int i = 0; any && i < first->lists[on].count; i++) {
      const int candidate = first->lists[on].items[i];
      if (!pm_set_has(&agreed, candidate) ||
          (on && pm_search_state_cell_size(&search->start, candidate) < 2))
        continue;
      proof.conclusion = pm_literal(candidate, on);
      proof.order = search->n_offers++;
      for (int j = 0; j < n_derivations; j++)
        derivations[j].end = proof.conclusion;
      rate_and_offer(search, &proof, derivations, n_derivations);
    }
  }
}

/* Tries each constraint of which this candidate is the first member: of those that are `wanted`,
 * unless that is NULL. */
static void try_cases(PmChainSearch *search, const bool *wanted, int candidate) {
  const PmCandidateLinks *links = &search->start.graph->links[candidate];
  for (int i = 0; i < links->n_memberships; i++) {
    const PmMembership in = links->memberships[i];
    const unsigned left = search->start.assignment.left[in.constraint];
    if (left & (in.slot - 1) || left == in.slot || (wanted && !wanted[in.constraint]))
      continue;
    const Rank rank = pm_constraint_is_cell(in.constraint) ? RANK_CELL : RANK_HOUSE;
    try_agreements(search, (PmProof){PM_ARGUMENT_CASES, .source = in.constraint, .rank = rank});
  }
}

/* A candidate that conflicts with this one turns it off. So its trail, if free of a clash, contains
 * the whole trail from this one's being off. That trail then has no clash either, and can agree
 * with the trail from on only in literals that the conflicting candidate's trail has too. */
static bool worth_assuming_off(PmChainSearch *search, int candidate) {
  const PmCandidateLinks *links = &search->start.graph->links[candidate];
  const PmTrail *own = search->on_trails[candidate];
  PmCandidateSet agreed[2] = {own->sets[false], own->sets[true]};
  for (int i = 0; i < links->n_conflicts; i++) {
    const PmTrail *conflict = search->on_trails[links->conflicts[i]];
    if (!conflict || conflict->clash >= 0)
      continue;
    const bool any_off = pm_set_intersect(&agreed[false], &conflict->sets[false]);
    const bool any_on = pm_set_intersect(&agreed[true], &conflict->sets[true]);
    if (!(any_off || any_on) || pm_search_state_cell_size(&search->start, candidate) == 2)
      return false;
  }
  return true;
}

/* The trail from off is not kept, and nor are its lemmas, which must therefore come last. */
static void try_off(PmChainSearch *search, int candidate) {
  const bool either_way = pm_search_state_cell_size(&search->start, candidate) > 2;
  if (either_way)
    pm_trail(search, pm_literal(candidate, true));
  const guint n_lemmas = search->lemmas->len;
  try_contradiction(search, pm_literal(candidate, false));
  if (either_way)
    try_agreements(search, (PmProof){PM_ARGUMENT_EITHER_WAY, .source = pm_literal(candidate, true),
                                     .rank = RANK_EITHER_WAY});
  if (search->lemmas->len > n_lemmas) {
    g_array_set_size(search->lemmas, n_lemmas);
    search->off_trail.source = -1;
  }
}

static void try_each_candidate(PmChainSearch *search, const PmCandidateList *sources) {
  pm_share_candidates(search, sources, pm_follow_for);
  for (int i = 0; i < sources->count && not_stopped(search, i); i++)
    try_contradiction(search, pm_literal(sources->items[i], true));
  for (int i = 0; i < sources->count && not_stopped(search, i); i++)
    if (worth_assuming_off(search, sources->items[i]))
      try_off(search, sources->items[i]);
}

/* As worth_assuming_off(), from the outlook. */
static bool promises_off(const PmChainSearch *search, int candidate) {
  const PmOutlook *outlook = &search->outlook;
  const PmCandidateLinks *links = &search->start.graph->links[candidate];
  PmCandidateSet agreed = search->start.open;
  pm_set_intersect(&agreed, &outlook->removals[candidate]);
  for (int i = 0; i < links->n_conflicts; i++) {
    const int conflict = links->conflicts[i];
    if (pm_set_has(&search->start.open, conflict) && !pm_set_has(&outlook->unsettled, conflict) &&
        (pm_search_state_cell_size(&search->start, candidate) == 2 ||
         !pm_set_intersect(&agreed, &outlook->removals[conflict])))
      return false;
  }
  return true;
}

static void list_trail_removals(const PmConstraintGraph *graph, const PmTrail *trail,
                                PmCandidateSet *removals) {
  *removals = trail->sets[false];
  for (int i = 0; i < trail->lists[true].count; i++)
    pm_set_unite(removals, &graph->conflicts[trail->lists[true].items[i]]);
}

/* As try_each_candidate(), but of hundreds of trails it follows only those that the outlook left
 * unsettled, and completes their removals. `off_sources` are those whose being off may matter. */
static void try_promising_candidates(PmChainSearch *search, const PmCandidateSet *off_sources) {
  PmOutlook *outlook = &search->outlook;
  PmCandidateList list;
  pm_set_list(&outlook->unsettled, &list);
  for (int i = 0; i < list.count; i++) {
    const PmLiteral source = pm_literal(list.items[i], true);
    list_trail_removals(search->start.graph, pm_trail(search, source),
                        &outlook->removals[list.items[i]]);
    if (is_source(search, list.items[i]))
      try_contradiction(search, source);
  }
  pm_set_list(off_sources, &list);
  for (int i = 0; i < list.count && !search->stopped; i++)
    if (is_source(search, list.items[i]) && promises_off(search, list.items[i]))
      try_off(search, list.items[i]);
}

static void bound_or_follow(PmChainSearch *search, PmChainSearch *worker, int candidate) {
  if (!pm_trail_bound(search->bounds, worker, candidate, &search->outlook.removals[candidate]))
    pm_follow_for(search, worker, candidate);
}

static void look_out_by_bounds(PmChainSearch *search) {
  PmCandidateList open;
  pm_set_list(&search->start.open, &open);
  pm_trail_bounds_prepare(search);
  pm_share_candidates(search, &open, bound_or_follow);
  search->outlook.unsettled = (PmCandidateSet){0};
  for (int i = 0; i < open.count; i++)
    if (search->on_trails[open.items[i]])
      pm_set_add(&search->outlook.unsettled, open.items[i]);
}

/* A trail without a clash contains the trail of each of its literals, so none of them clashes. */
static void find_nishio(PmChainSearch *search, const PmCandidateList *sources) {
  PmCandidateSet cleared[2] = {0};
  for (int i = 0; i < sources->count && not_stopped(search, i); i++)
    for (int on = 1; on >= 0; on--) {
      const PmLiteral source = pm_literal(sources->items[i], on);
      if (pm_set_has(&cleared[on], sources->items[i]) ||
          !(search->digits & pm_digit_bit(pm_candidate_digit(sources->items[i]))))
        continue;
      const PmTrail *trail = pm_trail(search, source);
      try_contradiction(search, source);
      if (trail->clash < 0) {
        pm_set_unite(&cleared[false], &trail->sets[false]);
        pm_set_unite(&cleared[true], &trail->sets[true]);
      }
    }
}

static int compare_descending(const void *a, const void *b) {
  return *(const int *)b - *(const int *)a;
}

/* Starts with the assumptions that go furthest with one level of nesting. */
static void find_first_contradiction(PmChainSearch *search, const PmCandidateList *sources) {
  const PmTier tier = search->tier;
  pm_search_reset(search, PM_TIER_NESTING_DYNAMIC);
  pm_share_candidates(search, sources, pm_follow_for);
  int ranked[PM_CANDIDATES];
  int count = 0;
  for (; count < sources->count && not_stopped(search, count); count++) {
    const PmTrail *trail = pm_trail(search, pm_literal(sources->items[count], true));
    ranked[count] = trail->lists[false].count * PM_CANDIDATES + sources->items[count];
  }
  qsort(ranked, count, sizeof *ranked, compare_descending);
  pm_search_reset(search, tier);
  for (int i = 0; i < count && not_stopped(search, i) && !search->shortlist.count; i++)
    try_contradiction(search, pm_literal(ranked[i] % PM_CANDIDATES, true));
}

static void list_sources(const PmChainSearch *search, const PmCandidateSet *among,
                         PmCandidateList *sources) {
  pm_set_list(among, sources);
  int count = 0;
  for (int i = 0; i < sources->count; i++) {
    sources->items[count] = sources->items[i];
    count += is_source(search, sources->items[i]);
  }
  sources->count = count;
}

static void try_all_cases(PmChainSearch *search, const PmCandidateSet *firsts, const bool *wanted) {
  PmCandidateList sources;
  list_sources(search, firsts, &sources);
  for (int i = 0; i < sources.count && not_stopped(search, i); i++)
    try_cases(search, wanted, sources.items[i]);
}

/* `removals` has by candidate all that its trail can turn off. Trails that agree on anything agree
 * on one of those. */
static void try_agreeing_cases(PmChainSearch *search, const PmCandidateSet *removals) {
  const PmSearchState *start = &search->start;
  PmAgreements agreements;
  pm_agreements_find(&agreements, start, removals);
  if (!agreements.count)
    return;
  bool wanted[PM_MAX_CONSTRAINTS] = {0};
  PmCandidateSet firsts = {0};
  PmCandidateSet members = {0};
  for (int i = 0; i < agreements.count; i++) {
    const int constraint = agreements.constraints[i];
    wanted[constraint] = true;
    pm_set_add(&firsts,
               pm_constraint_member(start->graph, constraint, start->assignment.left[constraint]));
    if (search->threads > 1)
      pm_constraint_add_members(start->graph, constraint, &members);
  }
  if (search->threads > 1) {
    PmCandidateList list;
    pm_set_list(&members, &list);
    pm_share_candidates(search, &list, pm_follow_for);
  }
  try_all_cases(search, &firsts, wanted);
}

void pm_find_forcing(PmChainSearch *search) {
  if (search->tier == PM_TIER_MULTIPLE) {
    pm_reach_complete(pm_search_reach(search));
    try_agreeing_cases(search, search->reach.removals);
    return;
  }
  if (search->tier == PM_TIER_DYNAMIC && !search->start.graph->board->geometry->has_loose_peers) {
    pm_outlook_init(&search->outlook, &search->start);
    /* Without a strong link, no single follows from a candidate's being off. */
    try_promising_candidates(search, &search->outlook.linked);
    try_agreeing_cases(search, search->outlook.removals);
    return;
  }
  if (pm_trail_bounds_apply(search)) {
    look_out_by_bounds(search);
    if (search->stopped)
      return;
    try_promising_candidates(search, &search->start.open);
    try_agreeing_cases(search, search->outlook.removals);
    return;
  }
  PmCandidateList sources;
  list_sources(search, &search->start.open, &sources);
  if (search->tier == PM_TIER_NISHIO) {
    find_nishio(search, &sources);
  } else if (search->tier == PM_TIER_TWICE_NESTING_DYNAMIC) {
    find_first_contradiction(search, &sources);
  } else {
    try_each_candidate(search, &sources);
    try_all_cases(search, &search->start.open, NULL);
  }
}
