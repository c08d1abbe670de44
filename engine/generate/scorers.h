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
  PmTechnique technique; /* For the scorers of practice puzzles. */
  PmGrid core;           /* For the scorer of openings: a classic puzzle's candidates. */
} PmScoring;

/* Each is a PmScorer whose data is a PmScoring. */

/* 0 if the level's techniques solve the grid. */
int pm_score_solvable(const PmGrid *grid, const void *data);

/* If they do, the score of its spread. */
int pm_score_spread(const PmGrid *grid, const void *data);

/* 0 if techniques up to hard bring the grid down to the core, all of which it has. */
int pm_score_opening(const PmGrid *grid, const void *data);

/* For a grid that needs only singles and the technique: 1 if nothing else as low-rated will do, or
 * 0. */
int pm_score_practice(const PmGrid *grid, const void *data);

/* For a grid that needs the technique and is within the level: 1 if it is of that level, or 0. */
int pm_score_practice_at_level(const PmGrid *grid, const void *data);
