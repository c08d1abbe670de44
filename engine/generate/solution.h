#pragma once

#include "engine/generate/generator.h"

/* A solved board under any rules. It rests only on whether solutions exist, so it is the same with
 * every solver. False if the limit came first. */
bool pm_random_solution(const PmRules *rules, PmRandom *random, const PmGeneration *generation,
                        PmValues *solution);
