/* Searches for a graded puzzle whose look is prescribed: its style, its symmetry, which cells are
 * clues, and what a setter has locked. */
#pragma once

#include "engine/generate/aim.h"
#include "engine/generate/clue-draft.h"
#include "engine/generate/graded.h"
#include "engine/logic/rating.h"

typedef struct {
  PmCluePlan plan;
  PmAim aim;         /* If its part of the band proves out of reach, the level will do. */
  PmDensity density; /* All zero for any number of candidates. */
  int min_size;      /* Of every constraint. */
  bool lenient;      /* In the end, any puzzle of the level will do, however its solve runs. */

  /* As in PmGradedOptions. */
  bool practice;
  PmTechnique technique;
  bool any_level;
} PmClueGoal;

/* Fails with PM_ERROR_IMPOSSIBLE, and `advice` as the message, once so many attempts have failed
 * that the goal is evidently hopeless. */
bool pm_clue_search(const PmClueGoal *goal, const PmGeneration *generation, const char *advice,
                    PmPuzzle *puzzle, PmRating *rating, GError **error);
