#include "engine/generate/judge.h"

#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/steering.h"

bool pm_is_ordinary_sudoku(const PmBoard *board, const PmLimit *limit) {
  /* Two digits that are not placed can trade all their cells. That saves a search, which on a
   * board so empty can be long under strict rules. */
  PmDigits placed = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    placed |= pm_digit_bit(board->values.cells[cell]);
  if (pm_digits_count(placed) < PM_DIGITS - 1)
    return false;
  const PmPuzzle classic = pm_puzzle_from_givens(board->rules->variants, &board->values);
  const PmGrid grid = pm_puzzle_candidates(&classic);
  return pm_solve(board->rules, &grid, PM_SOLVER_AUTO, limit).verdict == PM_VERDICT_UNIQUE;
}

static PmFault judge_rating(const PmBoard *board, PmAim aim, const PmLimit *limit,
                            PmRating *rating) {
  if (aim.level == PM_LEVEL_EXTREME)
    return pm_rate_for_level(board, aim.level, limit, rating) ? PM_FAULT_NONE : PM_FAULT_TOO_EASY;
  *rating = pm_rate(board, aim.highest, limit);
  if (rating->kind != PM_RATING_EXACT)
    return PM_FAULT_TOO_HARD;
  return rating->er < aim.lowest ? PM_FAULT_TOO_EASY : PM_FAULT_NONE;
}

static PmFault judge_path(PmBoard board, const PmLimit *limit, PmSpread *spread) {
  while (pm_spread_score(spread) < PM_SPREAD_ENOUGH) {
    g_autoptr(PmStep) step = pm_steering_step(&board, PM_NO_CEILING, limit);
    if (!step)
      return PM_FAULT_UNSPREAD;
    if (step->rating >= pm_level_lowest(spread->level)) {
      if (!spread->stalls && pm_is_ordinary_sudoku(&board, limit))
        return PM_FAULT_DISGUISED;
      pm_spread_add_stall(spread, &board);
    }
    pm_board_apply(&board, step);
  }
  return PM_FAULT_NONE;
}

PmJudgement pm_judge(const PmRules *rules, const PmGrid *grid, PmAim aim, const PmLimit *limit) {
  if (pm_solve(rules, grid, PM_SOLVER_AUTO, limit).verdict != PM_VERDICT_UNIQUE)
    return (PmJudgement){PM_FAULT_NOT_UNIQUE};
  const PmPuzzle puzzle = pm_puzzle_from_candidates(rules->variants, grid);
  if (!pm_needs_its_rules(&puzzle, limit))
    return (PmJudgement){PM_FAULT_SPARE_RULES};

  PmBoard board;
  pm_board_init_grid(&board, rules, grid);
  board.unique = true;
  PmJudgement judgement = {.spread = {aim.level, aim.head_start}};
  judgement.fault = judge_rating(&board, aim, limit, &judgement.rating);
  if (!judgement.fault && aim.level > PM_LEVEL_EASY)
    judgement.fault = judge_path(board, limit, &judgement.spread);
  return judgement;
}
