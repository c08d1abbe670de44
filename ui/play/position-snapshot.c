#include "ui/play/position-snapshot.h"

#include "engine/game/review.h"

enum {
  VERDICT_SECONDS = 3
};

PmPositionSnapshot pm_position_snapshot_of(PmSession *session) {
  const PmGame *game = pm_session_get_game(session);
  return (PmPositionSnapshot){*pm_game_puzzle(game), pm_game_state(game)->position,
                              *pm_assessment_get_outcome(pm_session_get_assessment(session))};
}

bool pm_position_snapshot_prepare(PmPositionSnapshot *snapshot, PmBoard *board,
                                  const PmLimit *limit) {
  if (snapshot->outcome.verdict == PM_VERDICT_UNKNOWN) {
    const PmLimit moment = pm_limit_new(limit->cancellable, VERDICT_SECONDS);
    const PmGrid start = pm_puzzle_candidates(&snapshot->puzzle);
    snapshot->outcome =
        pm_solve(pm_puzzle_rules(&snapshot->puzzle), &start, PM_SOLVER_AUTO, &moment);
  }
  pm_board_init(board, &snapshot->puzzle, &snapshot->position);
  board->unique = snapshot->outcome.verdict == PM_VERDICT_UNIQUE;
  if (board->unique)
    return pm_cells_empty(pm_review_mistakes(&snapshot->position, &snapshot->outcome.solutions[0]));
  /* Without the solution a player's moves cannot be vouched for, so only the start is safe. */
  return snapshot->outcome.verdict == PM_VERDICT_UNKNOWN &&
         pm_position_equal(&snapshot->position, &(PmPosition){0});
}
