#include "engine/logic/chains/lemmas.h"

#include "engine/logic/chains/trace.h"

/* The lemma's needs come as all the members of the constraints that it rests on. */
static void apply(PmSearch *search, PmTrace *trace, PmLemma *lemma, const PmCandidateSet *present,
                  const PmCandidateList *victims) {
  pm_set_subtract(&lemma->needs, present);
  /* One that owes nothing to the assumption is a step by itself. */
  if (!pm_set_overlap(&lemma->needs, &search->ground.open))
    return;
  const int cause = PM_CAUSE_LEMMA + (int)search->lemmas->len - trace->first_lemma;
  const int n_off = trace->lists[false].count;
  for (int i = 0; i < victims->count; i++)
    if (search->tally.fates[victims->items[i]] == PM_FATE_OPEN)
      pm_trace_derive(trace, &search->tally, pm_literal(victims->items[i], false), cause);
  if (trace->lists[false].count > n_off)
    g_array_append_vals(search->lemmas, lemma, 1);
}

static void apply_patterns(PmSearch *search, PmTrace *trace) {
  const PmWeb *web = search->ground.web;
  const int n_off = trace->lists[false].count;
  pm_find_inner_patterns(&search->ground, &search->tally, search->patterns);
  for (guint i = 0; i < search->patterns->len; i++) {
    PmLemma lemma = {.pattern = g_array_index(search->patterns, PmInnerPattern, i), .n_off = n_off};
    PmCandidateSet present = {0};
    for (int j = 0; j < lemma.pattern.size; j++) {
      const int base = lemma.pattern.bases[j];
      pm_web_add_members(web, base, &lemma.needs);
      for (unsigned slots = search->tally.left[base]; slots; slots &= slots - 1)
        pm_set_add(&present, pm_web_member(web, base, slots));
    }
    PmCandidateList victims;
    pm_inner_pattern_victims(&lemma.pattern, web, &search->tally, &victims);
    apply(search, trace, &lemma, &present, &victims);
  }
}

static void sign(PmLemma *lemma, PmLiteral literal) {
  lemma->signature = (lemma->signature ^ (guint64)literal) * 0x9e3779b97f4a7c15U + 1;
}

static void sum_up_route(PmSearch *inner, PmLemma *lemma, PmCandidateList *victims) {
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

static void sum_up_strands(PmSearch *inner, PmLemma *lemma) {
  const PmWeb *web = inner->ground.web;
  if (lemma->proof.argument == PM_ARGUMENT_CASES)
    pm_web_add_members(web, lemma->proof.source, &lemma->needs);
  PmStrand strands[PM_DIGITS];
  const int n_strands = pm_proof_strands(inner, &lemma->proof, strands);
  for (int i = 0; i < n_strands; i++) {
    PmAncestry ancestry;
    pm_strand_ancestry(inner, strands[i], &ancestry);
    for (int j = 0; j < ancestry.count; j++) {
      const PmInference inference = ancestry.items[j];
      const PmLemma *deeper = pm_trace_lemma(inner, strands[i].trace, inference.cause);
      sign(lemma, inference.literal);
      if (deeper)
        pm_set_unite(&lemma->needs, &deeper->needs);
      else if (pm_literal_on(inference.literal) && inference.cause != PM_CAUSE_ASSUMED)
        pm_web_add_members(web, inference.cause, &lemma->needs);
    }
  }
}

/* What a conclusion newly turns off: itself, or the rest of its cell. */
static void list_victims(const PmSearch *search, PmLiteral conclusion, PmCandidateList *victims) {
  const int candidate = pm_literal_candidate(conclusion);
  const int cell = pm_candidate_cell(candidate);
  const PmDigits own = pm_digit_bit(pm_candidate_digit(candidate));
  victims->count = 0;
  PM_FOR_EACH_DIGIT (digit, pm_literal_on(conclusion) ? search->tally.left[cell] & ~own : own)
    if (search->tally.fates[pm_candidate(cell, digit)] == PM_FATE_OPEN)
      victims->items[victims->count++] = pm_candidate(cell, digit);
}

static void apply_nested(PmSearch *search, PmTrace *trace, PmTier tier) {
  const int n_off = trace->lists[false].count;
  PmSearch *inner = pm_search_descend(search, trace, n_off, tier);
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
    apply(search, trace, &lemma, &inner->ground.open, &victims);
  }
}

bool pm_apply_lemmas(PmSearch *search, PmTrace *trace) {
  const PmTierRule *rule = &pm_tier_rules[search->tier];
  const PmCandidateList *off = &trace->lists[false];
  const int n_off = off->count;
  apply_patterns(search, trace);
  for (int i = 0; i < rule->n_inner && off->count == n_off && !pm_search_stopped(search); i++)
    apply_nested(search, trace, rule->inner[i]);
  return off->count > n_off;
}
