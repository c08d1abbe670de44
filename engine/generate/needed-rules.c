#include "engine/generate/needed-rules.h"

bool pm_needs_its_rules(const PmPuzzle *puzzle, const PmLimit *limit) {
  if (pm_variants_are_standard(puzzle->variants))
    return true;
  PmPuzzle standard = *puzzle;
  standard.variants = PM_STANDARD_RULES;
  const PmGrid grid = pm_puzzle_candidates(&standard);
  return pm_solve(pm_puzzle_rules(&standard), &grid, PM_SOLVER_AUTO, limit).verdict !=
         PM_VERDICT_UNIQUE;
}
