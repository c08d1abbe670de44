#include "engine/generate/needed-rules.h"

#include "engine/core/rule-set.h"
#include "engine/generate/solution.h"

enum {
  TRIES_AT_A_RIVAL = 8,
};

/* A jigsaw's regions are its boxes, and the rules beyond them are the ones that must matter. */
static PmVariants bare_rules(PmVariants variants) {
  return pm_variants_with_rule_set(variants, 1U << PM_RULE_JIGSAW);
}

/* A map may only repeat houses that are there anyway, and then no puzzle can need it. */
static bool forbid_more(const PmRules *rules, const PmRules *fewer) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_cells_within(rules->peers[cell], fewer->peers[cell]))
      return true;
  return false;
}

static bool does_without(PmPuzzle puzzle, PmVariants fewer, const PmLimit *limit) {
  if (!forbid_more(pm_puzzle_rules(&puzzle), pm_rules_get(fewer)))
    return false;
  puzzle.variants = fewer;
  const PmGrid grid = pm_puzzle_candidates(&puzzle);
  return pm_solve(pm_puzzle_rules(&puzzle), &grid, PM_SOLVER_AUTO, limit).verdict ==
         PM_VERDICT_UNIQUE;
}

bool pm_needs_its_rules(const PmPuzzle *puzzle, const PmLimit *limit) {
  if (pm_variants_are_standard(puzzle->variants))
    return true;
  return !does_without(*puzzle, PM_STANDARD_RULES, limit) &&
         !(pm_variants_have_regions(puzzle->variants) &&
           does_without(*puzzle, bare_rules(puzzle->variants), limit));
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
  PmGrid barren = {0}; /* Candidates whose swap is known to keep the whole rules. */
  for (int i = 0, tries = 0; i < PM_CANDIDATES && tries < TRIES_AT_A_RIVAL; i++) {
    const int cell = pm_candidate_cell(order[i]), digit = pm_candidate_digit(order[i]);
    if (pm_grid_has(&barren, cell, digit))
      continue;
    const PmGrid swap = pm_solution_swap(rules, solution, cell, digit);
    const PmGrid whole = pm_solution_swap(growth->rules, solution, cell, digit);
    if (pm_grid_equal(&swap, &whole)) {
      barren = pm_grid_union(&barren, &swap);
      continue;
    }
    if (pm_growth_plant(growth, &swap))
      return;
    tries++;
  }
}

bool pm_growth_plant_rivals(PmGrowth *growth) {
  const PmVariants variants = growth->rules->variants;
  PM_FOR_EACH_BIT (rule, pm_variants_rule_set(variants) & ~(1U << PM_RULE_JIGSAW))
    plant_rival(growth, pm_variants_without(variants, rule));
  PmPuzzle puzzle = pm_puzzle_from_candidates(variants, &growth->current.grid);
  if (pm_needs_its_rules(&puzzle, growth->limit))
    return true;
  plant_rival(growth, bare_rules(variants));
  if (pm_variants_have_regions(variants))
    plant_rival(growth, PM_STANDARD_RULES);
  puzzle.offered = growth->current.grid;
  return pm_needs_its_rules(&puzzle, growth->limit);
}
