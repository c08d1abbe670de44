#include "engine/generate/needed-rules.h"

#include "engine/generate/solution.h"

enum {
  TRIES_AT_A_RIVAL = 8,
};

bool pm_needs_its_rules(const PmPuzzle *puzzle, const PmLimit *limit) {
  if (pm_variants_are_standard(puzzle->variants))
    return true;
  PmPuzzle standard = *puzzle;
  standard.variants = PM_STANDARD_RULES;
  const PmGrid grid = pm_puzzle_candidates(&standard);
  return pm_solve(pm_puzzle_rules(&standard), &grid, PM_SOLVER_AUTO, limit).verdict !=
         PM_VERDICT_UNIQUE;
}

int pm_version_under(PmVariants variants, int version) {
  return pm_variants_are_standard(variants) ? version : MAX(version, 2);
}

/* A swap that `fewer` allows, and that the whole rules would carry further, breaks those. */
static void plant_rival(PmGrowth *growth, PmVariants fewer) {
  const PmRules *rules = pm_rules_get(fewer);
  const PmValues *solution = &growth->solution;
  int order[PM_CANDIDATES];
  pm_random_order(growth->random, order, PM_CANDIDATES);
  for (int i = 0, tries = 0; i < PM_CANDIDATES && tries < TRIES_AT_A_RIVAL; i++) {
    const int cell = pm_candidate_cell(order[i]), digit = pm_candidate_digit(order[i]);
    const PmGrid swap = pm_solution_swap(rules, solution, cell, digit);
    const PmGrid whole = pm_solution_swap(growth->rules, solution, cell, digit);
    if (pm_grid_equal(&swap, &whole))
      continue;
    if (pm_growth_plant(growth, &swap))
      return;
    tries++;
  }
}

bool pm_growth_plant_rivals(PmGrowth *growth) {
  const PmVariants variants = growth->rules->variants;
  PM_FOR_EACH_BIT (bit, variants.flags) {
    PmVariants fewer = variants;
    fewer.flags &= ~(1U << bit);
    plant_rival(growth, fewer);
  }
  PM_FOR_EACH_BIT (bit, variants.chess_moves) {
    PmVariants fewer = variants;
    fewer.chess_moves &= ~(1U << bit);
    plant_rival(growth, fewer);
  }
  PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &growth->current.grid);
  if (pm_needs_its_rules(&puzzle, growth->limit))
    return true;
  plant_rival(growth, PM_STANDARD_RULES);
  puzzle.offered = growth->current.grid;
  return pm_needs_its_rules(&puzzle, growth->limit);
}
