#include "engine/core/puzzle.h"

PmPuzzle pm_puzzle_from_candidates(PmVariants variants, const PmGrid *candidates) {
  return (PmPuzzle){.variants = variants, .offered = *candidates};
}

PmPuzzle pm_puzzle_from_givens(PmVariants variants, const PmValues *givens) {
  return (PmPuzzle){.variants = variants, .offered = pm_grid_full(), .givens = *givens};
}

PmGrid pm_puzzle_candidates(const PmPuzzle *puzzle) {
  PmRules storage;
  const PmRules *rules = pm_rules_peek(puzzle->variants, &storage);
  PmGrid grid = puzzle->offered;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell])
      pm_rules_place_as_stated(rules, &grid, cell, puzzle->givens.cells[cell]);
  return grid;
}

bool pm_puzzle_is_classic(const PmPuzzle *puzzle) {
  return pm_values_count(&puzzle->givens) > 0 && pm_grid_count(&puzzle->offered) == PM_CANDIDATES;
}

bool pm_puzzle_equal(const PmPuzzle *a, const PmPuzzle *b) {
  return pm_variants_equal(a->variants, b->variants) && pm_grid_equal(&a->offered, &b->offered) &&
         pm_values_equal(&a->givens, &b->givens);
}
