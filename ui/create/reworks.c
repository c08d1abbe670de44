#include "ui/create/reworks.h"

#include "engine/generate/minimize.h"
#include "engine/generate/solution.h"

gpointer pm_rework_run(gpointer input, const PmLimit *limit, GError **error) {
  PmReworkOrder *order = input;
  const PmGeneration generation = {.seed = pm_random_fresh_seed(), .limit = limit};
  order->rework(&order->puzzle, &generation, error);
  return NULL;
}

bool pm_rework_minimize(PmPuzzle *puzzle, const PmGeneration *generation, GError **error) {
  PmRandom random = pm_generation_random(generation);
  return pm_drop_spare_clues(puzzle, &random, generation, error);
}

bool pm_rework_into_solution(PmPuzzle *puzzle, const PmGeneration *generation, GError **error) {
  PmRandom random = pm_generation_random(generation);
  const PmGrid all = pm_grid_full();
  PmValues solution;
  if (!pm_random_solution(pm_puzzle_rules(puzzle), &all, &random, generation, &solution))
    return !pm_limit_set_error_if_reached(generation->limit, error);
  const PmGrid grid = pm_grid_from_values(&solution);
  *puzzle = pm_puzzle_from_candidates(puzzle->variants, &grid);
  return true;
}
