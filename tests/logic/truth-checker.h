/* Checks a step's truths from the rules alone, sharing nothing with the engine's searches. */
#pragma once

#include "engine/logic/truths.h"

/* Whether no choice of one candidate for each truth avoids all conflicts and also has a removed
 * candidate true, or a placed one false. */
bool truths_prove(const PmTruths *truths, const PmStep *step, const PmBoard *board);

/* Returns them. */
PmTruths assert_truths_valid(const PmStep *step, const PmBoard *board);
