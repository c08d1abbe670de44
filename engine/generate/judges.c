#include "engine/generate/judges.h"

#include "engine/generate/spread.h"
#include "engine/logic/finders.h"
#include "engine/logic/sweep.h"

#define ONLY(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)
#define EASY_TECHNIQUES (ONLY(DIRECT_HIDDEN_TRIPLE) - 1)
#define UNIQUENESS_TECHNIQUES (ONLY(UNIQUE_RECTANGLE) | ONLY(UNIQUE_LOOP) | ONLY(BUG))

/* Logic that solves a board proves it unique. But a search is the cheaper way to turn a grid down
 * once chains are in play, and the uniqueness techniques need its word. */
static bool set_up(PmBoard *board, const PmGrid *grid, const PmBrief *brief, bool search) {
  pm_board_init_grid(board, brief->rules, grid);
  if (search)
    board->unique =
        pm_searcher_solve(brief->searcher, grid, brief->limit).verdict == PM_VERDICT_UNIQUE;
  return board->unique || !search;
}

static bool set_up_for_level(PmBoard *board, const PmGrid *grid, const PmBrief *brief) {
  return set_up(board, grid, brief, brief->level >= PM_LEVEL_EXPERT);
}

/* Applies one step of the first finder that has any. Returns its rating, or 0. */
static int take_step(PmBoard *board, PmTechniqueSet techniques, int ceiling, const PmLimit *limit) {
  g_auto(PmHarvest) harvest;
  pm_harvest_init(&harvest, board->rules, techniques, ceiling, limit);
  for (const PmFinderRow *row = pm_finders; row->find && !harvest.found; row++)
    if (row->techniques & techniques && row->lowest_rating <= ceiling)
      row->find(board, row->size, &harvest);
  if (!harvest.found || pm_limit_reached(limit))
    return 0;
  pm_board_apply(board, &harvest.best);
  return harvest.best.rating;
}

/* The last level has no top. */
static bool sweep_within_level(PmBoard *board, const PmBrief *brief) {
  return brief->level == PM_LEVEL_EXTREME ||
         pm_sweep(board, PM_SCALE_TECHNIQUES, pm_level_highest(brief->level), brief->limit);
}

int pm_judge_solvable(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  const bool solvable = set_up_for_level(&board, grid, brief) && sweep_within_level(&board, brief);
  return solvable ? 0 : PM_GROWTH_REJECTED;
}

int pm_judge_spread(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  if (!set_up_for_level(&board, grid, brief))
    return PM_GROWTH_REJECTED;
  PmSpread spread = {0};
  while (!pm_sweep(&board, PM_ALL_TECHNIQUES, pm_level_lowest(brief->level) - 1, brief->limit)) {
    pm_spread_add_stall(&spread, &board);
    if (!take_step(&board, PM_SCALE_TECHNIQUES, pm_level_highest(brief->level), brief->limit))
      return PM_GROWTH_REJECTED;
  }
  return pm_spread_score(&spread);
}

static bool sweep_without_technique(PmBoard *board, const PmBrief *brief) {
  return pm_sweep(board, PM_ALL_TECHNIQUES & ~PM_TECHNIQUE_BIT(brief->technique),
                  pm_technique_lowest_rating(brief->technique), brief->limit);
}

int pm_judge_practice(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  const PmTechniqueSet technique = PM_TECHNIQUE_BIT(brief->technique);
  PmBoard board;
  if (!set_up(&board, grid, brief, technique & UNIQUENESS_TECHNIQUES))
    return PM_GROWTH_REJECTED;
  PmBoard without = board;
  if (!pm_sweep(&board, EASY_TECHNIQUES | technique, pm_level_highest(brief->level), brief->limit))
    return PM_GROWTH_REJECTED;
  without.unique = true;
  return !sweep_without_technique(&without, brief);
}

static bool meets_technique(PmBoard board, const PmBrief *brief) {
  const int ceiling = pm_level_highest(MIN(brief->level, PM_LEVEL_MASTER));
  while (!sweep_without_technique(&board, brief)) {
    if (take_step(&board, PM_TECHNIQUE_BIT(brief->technique), ceiling, brief->limit))
      return true;
    if (!take_step(&board, PM_SCALE_TECHNIQUES, ceiling, brief->limit))
      break;
  }
  return false;
}

int pm_judge_practice_at_level(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  if (!set_up(&board, grid, brief, true) || !meets_technique(board, brief))
    return PM_GROWTH_REJECTED;
  if (pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_lowest(brief->level) - 1, brief->limit))
    return 0;
  return sweep_within_level(&board, brief) ? 1 : PM_GROWTH_REJECTED;
}
