/* What a setter needs to know of a puzzle that does not have exactly one solution. */
#pragma once

#include "engine/core/puzzle.h"
#include "engine/search/solve.h"

/* For a puzzle that is known to have no solution: a small set of cells whose clues have none
 * either, with every other cell left open. Each of them is needed, unless the proof of that was too
 * long or the limit came first. */
PmCellSet pm_find_clashing_clues(const PmPuzzle *puzzle, const PmLimit *limit);

/* A candidate in neither set was not settled before the limit. */
typedef struct {
  PmGrid possible; /* The true candidates: each lies in some solution. */
  PmGrid impossible;
} PmTrueCandidates;

PmTrueCandidates pm_find_true_candidates(const PmRules *rules, const PmGrid *grid,
                                         const PmLimit *limit);
