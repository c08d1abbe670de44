/* The finders of chains: see step-collector.h and docs/rating.md. A step's cost is its number of
 * nodes. */
#pragma once

#include "engine/logic/step-collector.h"

/* Kinds of search, from the easiest. */
typedef enum {
  PM_TIER_ALTERNATING,
  PM_TIER_NISHIO,
  PM_TIER_MULTIPLE,
  PM_TIER_DYNAMIC,
  PM_TIER_PLUS,
  PM_TIER_NESTING_ALTERNATING,
  PM_TIER_NESTING_MULTIPLE,
  PM_TIER_NESTING_DYNAMIC,
  PM_TIER_NESTING_PLUS,
  PM_TIER_TWICE_NESTING_ALTERNATING,
  PM_TIER_TWICE_NESTING_MULTIPLE,
  PM_TIER_TWICE_NESTING_DYNAMIC, /* Past the end of the scale. Takes the first proof it finds. */
  PM_N_TIERS,
} PmTier;

/* For a run of searches with one limit, on one PmBoard that only loses candidates. Without
 * `branches`, their steps have only conclusions and a rating. */
PmChainCache *pm_chain_cache_new(bool branches);
void pm_chain_cache_free(PmChainCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmChainCache, pm_chain_cache_free)

/* Cycles and forcing chains as the scale has them. `tier` is a PmTier. */
void pm_find_scale_chains(const PmBoard *board, int tier, PmStepCollector *collector);

/* A case for each spare candidate of a tridagon. `tier` is PM_TIER_DYNAMIC or PM_TIER_PLUS. */
void pm_find_tridagon_chains(const PmBoard *board, int tier, PmStepCollector *collector);

/* Chains as players write them, which remove all that their two ends see. `technique` is x-chain,
 * xy-chain, aic or grouped-aic. */
void pm_find_open_chains(const PmBoard *board, int technique, PmStepCollector *collector);

/* Chains that close into a loop. `technique` is nice-loop or grouped-nice-loop. */
void pm_find_nice_loops(const PmBoard *board, int technique, PmStepCollector *collector);

/* Chains and loops through sets. `technique` is als-chain or als-aic. */
void pm_find_set_chains(const PmBoard *board, int technique, PmStepCollector *collector);
