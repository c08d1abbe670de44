#pragma once

#include "engine/generate/generator.h"

/* One of the solutions of `candidates`. The choice rests only on whether solutions exist, so it is
 * the same with every solver. False if there is none, or the limit came first. */
bool pm_random_solution(const PmRules *rules, const PmGrid *candidates, PmRandom *random,
                        const PmGeneration *generation, PmValues *solution);
