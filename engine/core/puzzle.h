/* A puzzle never changes: play is a PmPosition on top of it. */
#pragma once

#include "engine/core/rules.h"

typedef struct {
  PmVariants variants;
  PmGrid offered; /* Before the givens have their effect: all 729 in a classic puzzle. */
  PmValues givens;
} PmPuzzle;

PmPuzzle pm_puzzle_from_candidates(PmVariants variants, const PmGrid *candidates);
PmPuzzle pm_puzzle_from_givens(PmVariants variants, const PmValues *givens);

static inline const PmRules *pm_puzzle_rules(const PmPuzzle *puzzle) {
  return pm_rules_get(puzzle->variants);
}

/* The starting candidates. A given's cell holds that one digit, or none if givens clash. */
PmGrid pm_puzzle_candidates(const PmPuzzle *puzzle);

/* Whether the givens say everything, so that 81 characters hold the puzzle. */
bool pm_puzzle_is_classic(const PmPuzzle *puzzle);

bool pm_puzzle_equal(const PmPuzzle *a, const PmPuzzle *b);
