#include "tests/chains/positions.h"

#include "engine/logic/sweep.h"

enum {
  HARDEST_SKIPPED = 40,
  FALSE_CANDIDATES_PERCENT = 55,
};

bool skip_to_chains(PmBoard *board) {
  return !pm_sweep(board, PM_SCALE_TECHNIQUES, HARDEST_SKIPPED, NULL);
}

Fixture fixture_needing_chains(PmVariants variants, guint64 seed) {
  for (guint64 attempt = seed << 16;; attempt++) {
    Fixture fixture = fixture_pencilmark(variants, attempt, FALSE_CANDIDATES_PERCENT);
    if (skip_to_chains(&fixture.board))
      return fixture;
  }
}

PmStep *best_step(PmFinder find, int size, const PmBoard *board, int ceiling) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, PM_ALL_TECHNIQUES, ceiling, NULL);
  find(board, size, &collector);
  return collector.found ? pm_step_copy(&collector.best) : NULL;
}

GPtrArray *all_steps(PmFinder find, int size, const PmBoard *board) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, PM_ALL_TECHNIQUES, PM_NO_CEILING, NULL);
  pm_step_collector_keep_all(&collector);
  find(board, size, &collector);
  return g_steal_pointer(&collector.all);
}

bool skip_to_tier(PmBoard *board, PmTier tier) {
  for (PmTier below = 0; below < tier;) {
    g_auto(PmStepCollector) collector;
    pm_step_collector_init(&collector, board->rules, PM_ALL_TECHNIQUES, PM_NO_CEILING, NULL);
    PmStep sum = {0};
    collector.sum = &sum;
    pm_find_scale_chains(board, below, &collector);
    below = sum.rating ? 0 : below + 1;
    pm_board_apply(board, &sum);
    if (!skip_to_chains(board))
      return false;
  }
  return true;
}
