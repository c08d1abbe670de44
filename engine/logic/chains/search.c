/* How the scale's chains are found.
 *
 * A literal says that a candidate is on, or off. To assume one and derive all that follows gives
 * a trail (trail.c). A step is a trail that contradicts itself, or trails that cover every case
 * and agree (forcing.c). Alternating chains need no trails: each of their links holds by itself,
 * so they are paths in a graph (reach.c, alternating.c).
 *
 * A tier says what a trail may use. From PM_TIER_PLUS up, a trail that has run out of singles
 * goes on with lemmas (lemmas.c): patterns, or a whole search of a lower tier on the candidates
 * that the trail has left. Each search owns one inner search for that, so nesting is a stack.
 * The outermost search keeps two things from step to step: how far each trail can go
 * (trail-bounds.c), and what its inner searches have found (known-lemmas.c).
 *
 * Invariants:
 *
 * - `start` does not change between two resets, so the trails and the reach can be kept until
 *   then.
 * - A search is deterministic. A proof is therefore stored as a few numbers, and only the winner
 *   is followed again and written out as a step (branches.c).
 * - Once `stopped` is set, trails may be unfinished, and nothing on the shortlist may be used. */
#include "engine/logic/chains/search.h"

#include <string.h>

#include "engine/logic/chains/forcing.h"

#define NESTED PM_TECHNIQUE_NESTED_FORCING_CHAIN

const PmTierRule pm_tier_rules[PM_N_TIERS] = {
    [PM_TIER_ALTERNATING] = {PM_TECHNIQUE_AIC, 65},
    [PM_TIER_NISHIO] = {PM_TECHNIQUE_NISHIO, 75},
    [PM_TIER_MULTIPLE] = {PM_TECHNIQUE_MULTIPLE_FORCING_CHAIN, 80},
    [PM_TIER_DYNAMIC] = {PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN, 85},
    [PM_TIER_PLUS] = {PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS, 90},
    [PM_TIER_NESTING_ALTERNATING] = {NESTED, 95, 1, {PM_TIER_ALTERNATING}},
    [PM_TIER_NESTING_MULTIPLE] = {NESTED, 100, 2, {PM_TIER_ALTERNATING, PM_TIER_MULTIPLE}},
    [PM_TIER_NESTING_DYNAMIC] = {NESTED, 105, 1, {PM_TIER_DYNAMIC}},
    [PM_TIER_NESTING_PLUS] = {NESTED, 105, 1, {PM_TIER_PLUS}},
    [PM_TIER_TWICE_NESTING_ALTERNATING] = {NESTED, 105, 1, {PM_TIER_NESTING_ALTERNATING}},
    [PM_TIER_TWICE_NESTING_MULTIPLE] = {NESTED, 105, 1, {PM_TIER_NESTING_MULTIPLE}},
    [PM_TIER_TWICE_NESTING_DYNAMIC] = {NESTED, 110, 2, {PM_TIER_DYNAMIC, PM_TIER_NESTING_DYNAMIC}},
};

PmChainSearch *pm_search_new(const PmLimit *limit) {
  /* Not cleared: it is large, and most searches touch little of it. */
  PmChainSearch *search = g_new(PmChainSearch, 1);
  search->limit = limit;
  search->threads = 1;
  search->stopped = false;
  search->link_kinds = (1U << PM_N_LINK_KINDS) - 1;
  search->cycles_only = false;
  search->digits = PM_ALL_DIGITS;
  search->patterns = g_array_new(FALSE, FALSE, sizeof(PmInnerPattern));
  search->lemmas = g_array_new(FALSE, FALSE, sizeof(PmLemma));
  search->counted = g_array_new(FALSE, FALSE, sizeof(guint64));
  search->last_mark = G_MAXUINT8;
  search->known_lemmas = NULL;
  search->bounds = NULL;
  search->inner = NULL;
  search->assistants = g_ptr_array_new_with_free_func((GDestroyNotify)pm_search_free);
  return search;
}

void pm_search_free(PmChainSearch *search) {
  if (!search)
    return;
  pm_search_free(search->inner);
  g_ptr_array_unref(search->assistants);
  g_array_unref(search->patterns);
  g_array_unref(search->lemmas);
  g_array_unref(search->counted);
  g_free(search);
}

static void reset_assistant(PmChainSearch *assistant, const PmChainSearch *search) {
  assistant->start = search->start;
  pm_search_reset(assistant, search->tier);
}

void pm_search_reset(PmChainSearch *search, PmTier tier) {
  search->tier = tier;
  search->n_offers = 0;
  search->reach_known = false;
  search->off_trail.source = -1;
  search->n_trails = 0;
  memset(search->on_trails, 0, sizeof search->on_trails);
  g_array_set_size(search->lemmas, 0);
  for (guint i = 0; i < search->assistants->len; i++)
    reset_assistant(search->assistants->pdata[i], search);
}

void pm_search_add_assistant(PmChainSearch *search) {
  PmChainSearch *assistant = pm_search_new(search->limit);
  assistant->known_lemmas = search->known_lemmas;
  reset_assistant(assistant, search);
  g_ptr_array_add(search->assistants, assistant);
}

PmChainSearch *pm_search_inner(PmChainSearch *search) {
  if (!search->inner)
    search->inner = pm_search_new(search->limit);
  return search->inner;
}

PmChainSearch *pm_search_descend(PmChainSearch *search, const PmTrail *trail, int n_off,
                                 PmTier tier) {
  PmChainSearch *inner = pm_search_inner(search);
  inner->start = search->start;
  for (int i = 0; i < n_off; i++)
    pm_search_state_remove(&inner->start, trail->lists[false].items[i]);
  pm_search_reset(inner, tier);
  return inner;
}

bool pm_search_stopped(PmChainSearch *search) {
  search->stopped = search->stopped || pm_limit_reached(search->limit);
  return search->stopped;
}

PmReach *pm_search_reach(PmChainSearch *search) {
  if (!search->reach_known)
    pm_reach_init(&search->reach, &search->start);
  search->reach_known = true;
  return &search->reach;
}

static void find_alternating(PmChainSearch *search) {
  const PmReach *reach = pm_search_reach(search);
  if (!pm_set_overlap(&reach->refuted, &search->start.open))
    return;
  /* A chain that comes back to its own candidate cannot keep to bivalue cells. */
  PM_FOR_EACH_BIT (links, search->link_kinds)
    if (!search->cycles_only && links != PM_LINKS_BIVALUE)
      pm_find_chains(reach, links, &search->shortlist);
  PM_FOR_EACH_BIT (links, search->link_kinds)
    pm_find_cycles(reach, links, &search->shortlist);
}

void pm_search_run(PmChainSearch *search, bool for_each, int ceiling) {
  pm_shortlist_reset(&search->shortlist, for_each, ceiling);
  if (search->tier == PM_TIER_ALTERNATING)
    find_alternating(search);
  else
    pm_find_forcing(search);
  pm_shortlist_sort(&search->shortlist);
}
