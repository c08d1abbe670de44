/* Following a hard path after every change would be far too dear. But a grid differs from the
 * foothold by a few candidates, and once logic has removed those, the rest of the way is known:
 * - if techniques below the level remove them, the floor is the same, and so is the score;
 * - if the aim's techniques do not, the grid is too hard;
 * - only in between is the path followed to its end.
 * This takes it that a step stays available when candidates go, which is not quite so for every
 * technique. So the finished grid still has to be judged. */
#include "engine/generate/climb.h"

#include "engine/generate/spread.h"
#include "engine/generate/steering.h"
#include "engine/logic/sweep.h"

enum {
  MOST_HARD_STEPS = 12, /* More would be a chore. */

  /* Each outweighs all that follow it. */
  WORTH_OF_LATE = 1000,
  WORTH_OF_RATING = 500,
  WORTH_OF_STALL = 100,
};

int pm_climb_ending_goal(int stalls) {
  return WORTH_OF_LATE + WORTH_OF_RATING + stalls * WORTH_OF_STALL;
}

int pm_climb_goal(PmLevel level) {
  if (level == PM_LEVEL_EASY)
    return PM_SPREAD_STALLS;
  return WORTH_OF_LATE + WORTH_OF_RATING + PM_SPREAD_STALLS * WORTH_OF_STALL + PM_CELLS -
         PM_CLIMB_EARLY;
}

void pm_climb_begin(const PmClimb *climb, const PmValues *solution) {
  const PmGrid grid = pm_grid_from_values(solution);
  *climb->best = (PmFoothold){grid, grid};
}

static int score_path(PmBoard board, const PmClimb *climb) {
  const PmAim aim = climb->aim;
  PmSpread spread = {aim.level, aim.head_start};
  int first = PM_CELLS;
  for (int steps = 0;
       !pm_sweep(&board, PM_STEERING_TECHNIQUES, pm_level_lowest(aim.level) - 1, climb->limit);
       steps++) {
    pm_spread_add_stall(&spread, &board);
    first = MIN(first, spread.filled - aim.head_start);
    if (spread.stalls >= PM_SPREAD_STALLS && spread.filled >= PM_CLIMB_LATE)
      break;
    g_autoptr(PmStep) step = pm_steering_step(&board, aim.highest, climb->limit);
    if (!step || (steps == MOST_HARD_STEPS && aim.level >= PM_LEVEL_EXPERT))
      return PM_GROWTH_REJECTED;
    pm_board_apply(&board, step);
  }
  return (spread.filled >= PM_CLIMB_LATE) * WORTH_OF_LATE +
         MIN(spread.stalls, PM_SPREAD_STALLS) * WORTH_OF_STALL + PM_CELLS -
         MAX(first, PM_CLIMB_EARLY);
}

static bool sweep_to(PmBoard *board, const PmGrid *goal, int ceiling, const PmClimb *climb) {
  return pm_sweep_to(board, goal, PM_SCALE_TECHNIQUES, ceiling, climb->limit);
}

/* How often the steps below the aim run out. Singles alone must solve a puzzle that is to need
 * naked ones, since those are what a beginner knows. */
static int score_easy(const PmGrid *grid, const PmClimb *climb) {
  const PmAim aim = climb->aim;
  PmBoard start;
  pm_board_init_grid(&start, climb->rules, grid);
  PmBoard board = start;
  const bool naked = aim.lowest == pm_technique_lowest_rating(PM_TECHNIQUE_NAKED_SINGLE);
  if (!pm_sweep(&board, naked ? PM_SINGLES : PM_SCALE_TECHNIQUES, aim.highest, climb->limit))
    return PM_GROWTH_REJECTED;
  if (aim.lowest == pm_level_lowest(PM_LEVEL_EASY))
    return PM_SPREAD_STALLS;
  int stalls = 0;
  for (board = start; stalls < PM_SPREAD_STALLS && !sweep_to(&board, NULL, aim.lowest - 1, climb);
       stalls++) {
    g_autoptr(PmStep) step = pm_steering_step(&board, aim.highest, climb->limit);
    if (!step)
      return PM_GROWTH_REJECTED;
    pm_board_apply(&board, step);
  }
  return stalls;
}

static PmFoothold examine(const PmGrid *grid, const PmClimb *climb) {
  const PmAim aim = climb->aim;
  const int below_level = pm_level_lowest(aim.level) - 1;
  const PmFoothold rejected = {.score = PM_GROWTH_REJECTED};
  PmFoothold found = *climb->best;
  const PmGrid known = found.grid, lost = pm_grid_difference(&found.floor, grid);
  const bool has_floor = pm_grid_count(&lost) == 0;
  found.grid = *grid;

  PmBoard board;
  pm_board_init_grid(&board, climb->rules, grid);
  if (has_floor && sweep_to(&board, &known, MIN(below_level, PM_HARDEST_QUICK_STEP), climb))
    return found;
  if (climb->settled)
    return rejected;
  /* Below expert, logic that solves the grid is proof enough, and quicker. */
  if (aim.highest >= pm_technique_lowest_rating(PM_TECHNIQUE_UNIQUE_RECTANGLE)) {
    const PmGrid left = pm_board_whole_grid(&board);
    if (pm_searcher_solve(climb->searcher, &left, climb->limit).verdict != PM_VERDICT_UNIQUE)
      return rejected;
    board.unique = true;
  }
  const PmGrid *goal = has_floor ? &known : NULL;
  if (sweep_to(&board, goal, below_level, climb))
    return has_floor ? found : rejected;

  const PmBoard stalled = board;
  found.floor = pm_board_whole_grid(&board);
  found.reached &= has_floor;
  if (!found.reached)
    found.reached = aim.lowest == below_level + 1 || !sweep_to(&board, goal, aim.lowest - 1, climb);
  if (!sweep_to(&board, goal, aim.highest, climb))
    return rejected;
  found.score = score_path(stalled, climb);
  if (found.score != PM_GROWTH_REJECTED)
    found.score += found.reached * WORTH_OF_RATING;
  return found;
}

int pm_score_climb(const PmGrid *grid, const void *data) {
  const PmClimb *climb = data;
  if (climb->aim.level == PM_LEVEL_EASY)
    return score_easy(grid, climb);
  const PmFoothold found = examine(grid, climb);
  if (found.score >= climb->best->score)
    *climb->best = found;
  return found.score;
}
