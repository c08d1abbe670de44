/* Grows a pencilmark puzzle from its solution.
 *
 * The solution alone is a puzzle, and each added candidate can only make it harder, until it is too
 * hard or has a second solution. So growth is a climb: candidates are switched on or off in random
 * order, a scorer looks at the result, and a change that lowers the score is taken back. A stage is
 * one such pass, with its own test of which candidates are worth switching.
 *
 * Once a scorer has accepted the grid, these hold after every change that is kept:
 * - the grid has all of `solution`, and no other solution, since a scorer rejects any grid with
 * two;
 * - `score` is the scorer's word on the grid, and never falls until the scorer is replaced;
 * - `count` and `sizes` agree with the grid, and no removal takes a constraint below its minimum.
 */
#pragma once

#include "engine/generate/generator.h"

enum {
  PM_GROWTH_REJECTED = -1,
  PM_HARDEST_QUICK_STEP = 34, /* Up to here a sweep is cheaper than a search for two solutions. */
};

/* A score from 0 up, or PM_GROWTH_REJECTED. It must reject every grid with several solutions. */
typedef int (*PmScorer)(const PmGrid *grid, const void *scoring);

typedef struct {
  PmGrid grid;
  int count;
  guint8 sizes[PM_MAX_CONSTRAINTS];
} PmCountedGrid;

typedef struct {
  const PmRules *rules;
  PmRandom *random;
  const PmLimit *limit;
  PmValues solution;
  int min_size;
  PmGrid barred;       /* Candidates that are not added for now. */
  PmGrid kept;         /* Candidates that are never removed. */
  int most;            /* If set, pm_growth_raise_score() gives up at so many candidates. */
  int budget;          /* If set, a pass ends after so many scorings. */
  PmHouseSet unlocked; /* No removal confines a digit of these houses to an intersection. */

  PmScorer scorer;
  const void *scoring;
  PmCountedGrid current;
  int score;
  int beginnings;
} PmGrowth;

/* Starts from a grid that holds the solution. The first group of fields must be set. */
void pm_growth_begin(PmGrowth *growth, const PmGrid *grid);

/* Starts afresh from a random solution. False if the limit came first, or the rules have none. */
bool pm_growth_begin_anew(PmGrowth *growth, const PmGeneration *generation);

/* Bars what `count` random cells of the solution would rule out as givens; none that would rule
 * out a kept candidate. Under rules that give a
 * cell more peers, each tells more, so fewer are held. */
void pm_growth_hold_cells(PmGrowth *growth, int count);

/* Each stage needs a scorer, which scores the grid at once. False if it is rejected. */
bool pm_growth_set_scorer(PmGrowth *growth, PmScorer scorer, const void *scoring);

/* The stages say whether they got there. Each gives up when the limit comes. */

/* Every cell gets two candidates, and every constraint the minimum size. */
bool pm_growth_raise_sizes(PmGrowth *growth);

/* Spreads the digits of the `unlocked` houses, so that none points or claims. */
bool pm_growth_unlock(PmGrowth *growth);

/* Adds all of these candidates or none, and keeps them for good. */
bool pm_growth_plant(PmGrowth *growth, const PmGrid *candidates);

/* The first adds candidates, and the second removes them. */
bool pm_growth_raise_score(PmGrowth *growth, int goal);
bool pm_growth_thin_to_score(PmGrowth *growth, int goal);

/* Adds or removes candidates, on the way to a random count in this range. */
bool pm_growth_fit_count(PmGrowth *growth, int fewest, int most);
