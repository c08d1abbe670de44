/* Runs one tier of the chain search on a board, and turns its proofs into steps. */
#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/chains/known-lemmas.h"
#include "engine/logic/chains/trail-bounds.h"

static const PmTechnique alternating_techniques[] = {
    [PM_LINKS_ONE_DIGIT] = PM_TECHNIQUE_X_CHAIN,
    [PM_LINKS_BIVALUE] = PM_TECHNIQUE_XY_CHAIN,
    [PM_LINKS_MIXED] = PM_TECHNIQUE_AIC,
};

struct PmChainCache {
  bool branches;
  PmChainSearch *search; /* NULL until the first search, and the graph is not filled in. */
  PmConstraintGraph graph;
};

PmChainCache *pm_chain_cache_new(bool branches) {
  PmChainCache *cache = g_new(PmChainCache, 1);
  cache->branches = branches;
  cache->search = NULL;
  return cache;
}

void pm_chain_cache_free(PmChainCache *cache) {
  if (cache->search) {
    pm_known_lemmas_free(cache->search->known_lemmas);
    pm_trail_bounds_free(cache->search->bounds);
    pm_search_free(cache->search);
  }
  g_free(cache);
}

static PmChainSearch *search_on(PmChainCache *cache, const PmBoard *board, const PmLimit *limit) {
  if (cache->search) {
    pm_constraint_graph_update(&cache->graph, &cache->search->start);
  } else {
    cache->search = pm_search_new(limit);
    cache->search->threads = pm_limit_threads(limit);
    cache->search->known_lemmas = pm_known_lemmas_new();
    cache->search->bounds = pm_trail_bounds_new();
    pm_constraint_graph_init(&cache->graph, board, &cache->search->start);
  }
  return cache->search;
}

static void mark_conclusions(PmStep *step, PmChainSearch *search, const PmProof *proof) {
  if (proof->argument == PM_ARGUMENT_CYCLE) {
    PmRoute route;
    pm_route_follow(&route, pm_search_reach(search), proof);
    const PmCandidateSet removals = pm_cycle_removals(&route, &search->start);
    step->candidates[PM_ROLE_REMOVE] = pm_grid_from_set(&removals);
  } else {
    const PmClaim conclusion = pm_literal_claim(proof->conclusion);
    pm_grid_add_claim(&step->candidates[conclusion.on ? PM_ROLE_PLACE : PM_ROLE_REMOVE],
                      conclusion);
  }
}

static void mark_assumptions(PmStep *step) {
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const PmBranch *branch = &g_array_index(step->branches, PmBranch, i);
    if (branch->depth == 0) {
      pm_grid_add_claim(&step->candidates[PM_ROLE_KEY], branch->start);
      step->houses[PM_ROLE_KEY] = branch->houses;
    }
  }
}

static void offer(PmChainSearch *search, const PmProof *proof, PmStepCollector *collector) {
  const bool alternating = search->tier == PM_TIER_ALTERNATING;
  g_auto(PmStep) step = {
      .wording = &pm_chain_wording,
      .technique = alternating ? alternating_techniques[proof->links]
                               : pm_tier_rules[search->tier].technique,
      .form = proof->argument,
      .rating = proof->rating,
  };
  mark_conclusions(&step, search, proof);
  if (!collector->sum && (!collector->chains || collector->chains->branches)) {
    pm_step_add_proof(&step, search, proof);
    if (alternating)
      pm_step_mark_chain(&step);
    else
      mark_assumptions(&step);
  }
  if (!pm_search_stopped(search))
    pm_step_collector_offer(collector, &step, proof->nodes);
}

static unsigned wanted_links(const PmStepCollector *collector) {
  unsigned kinds = 0;
  for (PmLinkKind links = 0; links < PM_N_LINK_KINDS; links++)
    if (collector->techniques & PM_TECHNIQUE_BIT(alternating_techniques[links]))
      kinds |= 1U << links;
  return kinds;
}

static bool wanted(const PmStepCollector *collector, PmTier tier) {
  const PmTierRule *rule = &pm_tier_rules[tier];
  if (tier == PM_TIER_ALTERNATING)
    return wanted_links(collector) && pm_step_collector_open(collector, rule->base, 0);
  if (tier == PM_TIER_NISHIO && !collector->changes.digits)
    return false;
  /* These can take seconds, which the chance of a slightly lower rating is not worth. */
  if (tier >= PM_TIER_NESTING_DYNAMIC && collector->found)
    return false;
  return pm_step_collector_wants(collector, rule->technique, rule->base, 0);
}

void pm_find_scale_chains(const PmBoard *board, int tier, PmStepCollector *collector) {
  if (!wanted(collector, tier))
    return;
  g_autoptr(PmChainCache) own = collector->chains ? NULL : pm_chain_cache_new(true);
  PmChainSearch *search = search_on(own ? own : collector->chains, board, collector->limit);
  pm_search_reset(search, tier);
  if (pm_tier_rules[tier].n_inner)
    pm_known_lemmas_narrow(search->known_lemmas, &search->start.open);
  search->digits = collector->changes.digits;
  search->link_kinds = wanted_links(collector);
  /* A list of all steps has the open chains, which say more. */
  search->cycles_only = collector->all;
  pm_search_run(search, collector->all || collector->sum, collector->ceiling);
  for (int i = 0; i < search->shortlist.count && !search->stopped; i++)
    offer(search, &search->shortlist.proofs[i], collector);
}
