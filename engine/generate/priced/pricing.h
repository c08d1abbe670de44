/* Seeks prices that single out a given solution among many candidates: see logic/prices.h. */
#pragma once

#include "engine/generate/generator.h"

/* `offer` receives the solution and every candidate that costs more than the true digit of its
 * cell, which makes at least `min_size` in each constraint. The prices have up to two figures.
 * Returns false at the limit, or after so many steps that another solution is a better bet. */
bool pm_price_solution(const PmRules *rules, const PmValues *solution, int min_size,
                       PmRandom *random, const PmGeneration *generation, PmPrices *prices,
                       PmGrid *offer);
