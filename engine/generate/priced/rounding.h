/* Turns prices in fixed point into small whole numbers that do as well. */
#pragma once

#include "engine/core/random.h"
#include "engine/generate/priced/rivals.h"
#include "engine/logic/prices.h"

/* `surcharges` must come from some prices, in any unit. Seeks prices of up to two figures under
 * which each constraint has `min_size` candidates that are true or have a surcharge. `offer`
 * receives all such candidates, and the prices are settled on it. */
bool pm_round_prices(const PmRivals *rivals, const int surcharges[PM_CANDIDATES], int min_size,
                     PmRandom *random, PmPrices *prices, PmGrid *offer);
