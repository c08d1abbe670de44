#include "engine/generate/graded.h"

#include "engine/generate/clued.h"
#include "engine/generate/practice.h"
#include "engine/generate/scatter.h"
#include "engine/generate/technique-position.h"

static bool make_grid(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                      PmRating *rating, GError **error) {
  if (options->style != PM_STYLE_SCATTER)
    return pm_clued(options, generation, grid, rating, error);
  if (options->practice)
    return pm_practice(options, generation, grid, rating, error);
  return pm_scatter(options, generation, grid, rating, error);
}

PmRecord *pm_graded(const PmGradedOptions *options, const PmGeneration *generation,
                    GError **error) {
  PmGrid grid;
  PmRating rating;
  if (!pm_graded_check_options(options, error) ||
      !make_grid(options, generation, &grid, &rating, error))
    return NULL;
  const PmPuzzle puzzle = pm_puzzle_from_candidates(options->variants, &grid);
  PmRecord *record = pm_generation_finish(generation, &puzzle, PM_GRADED_METHOD, PM_GRADED_VERSION);
  record->rating = pm_rating_to_string(&rating);
  /* The path is known to have the step, so only the limit can keep it away. */
  if (options->at_step &&
      !pm_record_advance_to_technique(record, options->technique, generation->limit)) {
    pm_limit_set_error_if_reached(generation->limit, error);
    g_clear_pointer(&record, pm_record_free);
  }
  return record;
}
