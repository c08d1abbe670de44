/* Seeded positions at which only chains make progress. */
#pragma once

#include "engine/logic/chains/chains.h"
#include "tests/logic/fixtures.h"

/* How many of fixture_variants() to use. Under the mixtures at its end few puzzles need chains, so
 * finding one is left to the slow run. */
static inline int count_chain_rules(void) {
  return g_test_slow() ? N_FIXTURE_RULES : FIRST_SAMPLE_RULES + SAMPLE_KNIGHT_AND_KING;
}

/* Takes the board as far as the steps below every chain go. Returns false if they solve it. */
bool skip_to_chains(PmBoard *board);

/* The first pencilmark puzzle from `seed` on that needs chains, with its board taken that far. */
Fixture fixture_needing_chains(PmVariants variants, guint64 seed);

/* A finder's best step, or NULL. */
PmStep *best_step(PmFinder find, int size, const PmBoard *board, int ceiling);

GPtrArray *all_steps(PmFinder find, int size, const PmBoard *board);

/* Applies chains below `tier` until there is none. Returns false if they solve the board. */
bool skip_to_tier(PmBoard *board, PmTier tier);
