/* A walk among minimal puzzles. Most steps trade one elimination for another, and gain when that
 * leaves a third spare. Now and then one is traded for two, which leads off a plateau. */
#include "engine/generate/hunt/climb.h"
#include "engine/generate/hunt/swapper.h"

enum {
  PROBE_BUDGET = 30,
  PATIENCE = 100000, /* Steps without a gain. */
  STEPS_FOR_EACH_LOSS = 20,
};

void pm_climb_for_candidates(PmClimb *climb, const PmSolved *start) {
  const PmVariants variants = start->puzzle.variants;
  g_autoptr(PmProbe) probe =
      pm_probe_new(pm_rules_get(variants), climb->generation.solver, PROBE_BUDGET);
  g_autoptr(PmSwapper) swapper = pm_swapper_new(probe, &climb->random);
  const PmGrid candidates = pm_puzzle_candidates(&start->puzzle);
  PmSolved current = {pm_puzzle_from_candidates(variants, &candidates), start->solution};
  pm_swapper_minimize(swapper, &current.puzzle.offered);

  int best = 0;
  for (int stale = 0; stale < PATIENCE && !pm_limit_reached(climb->generation.limit); stale++) {
    const int count = pm_grid_count(&current.puzzle.offered);
    if (count > best) {
      best = count;
      stale = 0;
      climb->offer(climb, &current.puzzle, NULL);
    }
    const bool may_lose = pm_random_below(&climb->random, STEPS_FOR_EACH_LOSS) == 0;
    pm_swapper_step(swapper, &current, may_lose ? 2 : 1);
    pm_progress_advance(climb->tried);
  }
}
