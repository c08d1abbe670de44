#pragma once

#include "engine/generate/generator.h"

/* One of the solutions of `candidates`. The choice rests only on whether solutions exist, so it is
 * the same with every solver. False if there is none, or the limit came first. */
bool pm_random_solution(const PmRules *rules, const PmGrid *candidates, PmRandom *random,
                        const PmGeneration *generation, PmValues *solution);

/* The cells that must all change if `cell` takes `digit` and the two digits change places, each
 * with both digits. A grid that has them all has a second solution. */
PmGrid pm_solution_swap(const PmRules *rules, const PmValues *solution, int cell, int digit);
