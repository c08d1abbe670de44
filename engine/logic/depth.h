/* Trial-and-error depth, Denis Berthier's measure. Singles solve a puzzle of depth 0. One of depth
 * n is solved by singles and by removing the candidates whose assumption leads to a contradiction
 * at depth n - 1. The order of the steps makes no difference. */
#pragma once

#include "engine/core/puzzle.h"
#include "engine/jobs/limit.h"

/* All zero when nothing is known. */
typedef struct {
  int levels;
  gboolean exact; /* Otherwise the limit came first, and `levels` is a lower bound. */
} PmDepth;

/* The grid must have one solution. Depths 0 and 1 are found whatever the limit. */
PmDepth pm_depth(const PmRules *rules, const PmGrid *grid, const PmLimit *limit);

/* The same for the start of a puzzle. */
PmDepth pm_depth_of_puzzle(const PmPuzzle *puzzle, const PmLimit *limit);

/* How far the first round of depth 2 is from solving the puzzle: the candidates that stay open,
 * summed over its assumptions. It is 0 below depth 2. */
int pm_depth_left_open(const PmPuzzle *puzzle);

/* "2", or "3+" for a lower bound. */
char *pm_depth_to_string(PmDepth depth);

/* Reads what the function above writes. */
bool pm_depth_from_string(const char *text, PmDepth *depth);
