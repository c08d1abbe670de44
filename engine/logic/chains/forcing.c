#include "engine/logic/chains/forcing.h"

#include "engine/logic/chains/trace.h"

/* Of proofs with as many nodes, the scale prefers the earlier kind. */
typedef enum {
  RANK_EITHER_WAY,
  RANK_CELL,
  RANK_HOUSE,
  RANK_CONTRADICTION,
} Rank;

/* A nested chain counts once, however often the proof uses it. */
static int uncounted_nodes(PmSearch *search, const PmLemma *lemma) {
  if (!lemma || lemma->pattern.reason != PM_REASON_NESTED)
    return 0;
  for (guint i = 0; i < search->counted->len; i++)
    if (g_array_index(search->counted, guint64, i) == lemma->signature)
      return 0;
  g_array_append_vals(search->counted, &lemma->signature, 1);
  return lemma->proof.nodes;
}

/* Gives up, with some larger number, once they are more than `most_nodes`. */
static int count_nodes(PmSearch *search, const PmStrand *strands, int n_strands, int most_nodes) {
  const bool nests = pm_tier_rules[search->tier].n_inner > 0;
  if (nests)
    g_array_set_size(search->counted, 0);
  int nodes = 0;
  for (int i = 0; i < n_strands && nodes <= most_nodes; i++) {
    PmAncestry ancestry;
    pm_strand_ancestry(search, strands[i], &ancestry);
    nodes += ancestry.count;
    for (int j = 0; nests && j < ancestry.count && nodes <= most_nodes; j++)
      nodes += uncounted_nodes(search,
                               pm_trace_lemma(search, strands[i].trace, ancestry.items[j].cause));
  }
  return nodes;
}

static void weigh(PmSearch *search, PmProof *proof, const PmStrand *strands, int n_strands) {
  PmShortlist *list = &search->shortlist;
  const int base = pm_tier_rules[search->tier].base;
  const PmProof *holder = pm_shortlist_holder(list, proof->conclusion);
  const int most_nodes =
      holder ? holder->nodes - (proof->rank >= holder->rank) : pm_most_nodes(base, list->ceiling);
  proof->nodes = count_nodes(search, strands, n_strands, most_nodes);
  if (proof->nodes > most_nodes)
    return;
  proof->rating = pm_rate_chain(base, proof->nodes);
  proof->order = search->n_offers++;
  pm_shortlist_offer(list, proof);
}

static void try_contradiction(PmSearch *search, PmLiteral source) {
  if (pm_trace(search, source)->clash < 0)
    return;
  PmProof proof = {PM_ARGUMENT_CONTRADICTION, .source = source,
                   .conclusion = pm_literal_opposite(source), .rank = RANK_CONTRADICTION};
  PmStrand strands[PM_DIGITS];
  weigh(search, &proof, strands, pm_proof_strands(search, &proof, strands));
}

static void try_agreements(PmSearch *search, PmProof proof) {
  PmStrand strands[PM_DIGITS] = {0};
  const int n_strands = pm_proof_strands(search, &proof, strands);
  const PmTrace *first = strands[0].trace;
  for (int on = 1; on >= 0; on--) {
    PmCandidateSet agreed = first->sets[on];
    bool any = true;
    for (int i = 1; any && i < n_strands; i++)
      any = pm_set_intersect(&agreed, &strands[i].trace->sets[on]);
    for (int i = 0; any && i < first->lists[on].count; i++) {
      const int candidate = first->lists[on].items[i];
      if (!pm_set_has(&agreed, candidate) ||
          (on && pm_ground_cell_size(&search->ground, candidate) < 2))
        continue;
      proof.conclusion = pm_literal(candidate, on);
      for (int j = 0; j < n_strands; j++)
        strands[j].end = proof.conclusion;
      weigh(search, &proof, strands, n_strands);
    }
  }
}

/* Whether alternating chains from all of a constraint's members have a victim in common. */
static bool shares_victim(const PmSearch *search, int constraint) {
  PmCandidateSet shared = search->ground.open;
  for (unsigned slots = search->ground.tally.left[constraint]; slots; slots &= slots - 1) {
    const int member = pm_web_member(search->ground.web, constraint, slots);
    if (!pm_set_intersect(&shared, &search->reach.victims[member]))
      return false;
  }
  return true;
}

/* Tries each constraint of which this candidate is the first member. */
static void try_cases(PmSearch *search, int candidate) {
  const PmKnot *knot = &search->ground.web->knots[candidate];
  for (int i = 0; i < knot->n_memberships; i++) {
    const PmMembership in = knot->memberships[i];
    const unsigned left = search->ground.tally.left[in.constraint];
    if (left & (in.slot - 1) || left == in.slot ||
        (search->tier == PM_TIER_MULTIPLE && !shares_victim(search, in.constraint)))
      continue;
    const Rank rank = pm_constraint_is_cell(in.constraint) ? RANK_CELL : RANK_HOUSE;
    try_agreements(search, (PmProof){PM_ARGUMENT_CASES, .source = in.constraint, .rank = rank});
  }
}

static void try_both_ways(PmSearch *search, int candidate) {
  const PmLiteral on = pm_literal(candidate, true);
  try_contradiction(search, on);
  const guint n_lemmas = search->lemmas->len;
  try_contradiction(search, pm_literal_opposite(on));
  if (search->tier != PM_TIER_NISHIO && pm_ground_cell_size(&search->ground, candidate) > 2)
    try_agreements(search,
                   (PmProof){PM_ARGUMENT_EITHER_WAY, .source = on, .rank = RANK_EITHER_WAY});
  if (search->lemmas->len > n_lemmas) {
    g_array_set_size(search->lemmas, n_lemmas);
    search->off_trace.source = -1;
  }
}

void pm_find_forcing(PmSearch *search) {
  const bool dynamic = search->tier != PM_TIER_MULTIPLE;
  if (!dynamic)
    pm_reach_complete(pm_search_reach(search));
  /* The scale starts multiple chains only in cells of three or more. */
  const int smallest_cell = dynamic ? 2 : 3;
  PmCandidateList open;
  pm_set_list(&search->ground.open, &open);

  for (int i = 0; dynamic && i < open.count && !search->stopped; i++)
    if (pm_ground_cell_size(&search->ground, open.items[i]) >= smallest_cell)
      try_both_ways(search, open.items[i]);
  for (int i = 0; search->tier != PM_TIER_NISHIO && i < open.count && !search->stopped; i++)
    if (pm_ground_cell_size(&search->ground, open.items[i]) >= smallest_cell)
      try_cases(search, open.items[i]);
}
