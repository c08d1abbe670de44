#include "engine/generate/levels.h"

PmRandom pm_random_for_level(const PmGeneration *generation, PmLevel level) {
  PmRandom random = pm_generation_random(generation);
  return pm_random_new(pm_random_next(&random), level);
}

bool pm_rate_for_level(const PmBoard *board, PmLevel level, const PmLimit *limit,
                       PmRating *rating) {
  *rating = pm_rate(board, pm_level_highest(MIN(level, PM_LEVEL_MASTER)), limit);
  if (level == PM_LEVEL_EXTREME)
    return rating->kind == PM_RATING_ABOVE_CEILING;
  return rating->kind == PM_RATING_EXACT && pm_level_of(rating->er) == level;
}
