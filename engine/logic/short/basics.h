/* Following the basics after a step, which a search for a path does many thousands of times. */
#pragma once

#include "engine/logic/board.h"

/* Applies `basics` until none is left. None applied when the board's candidates were `before`.
 * Returns whether it had to run their finders. */
bool pm_follow_basics(PmBoard *board, const PmGrid *before, PmTechniqueSet basics);
