/* Seeks prices that prove a given solution, among many other candidates: see logic/prices.h. */
#pragma once

#include "engine/core/random.h"
#include "engine/jobs/limit.h"
#include "engine/jobs/progress.h"
#include "engine/logic/prices.h"

/* The solution, and every candidate that costs more than the true digit of its cell. */
PmGrid pm_prices_offer(const PmPrices *prices, const PmRules *rules, const PmValues *solution);

/* Finds prices of up to two figures whose offer has at least `min_size` candidates in every
 * constraint, and leaves them settled on it. Returns false at the limit, or after a fixed number of
 * steps, when another solution is a better bet. */
bool pm_price_solution(const PmRules *rules, const PmValues *solution, int min_size,
                       PmRandom *random, const PmLimit *limit, PmProgress *progress,
                       PmPrices *prices);
