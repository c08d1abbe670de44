/* Finds the prices of a counting argument: see prices.h. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/logic/prices.h"

enum {
  PM_SMALL_PRICE = 3,
  PM_LARGEST_PRICE = 99, /* Two figures are all that fit on the board. */
};

/* Seeks prices that make some candidate of the grid too dear: the smallest that it can, and of
 * those the ones that remove most for their number. A filled cell has no candidates. Returns
 * whether it found any, and leaves them settled. It takes from 20 ms to half a second. */
bool pm_search_prices(const PmRules *rules, const PmGrid *grid, PmPrices *prices,
                      const PmLimit *limit);
