/* A copy of where the player stands, for a worker thread to reason from. */
#pragma once

#include "engine/logic/board.h"
#include "ui/session/session.h"

typedef struct {
  PmPuzzle puzzle;
  PmPosition position;
  PmOutcome outcome;
} PmPositionSnapshot;

PmPositionSnapshot pm_position_snapshot_of(PmSession *session);

/* On the worker. If the verdict is not in yet, it is given a moment more; without one, the board
 * does without the techniques that assume a unique solution. False when logic would mislead: with
 * no or several solutions, or a mistake in the position. */
bool pm_position_snapshot_prepare(PmPositionSnapshot *snapshot, PmBoard *board,
                                  const PmLimit *limit);
