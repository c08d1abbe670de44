/* A quick stand-in for the rating, for searches that compare thousands of puzzles. */
#pragma once

#include "engine/core/puzzle.h"

/* Grows with the candidates that one level of trial and error with singles cannot remove, and among
 * equals with how slowly the rest gave way. It is 0 for a puzzle that singles solve.
 * The puzzle must have a solution. */
int pm_toughness(const PmPuzzle *puzzle);
