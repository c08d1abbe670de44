#include "engine/generate/hunt/resistance.h"

#include "engine/generate/toughness.h"
#include "engine/search/kernel-trials.h"

int pm_resistance(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  int left_open = 0;
  return pm_kernel_run_trials(pm_puzzle_rules(puzzle), &grid, &left_open) ? left_open
                                                                          : pm_toughness(puzzle);
}
