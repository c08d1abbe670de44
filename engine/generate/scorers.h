/* The scorers that steer a growing puzzle. They go by quick sweeps, so the puzzle that they lead to
 * still has to be rated. */
#pragma once

#include "engine/generate/growth.h"
#include "engine/logic/level.h"
#include "engine/logic/technique.h"

typedef struct {
  const PmRules *rules;
  const PmLimit *limit;
  PmSearcher *searcher;
  PmLevel level;
  PmTechnique technique; /* The one that a practice puzzle needs. */
  PmGrid core;           /* For the scorers of openings: the hard part, which must stay. */
} PmScoring;

/* Each is a PmScorer whose data is a PmScoring. */

/* 0 if the grid has one solution. */
int pm_score_unique(const PmGrid *grid, const void *data);

/* 0 if the level's techniques solve the grid. */
int pm_score_solvable(const PmGrid *grid, const void *data);

/* 0 if techniques up to hard bring the grid down to the core, all of which it has. */
int pm_score_opening(const PmGrid *grid, const void *data);

/* The same up to expert, but it gives the number of cells that are open at the first such step. */
int pm_score_hard_opening(const PmGrid *grid, const void *data);
