/* A random walk among minimal puzzles, in search of the most candidates. Most steps trade one
 * elimination for another, and gain when that leaves a third spare. Now and then one is traded for
 * two, which loses a candidate but leads off a plateau. A stage ends after many steps without a new
 * best, and the next sets out from the best.
 *
 * The current puzzle always has exactly one solution. Each search has a budget in nodes, since a
 * few grids in a thousand take longer than all the rest together. A search that runs out proves
 * nothing and changes nothing, so a puzzle may keep a spare elimination but never gains a solution.
 */
#include "engine/generate/hunt/climb.h"

typedef struct {
  int budget;   /* Nodes for each search. */
  int patience; /* Steps without a gain. */
  int steps_for_each_loss;
} Stage;

/* Short searches climb fastest, but the last few candidates take longer ones. */
static const Stage stages[] = {{30, 20000, 20}, {300, 400000, 12}};

/* In a start of a large minimum size, such as a priced puzzle, no short search ends. This stage
 * then comes first, and leads to puzzles in which they do. */
static const Stage stage_for_large_size = {200000, 500, 12};

enum {
  LARGE_SIZE = 4,
};

/* Leaves the best that it met in `best`. */
static void walk(PmClimb *climb, const Stage *stage, PmSolved *best) {
  g_autoptr(PmSearcher) searcher =
      pm_searcher_new(pm_puzzle_rules(&best->puzzle), climb->generation.solver);
  pm_searcher_set_budget(searcher, stage->budget);
  g_autoptr(PmTrader) trader = pm_trader_new(searcher, &climb->random);
  PmSolved current = *best;
  pm_trader_minimize(trader, &current.puzzle.offered);

  int most = 0;
  for (int stale = 0; stale < stage->patience && !pm_limit_reached(climb->generation.limit);
       stale++) {
    const int count = pm_grid_count(&current.puzzle.offered);
    if (count > most) {
      most = count;
      stale = 0;
      *best = current;
      climb->offer(climb, &best->puzzle, NULL);
    }
    const bool may_lose = pm_random_below(&climb->random, stage->steps_for_each_loss) == 0;
    pm_trader_step(trader, &current, may_lose ? 2 : 1);
    pm_progress_advance(climb->tried);
  }
}

void pm_climb_for_candidates(PmClimb *climb, const PmSolved *start) {
  const PmGrid candidates = pm_puzzle_candidates(&start->puzzle);
  PmSolved best = {pm_puzzle_from_candidates(start->puzzle.variants, &candidates), start->solution};
  if (pm_rules_min_size(pm_puzzle_rules(&start->puzzle), &candidates) >= LARGE_SIZE)
    walk(climb, &stage_for_large_size, &best);
  for (gsize i = 0; i < G_N_ELEMENTS(stages); i++)
    walk(climb, &stages[i], &best);
}
