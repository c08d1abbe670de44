#include "engine/generate/judges.h"

#include "engine/generate/spread.h"
#include "engine/logic/path.h"
#include "engine/logic/sweep.h"

#define ONLY(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)
#define SINGLES (ONLY(HIDDEN_SINGLE) | ONLY(NAKED_SINGLE))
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

/* Applies the step that a hint would give, if it is within the level. */
static bool take_step(PmBoard *board, const PmBrief *brief, PmTechnique *technique) {
  g_autoptr(PmStep) step = pm_next_step_within(board, pm_level_highest(brief->level), brief->limit);
  if (!step)
    return false;
  pm_board_apply(board, step);
  *technique = step->technique;
  return true;
}

/* The last level has no top. */
static bool sweep_within_level(PmBoard *board, PmTechniqueSet techniques, const PmBrief *brief) {
  return brief->level == PM_LEVEL_EXTREME ||
         pm_sweep(board, techniques, pm_level_highest(brief->level), brief->limit);
}

int pm_judge_solvable(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  const bool solvable = set_up_for_level(&board, grid, brief) &&
                        sweep_within_level(&board, PM_SCALE_TECHNIQUES, brief);
  return solvable ? 0 : PM_GROWTH_REJECTED;
}

int pm_judge_spread(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  if (!set_up_for_level(&board, grid, brief))
    return PM_GROWTH_REJECTED;
  PmSpread spread = {brief->level};
  while (!pm_sweep(&board, PM_ALL_TECHNIQUES, pm_level_lowest(brief->level) - 1, brief->limit)) {
    pm_spread_add_stall(&spread, &board);
    PmTechnique technique;
    if (!take_step(&board, brief, &technique))
      return PM_GROWTH_REJECTED;
  }
  return pm_spread_score(&spread);
}

int pm_judge_opening(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  const PmGrid kept = pm_grid_intersection(grid, &brief->core);
  if (!pm_grid_equal(&kept, &brief->core))
    return PM_GROWTH_REJECTED;
  PmBoard board;
  set_up(&board, grid, brief, false);
  for (PmLevel level = PM_LEVEL_EASY; level <= PM_LEVEL_HARD; level++) {
    pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_highest(level), brief->limit);
    const PmGrid left = pm_board_whole_grid(&board);
    const PmGrid extra = pm_grid_difference(&left, &brief->core);
    if (pm_grid_count(&extra) == 0)
      return 0;
  }
  return PM_GROWTH_REJECTED;
}

static bool sweep_without_technique(PmBoard *board, const PmBrief *brief) {
  return pm_sweep(board, PM_ALL_TECHNIQUES & ~PM_TECHNIQUE_BIT(brief->technique),
                  pm_technique_lowest_rating(brief->technique), brief->limit);
}

int pm_judge_practice(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  const PmTechniqueSet technique = PM_TECHNIQUE_BIT(brief->technique);
  PmBoard board;
  if (!set_up(&board, grid, brief,
              technique & UNIQUENESS_TECHNIQUES || brief->level >= PM_LEVEL_EXPERT))
    return PM_GROWTH_REJECTED;
  PmBoard without = board;
  if (!sweep_within_level(&board, SINGLES | technique, brief))
    return PM_GROWTH_REJECTED;
  without.unique = true;
  return !sweep_without_technique(&without, brief);
}

static bool meets_technique(PmBoard board, const PmBrief *brief) {
  PmBrief bounded = *brief;
  bounded.level = MIN(brief->level, PM_LEVEL_MASTER);
  PmTechnique technique = PM_N_TECHNIQUES;
  while (technique != brief->technique)
    if (pm_sweep(&board, PM_ALL_TECHNIQUES, pm_technique_lowest_rating(brief->technique) - 1,
                 brief->limit) ||
        !take_step(&board, &bounded, &technique))
      return false;
  return true;
}

int pm_judge_practice_at_level(const PmGrid *grid, const void *data) {
  const PmBrief *brief = data;
  PmBoard board;
  if (!set_up(&board, grid, brief, true) || !meets_technique(board, brief))
    return PM_GROWTH_REJECTED;
  if (pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_lowest(brief->level) - 1, brief->limit))
    return 0;
  return sweep_within_level(&board, PM_SCALE_TECHNIQUES, brief) ? 1 : PM_GROWTH_REJECTED;
}
