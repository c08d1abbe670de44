/* Pencilmark puzzles for people to play: grown from a solution, and steered by the logical solver
 * to a level, or to a technique to practise. */
#pragma once

#include "engine/generate/classic.h"
#include "engine/generate/style.h"
#include "engine/logic/level.h"
#include "engine/logic/technique.h"

#define PM_GRADED_METHOD "graded"

enum {
  PM_GRADED_VERSION = 2,
  PM_GRADED_HIGHEST_SIZE = 4,
  PM_GRADED_MOST_CANDIDATES = 643, /* Of any known puzzle (Dillon, 2020). */
};

typedef struct {
  int fewest;
  int most;
} PmDensity;

/* All zero asks for an easy puzzle under the standard rules. */
typedef struct {
  PmVariants variants;
  PmLevel level;
  PmDensity density; /* How many candidates. All zero for the level's own. */
  int min_size;      /* At least this. From medium up it is never below 2. */

  /* For practice: the explained path needs `technique`, and the difficulty need not be spread. */
  bool practice;
  PmTechnique technique;
  bool any_level; /* The technique sets the level, and `level` is ignored. */
  bool at_step;   /* The record is the position at which the technique is the easiest step. */

  PmStyle style;
  /* For the styles with clue cells: */
  PmSymmetry symmetry;
  PmCellSet pattern; /* These and their partners are the clues. Empty leaves the choice open. */
} PmGradedOptions;

/* The lowest level that can need it. */
PmLevel pm_level_of_technique(PmTechnique technique);

/* What the options come to. */
PmLevel pm_graded_level(const PmGradedOptions *options);
int pm_graded_min_size(const PmGradedOptions *options);
PmDensity pm_graded_density(const PmGradedOptions *options);

/* Sets PM_ERROR_INVALID for a number out of range, and PM_ERROR_IMPOSSIBLE for options that are
 * known to rule each other out. */
bool pm_graded_check_options(const PmGradedOptions *options, GError **error);

/* The record carries its rating. Also fails, with PM_ERROR_IMPOSSIBLE, once so many attempts have
 * failed that the options are evidently hopeless. Progress is the stages of this attempt. */
PmRecord *pm_graded(const PmGradedOptions *options, const PmGeneration *generation, GError **error);
