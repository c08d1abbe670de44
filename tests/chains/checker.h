/* Checks a chain from its branches and the rules, sharing nothing with the finders. */
#pragma once

#include "engine/logic/board.h"

/* What is wrong with the step's reasoning, or NULL if it proves its conclusions. */
const char *chain_fault(const PmStep *step, const PmBoard *board);

/* That, and the checks that any step must pass. */
void assert_chain_valid(const PmStep *step, const PmBoard *board, const PmValues *solution);
