/* Grows a pencilmark puzzle from its solution. Candidates come and go in random order, and a change
 * stays unless it lowers the score that a judge gives. */
#pragma once

#include "engine/generate/generator.h"

enum {
  PM_GROWTH_REJECTED = -1,
};

/* A score from 0 up, or PM_GROWTH_REJECTED. It must reject every grid with several solutions. */
typedef int (*PmJudge)(const PmGrid *grid, const void *brief);

typedef struct {
  PmGrid grid;
  int count;
  guint8 sizes[PM_MAX_CONSTRAINTS];
} PmDraft;

typedef struct {
  const PmRules *rules;
  PmRandom *random;
  const PmLimit *limit;
  PmValues solution;
  int min_size;

  PmJudge judge;
  const void *brief;
  PmDraft draft;
  int score;
} PmGrowth;

/* Starts from a grid that holds the solution. The first group of fields must be set. */
void pm_growth_begin(PmGrowth *growth, const PmGrid *grid);

/* Each stage needs a judge, who scores the draft at once. False if it is rejected. */
bool pm_growth_set_judge(PmGrowth *growth, PmJudge judge, const void *brief);

/* The stages say whether they got there. Each gives up when the limit comes. */

/* Every cell gets two candidates, and every constraint the minimum size. */
bool pm_growth_raise_sizes(PmGrowth *growth);

bool pm_growth_raise_score(PmGrowth *growth, int goal);

/* Adds or removes candidates to come as near `count` as it can. */
void pm_growth_approach_count(PmGrowth *growth, int count);
