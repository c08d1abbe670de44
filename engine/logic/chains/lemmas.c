#include "engine/logic/chains/lemmas.h"

#include "engine/logic/chains/trail.h"

/* The lemma's needs come as all the members of the constraints that it rests on, of which those
 * in `harmless` may stay. */
static void apply(PmChainSearch *search, PmTrail *trail, PmLemma *lemma,
                  const PmCandidateSet *harmless, const PmCandidateList *victims) {
  pm_set_subtract(&lemma->needs, harmless);
  /* One that owes nothing to the assumption is a step by itself. */
  if (!pm_set_overlap(&lemma->needs, &search->ground.open))
    return;
  const int cause = PM_CAUSE_LEMMA + (int)search->lemmas->len - trail->first_lemma;
  const int n_off = trail->lists[false].count;
  for (int i = 0; i < victims->count; i++)
    if (search->tally.fates[victims->items[i]] == PM_FATE_OPEN)
      pm_trail_derive(trail, &search->tally, pm_literal(victims->items[i], false), cause);
  if (trail->lists[false].count > n_off)
    g_array_append_vals(search->lemmas, lemma, 1);
}

static void apply_patterns(PmChainSearch *search, PmTrail *trail) {
  const PmWeb *web = search->ground.web;
  const int n_off = trail->lists[false].count;
  pm_find_inner_patterns(&search->ground, &search->tally, search->patterns);
  for (guint i = 0; i < search->patterns->len; i++) {
    PmLemma lemma = {.pattern = g_array_index(search->patterns, PmInnerPattern, i), .n_off = n_off};
    PmCandidateSet covered = {0};
    for (int j = 0; j < lemma.pattern.size; j++) {
      const int cover = lemma.pattern.covers[j];
      pm_web_add_members(web, lemma.pattern.bases[j], &lemma.needs);
      for (unsigned slots = search->ground.tally.left[cover]; slots; slots &= slots - 1)
        pm_set_add(&covered, pm_web_member(web, cover, slots));
    }
    PmCandidateList victims;
    pm_inner_pattern_victims(&lemma.pattern, web, &search->tally, &victims);
    apply(search, trail, &lemma, &covered, &victims);
  }
}

static void sign(PmLemma *lemma, PmLiteral literal) {
  lemma->signature = (lemma->signature ^ (guint64)literal) * 0x9e3779b97f4a7c15U + 1;
}

static void sum_up_route(PmChainSearch *inner, PmLemma *lemma, PmCandidateList *victims) {
  PmRoute route;
  pm_route_follow(&route, pm_search_reach(inner), &lemma->proof);
  for (int i = 1; i < route.length; i++) {
    sign(lemma, route.literals[i]);
    if (pm_literal_on(route.literals[i]))
      pm_web_add_members(inner->ground.web, route.constraints[i], &lemma->needs);
  }
  if (lemma->proof.argument == PM_ARGUMENT_CYCLE) {
    const PmCandidateSet set = pm_cycle_victims(&route, &inner->ground);
    pm_set_list(&set, victims);
  }
}

static void sum_up_strands(PmChainSearch *inner, PmLemma *lemma) {
  const PmWeb *web = inner->ground.web;
  if (lemma->proof.argument == PM_ARGUMENT_CASES)
    pm_web_add_members(web, lemma->proof.source, &lemma->needs);
  PmStrand strands[PM_DIGITS];
  const int n_strands = pm_proof_strands(inner, &lemma->proof, strands);
  if (pm_search_stopped(inner))
    return;
  for (int i = 0; i < n_strands; i++) {
    PmAncestry ancestry;
    pm_strand_ancestry(inner, strands[i], &ancestry);
    for (int j = 0; j < ancestry.count; j++) {
      const PmInference inference = ancestry.items[j];
      const PmLemma *deeper = pm_trail_lemma(inner, strands[i].trail, inference.cause);
      sign(lemma, inference.literal);
      if (deeper)
        pm_set_unite(&lemma->needs, &deeper->needs);
      else if (pm_literal_on(inference.literal) && inference.cause != PM_CAUSE_ASSUMED)
        pm_web_add_members(web, inference.cause, &lemma->needs);
    }
  }
}

/* What a conclusion newly turns off: itself, or the rest of its cell. */
static void list_victims(const PmChainSearch *search, PmLiteral conclusion,
                         PmCandidateList *victims) {
  const int candidate = pm_literal_candidate(conclusion);
  const int cell = pm_candidate_cell(candidate);
  const PmDigits own = pm_digit_bit(pm_candidate_digit(candidate));
  victims->count = 0;
  PM_FOR_EACH_DIGIT (digit, pm_literal_on(conclusion) ? search->tally.left[cell] & ~own : own)
    if (search->tally.fates[pm_candidate(cell, digit)] == PM_FATE_OPEN)
      victims->items[victims->count++] = pm_candidate(cell, digit);
}

static void apply_nested(PmChainSearch *search, PmTrail *trail, PmTier tier) {
  const int n_off = trail->lists[false].count;
  PmChainSearch *inner = pm_search_descend(search, trail, n_off, tier);
  pm_search_run(inner, true, PM_NO_CEILING);
  for (int i = 0; i < inner->shortlist.count && !inner->stopped; i++) {
    const PmProof *proof = &inner->shortlist.proofs[i];
    PmCandidateList victims;
    list_victims(search, proof->conclusion, &victims);
    if (!victims.count)
      continue;
    PmLemma lemma = {{PM_REASON_NESTED}, tier, *proof, .n_off = n_off};
    if (tier == PM_TIER_ALTERNATING)
      sum_up_route(inner, &lemma, &victims);
    else
      sum_up_strands(inner, &lemma);
    apply(search, trail, &lemma, &inner->ground.open, &victims);
  }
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
