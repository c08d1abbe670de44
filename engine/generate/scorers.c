#include "engine/generate/scorers.h"

#include "engine/generate/spread.h"
#include "engine/logic/path.h"
#include "engine/logic/sweep.h"

#define ONLY(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)
#define SINGLES (ONLY(HIDDEN_SINGLE) | ONLY(NAKED_SINGLE))
#define UNIQUENESS_TECHNIQUES (ONLY(UNIQUE_RECTANGLE) | ONLY(UNIQUE_LOOP) | ONLY(BUG))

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

/* Applies the step that a hint would give, if it is within the level. */
static bool take_step(PmBoard *board, const PmScoring *scoring, PmTechnique *technique) {
  g_autoptr(PmStep) step =
      pm_next_step_within(board, pm_level_highest(scoring->level), scoring->limit);
  if (!step)
    return false;
  pm_board_apply(board, step);
  *technique = step->technique;
  return true;
}

/* The last level has no top. */
static bool sweep_within_level(PmBoard *board, PmTechniqueSet techniques,
                               const PmScoring *scoring) {
  return scoring->level == PM_LEVEL_EXTREME ||
         pm_sweep(board, techniques, pm_level_highest(scoring->level), scoring->limit);
}

int pm_score_solvable(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  PmBoard board;
  const bool solvable = set_up_for_level(&board, grid, scoring) &&
                        sweep_within_level(&board, PM_SCALE_TECHNIQUES, scoring);
  return solvable ? 0 : PM_GROWTH_REJECTED;
}

int pm_score_spread(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  PmBoard board;
  if (!set_up_for_level(&board, grid, scoring))
    return PM_GROWTH_REJECTED;
  PmSpread spread = {scoring->level};
  while (
      !pm_sweep(&board, PM_ALL_TECHNIQUES, pm_level_lowest(scoring->level) - 1, scoring->limit)) {
    pm_spread_add_stall(&spread, &board);
    PmTechnique technique;
    if (!take_step(&board, scoring, &technique))
      return PM_GROWTH_REJECTED;
  }
  return pm_spread_score(&spread);
}

int pm_score_opening(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  const PmGrid kept = pm_grid_intersection(grid, &scoring->core);
  if (!pm_grid_equal(&kept, &scoring->core))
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

static bool sweep_without_technique(PmBoard *board, const PmScoring *scoring) {
  return pm_sweep(board, PM_ALL_TECHNIQUES & ~PM_TECHNIQUE_BIT(scoring->technique),
                  pm_technique_lowest_rating(scoring->technique), scoring->limit);
}

int pm_score_practice(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  const PmTechniqueSet technique = PM_TECHNIQUE_BIT(scoring->technique);
  PmBoard board;
  if (!set_up(&board, grid, scoring,
              technique & UNIQUENESS_TECHNIQUES || scoring->level >= PM_LEVEL_EXPERT))
    return PM_GROWTH_REJECTED;
  PmBoard without = board;
  if (!sweep_within_level(&board, SINGLES | technique, scoring))
    return PM_GROWTH_REJECTED;
  without.unique = true;
  return !sweep_without_technique(&without, scoring);
}

static bool meets_technique(PmBoard board, const PmScoring *scoring) {
  PmScoring bounded = *scoring;
  bounded.level = MIN(scoring->level, PM_LEVEL_MASTER);
  PmTechnique technique = PM_N_TECHNIQUES;
  while (technique != scoring->technique)
    if (pm_sweep(&board, PM_ALL_TECHNIQUES, pm_technique_lowest_rating(scoring->technique) - 1,
                 scoring->limit) ||
        !take_step(&board, &bounded, &technique))
      return false;
  return true;
}

int pm_score_practice_at_level(const PmGrid *grid, const void *data) {
  const PmScoring *scoring = data;
  PmBoard board;
  if (!set_up(&board, grid, scoring, true) || !meets_technique(board, scoring))
    return PM_GROWTH_REJECTED;
  if (pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_lowest(scoring->level) - 1, scoring->limit))
    return 0;
  return sweep_within_level(&board, PM_SCALE_TECHNIQUES, scoring) ? 1 : PM_GROWTH_REJECTED;
}
