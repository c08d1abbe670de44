#include "engine/generate/steering.h"

#include "engine/logic/finders.h"

PmStep *pm_steering_step(const PmBoard *board, int ceiling, const PmLimit *limit) {
  if (pm_board_solved(board))
    return NULL;
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, PM_STEERING_TECHNIQUES, ceiling, limit);
  for (const PmFinderRow *row = pm_finders; row->find; row++) {
    collector.cost = G_MININT;
    if (!(row->techniques & PM_STEERING_TECHNIQUES) ||
        !pm_step_collector_open(&collector, row->lowest_rating, 0))
      continue;
    row->find(board, row->size, &collector);
    if (pm_limit_reached(limit))
      return NULL;
  }
  return collector.found ? pm_step_copy(&collector.best) : NULL;
}
