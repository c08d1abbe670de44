/* The style of graded puzzle whose candidates lie all over the board. */
#pragma once

#include "engine/generate/graded.h"
#include "engine/logic/rating.h"

/* For options that pm_graded_check_options() has passed. */
bool pm_scatter(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                PmRating *rating, GError **error);
