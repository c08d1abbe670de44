#include "ui/play/vantage.h"

#include "engine/game/review.h"

enum {
  VERDICT_SECONDS = 3
};

PmVantage pm_vantage_of(PmSession *session) {
  const PmGame *game = pm_session_get_game(session);
  return (PmVantage){*pm_game_puzzle(game), pm_game_state(game)->position,
                     *pm_assessment_get_outcome(pm_session_get_assessment(session))};
}

bool pm_vantage_prepare(PmVantage *vantage, PmBoard *board, const PmLimit *limit) {
  if (vantage->outcome.verdict == PM_VERDICT_UNKNOWN) {
    const PmLimit moment = pm_limit_new(limit->cancellable, VERDICT_SECONDS);
    const PmGrid start = pm_puzzle_candidates(&vantage->puzzle);
    vantage->outcome = pm_solve(pm_puzzle_rules(&vantage->puzzle), &start, PM_SOLVER_AUTO, &moment);
  }
  pm_board_init(board, &vantage->puzzle, &vantage->position);
  board->unique = vantage->outcome.verdict == PM_VERDICT_UNIQUE;
  if (board->unique)
    return pm_cells_empty(pm_review_mistakes(&vantage->position, &vantage->outcome.solutions[0]));
  /* Without the solution a player's moves cannot be vouched for, so only the start is safe. */
  return vantage->outcome.verdict == PM_VERDICT_UNKNOWN &&
         pm_position_equal(&vantage->position, &(PmPosition){0});
}
