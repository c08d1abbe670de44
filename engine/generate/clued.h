/* Graded puzzles in the styles that setters publish: a few clue cells, and the rest open. */
#pragma once

#include "engine/generate/graded.h"
#include "engine/logic/rating.h"

/* The part of pm_graded_check_options() that is about the style, the symmetry and the pattern. */
bool pm_clued_check_options(const PmGradedOptions *options, GError **error);

/* For options that pm_graded_check_options() has passed. */
bool pm_clued(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
              PmRating *rating, GError **error);
