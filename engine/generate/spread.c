#include "engine/generate/spread.h"

#include "engine/logic/path.h"

enum {
  PLACEMENTS_BETWEEN_STALLS = 2,
};

void pm_spread_add_stall(PmSpread *spread, const PmBoard *board) {
  static const int long_runs[PM_N_LEVELS] = {[PM_LEVEL_MASTER] = 2, [PM_LEVEL_EXTREME] = 1};
  spread->filled = spread->head_start + PM_CELLS - pm_cells_count(board->open);
  spread->run++;
  if (spread->stalls && spread->run != long_runs[spread->level] &&
      spread->filled < spread->filled_apart + PLACEMENTS_BETWEEN_STALLS)
    return;
  spread->stalls++;
  spread->run = 0;
  spread->filled_apart = spread->filled;
}

int pm_spread_score(const PmSpread *spread) {
  return MIN(spread->stalls, PM_SPREAD_STALLS) * PM_SPREAD_FILLED +
         MIN(spread->filled, PM_SPREAD_FILLED);
}

static bool note_step(const PmStep *step, const PmBoard *before, gpointer data) {
  PmSpread *spread = data;
  if (step->rating >= pm_level_lowest(spread->level))
    pm_spread_add_stall(spread, before);
  return pm_spread_score(spread) < PM_SPREAD_ENOUGH;
}

PmSpread pm_measure_spread(const PmBoard *board, PmLevel level, const PmLimit *limit) {
  PmSpread spread = {level};
  pm_explain(board, note_step, &spread, limit);
  return spread;
}
