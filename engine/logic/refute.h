/* Whether some truths alone rule a literal out, and which of them it takes. */
#pragma once

#include "engine/logic/truths.h"

typedef enum {
  PM_REFUTED,
  PM_NOT_REFUTED,
  PM_REFUTATION_TOO_LONG,
} PmRefutation;

/* Searches for a choice of one candidate for each truth that agrees with `assumed`. Each node of
 * the search takes one from `budget`. If there is no such choice, `used` gains the truths that
 * show it. */
PmRefutation pm_refute(const PmSearchState *start, const PmTruths *truths, PmLiteral assumed,
                       int *budget, PmTruths *used);
