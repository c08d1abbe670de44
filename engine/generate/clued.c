#include "engine/generate/clued.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/clue-search.h"

static PmCluePlan plan_of(const PmGradedOptions *options) {
  const PmGrid all = pm_grid_full();
  PmCluePlan plan = {pm_puzzle_from_candidates(options->variants, &all), .style = options->style,
                     .symmetry = options->symmetry, .min_size = pm_graded_min_size(options)};
  if (!pm_cells_empty(options->pattern)) {
    plan.clues = pm_symmetry_complete(options->symmetry, options->pattern);
    plan.open = pm_cells_minus(pm_cells_all(), plan.clues);
  }
  return plan;
}

static bool check_numbers(const PmGradedOptions *options, const PmCluePlan *plan, GError **error) {
  const int n_clues =
      pm_cells_empty(plan->clues) ? PM_MOST_CLUE_CELLS : pm_cells_count(plan->clues);
  const int fewest = PM_CANDIDATES - n_clues * (PM_DIGITS - plan->min_size);
  const int most = PM_CANDIDATES - pm_cells_count(plan->clues) * (PM_DIGITS - PM_MOST_IN_CLUE);
  const PmDensity density = options->density;
  if (options->min_size == PM_GRADED_HIGHEST_SIZE)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("A minimum size of %d is made only in the style “scatter”"), options->min_size);
  else if (fewest > PM_GRADED_MOST_CANDIDATES && pm_variants_are_standard(options->variants))
    g_set_error(
        error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
        ngettext("The pattern has %d clue cell, too few for any known puzzle: about 30 work well",
                 "The pattern has %d clue cells, too few for any known puzzle: about 30 work well",
                 n_clues),
        n_clues);
  else if (density.most && (density.most < fewest || density.fewest > most))
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("These clue cells leave from %1$d to %2$d candidates"), fewest, most);
  else
    return true;
  return false;
}

bool pm_clued_check_options(const PmGradedOptions *options, GError **error) {
  if (options->style == PM_STYLE_SCATTER) {
    if (options->symmetry == PM_SYMMETRY_NONE && pm_cells_empty(options->pattern))
      return true;
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("A symmetry or a pattern needs the style “cells” or “runs”"));
    return false;
  }
  const PmCluePlan plan = plan_of(options);
  return pm_style_check_level(options->style, pm_graded_level(options), error) &&
         check_numbers(options, &plan, error) &&
         pm_check_blank_lines(options->variants, pm_cells_minus(pm_cells_all(), plan.open), error);
}

bool pm_clued(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
              PmRating *rating, GError **error) {
  const PmLevel level = pm_graded_level(options);
  const PmClueGoal goal = {
      plan_of(options),
      options->practice ? pm_aim_at_level(level)
                        : pm_aim_of_seed(generation, options->variants, level),
      options->density,
      pm_graded_min_size(options),
      .practice = options->practice,
      .technique = options->technique,
      .any_level = options->any_level,
  };
  const char *advice =
      options->practice ? _("No puzzle of clue cells was found that needs this technique: try the "
                            "style “scatter”")
                        : _("No puzzle was found with these options: try more clue cells, another "
                            "pattern or another level");
  PmPuzzle puzzle;
  if (!pm_clue_search(&goal, generation, advice, &puzzle, rating, error))
    return false;
  *grid = puzzle.offered;
  return true;
}
