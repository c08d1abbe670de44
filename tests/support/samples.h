/* Boards for tests that must not lean on the solver or the generators. */
#pragma once

#include "engine/core/puzzle.h"
#include "engine/core/random.h"

/* A solved board under the standard rules, varied by relabelling and by moving lines. */
PmValues sample_solution(PmRandom *random);

/* The solution's candidates, and each of the others with a chance of `percent` in 100. */
PmGrid sample_candidates(PmRandom *random, const PmValues *solution, int percent);
