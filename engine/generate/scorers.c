#include "engine/generate/scorers.h"

#include "engine/generate/steering.h"
#include "engine/logic/sweep.h"

enum {
  MOST_OPENING_STEPS = 6,
  HARDEST_OPENING_STEP = 62, /* Chains are too dear to seek on a full board after every change. */
};

/* Logic that solves a board proves it unique. But a search is the cheaper way to turn a grid down
 * once chains are in play, and the uniqueness techniques need its word. */
static bool set_up(PmBoard *board, const PmGrid *grid, const PmScoring *scoring, bool search) {
  pm_board_init_grid(board, scoring->rules, grid);
  if (search)
    board->unique =
        pm_searcher_solve(scoring->searcher, grid, scoring->limit).verdict == PM_VERDICT_UNIQUE;
  return board->unique || !search;
}

static bool set_up_for_level(PmBoard *board, const PmGrid *grid, const PmScoring *scoring) {
  return set_up(board, grid, scoring, scoring->level >= PM_LEVEL_EXPERT);
}

/* The last level has no top. */
static bool sweep_within_level(PmBoard *board, PmTechniqueSet techniques,
                               const PmScoring *scoring) {
  return scoring->level == PM_LEVEL_EXTREME ||
         pm_sweep(board, techniques, pm_level_highest(scoring->level), scoring->limit);
}

int pm_score_unique(const PmGrid *grid, const void *data) {
  PmBoard board;
  return set_up(&board, grid, data, true) ? 0 : PM_GROWTH_REJECTED;
}

int pm_score_solvable(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  PmBoard board;
  const bool solvable = set_up_for_level(&board, grid, scoring) &&
                        sweep_within_level(&board, PM_SCALE_TECHNIQUES, scoring);
  return solvable ? 0 : PM_GROWTH_REJECTED;
}

static bool has_core(const PmGrid *grid, const PmScoring *scoring) {
  const PmGrid kept = pm_grid_intersection(grid, &scoring->core);
  return pm_grid_equal(&kept, &scoring->core);
}

int pm_score_opening(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  if (!has_core(grid, scoring))
    return PM_GROWTH_REJECTED;
  PmBoard board;
  set_up(&board, grid, scoring, false);
  for (PmLevel level = PM_LEVEL_EASY; level <= PM_LEVEL_HARD; level++) {
    pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_highest(level), scoring->limit);
    const PmGrid left = pm_board_whole_grid(&board);
    const PmGrid extra = pm_grid_difference(&left, &scoring->core);
    if (pm_grid_count(&extra) == 0)
      return 0;
  }
  return PM_GROWTH_REJECTED;
}

static bool sweep_to_core(PmBoard *board, PmLevel level, const PmScoring *scoring) {
  return pm_sweep_to(board, &scoring->core, PM_STEERING_TECHNIQUES, pm_level_highest(level),
                     scoring->limit);
}

int pm_score_hard_opening(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  if (!has_core(grid, scoring))
    return PM_GROWTH_REJECTED;
  PmBoard board;
  set_up(&board, grid, scoring, false);
  if (sweep_to_core(&board, PM_LEVEL_MEDIUM, scoring))
    return 0;
  /* A search turns a grid down sooner than the finders do. */
  const PmGrid left = pm_board_whole_grid(&board);
  if (pm_score_unique(&left, scoring) == PM_GROWTH_REJECTED)
    return PM_GROWTH_REJECTED;
  int open_at_first = 0;
  for (int steps = 0; !sweep_to_core(&board, PM_LEVEL_HARD, scoring); steps++) {
    g_autoptr(PmStep) step = pm_steering_step(&board, HARDEST_OPENING_STEP, scoring->limit);
    if (!step || steps == MOST_OPENING_STEPS)
      return PM_GROWTH_REJECTED;
    open_at_first = MAX(open_at_first, pm_cells_count(board.open));
    pm_board_apply(&board, step);
  }
  return open_at_first;
}
