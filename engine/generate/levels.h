/* What the generators that aim at a level share. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/logic/rating.h"

/* Each level has a stream of its own, or one seed would give every level the same solution. */
PmRandom pm_random_for_level(const PmGeneration *generation, PmLevel level);

/* Whether the board is of the level, with no more rating than it takes to tell. The rating of an
 * extreme board is a lower bound, and so is that of one which is too hard. */
bool pm_rate_for_level(const PmBoard *board, PmLevel level, const PmLimit *limit, PmRating *rating);
