#include "engine/generate/graded.h"

#include "engine/generate/clued.h"
#include "engine/generate/scatter.h"

PmRecord *pm_graded(const PmGradedOptions *options, const PmGeneration *generation,
                    GError **error) {
  PmGrid grid;
  PmRating rating;
  if (!pm_graded_check_options(options, error) ||
      !(options->style == PM_STYLE_SCATTER ? pm_scatter : pm_clued)(options, generation, &grid,
                                                                    &rating, error))
    return NULL;
  const PmPuzzle puzzle = pm_puzzle_from_candidates(options->variants, &grid);
  PmRecord *record = pm_generation_finish(generation, &puzzle, PM_GRADED_METHOD, PM_GRADED_VERSION);
  record->rating = pm_rating_to_string(&rating);
  return record;
}
