#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/clued.h"
#include "engine/generate/graded.h"
#include "engine/generate/practice.h"

enum {
  ROOM_ABOVE_SIZE = 90, /* Candidates beyond the fewest that a minimum size allows. */
};

PmLevel pm_level_of_technique(PmTechnique technique) {
  return pm_level_of(pm_technique_lowest_rating(technique));
}

PmLevel pm_graded_level(const PmGradedOptions *options) {
  return options->practice && options->any_level ? pm_level_of_technique(options->technique)
                                                 : options->level;
}

int pm_graded_min_size(const PmGradedOptions *options) {
  return MAX(options->min_size, pm_graded_level(options) == PM_LEVEL_EASY ? 1 : 2);
}

PmDensity pm_graded_density(const PmGradedOptions *options) {
  static const PmDensity usual[PM_N_LEVELS] = {
      {240, 270}, {280, 320}, {320, 360}, {360, 400}, {400, 440}, {440, 490},
  };
  if (options->density.fewest || options->density.most)
    return options->density;
  const PmDensity density = usual[pm_graded_level(options)];
  const int rise = MAX(PM_CELLS * options->min_size + ROOM_ABOVE_SIZE - density.most, 0);
  return (PmDensity){density.fewest + rise, density.most + rise};
}

static bool check_numbers(const PmGradedOptions *options, GError **error) {
  const PmDensity density = pm_graded_density(options);
  const int per_cell = MAX(options->min_size, 2);
  if (options->min_size < 0 || options->min_size > PM_GRADED_HIGHEST_SIZE)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The minimum size must be from 1 to %d"),
                PM_GRADED_HIGHEST_SIZE);
  else if (density.fewest < 0 || density.fewest > density.most || density.most > PM_CANDIDATES)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The range of candidates must run from low to high, and end by %d"),
                PM_CANDIDATES);
  else if (density.most < PM_CELLS * per_cell)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("With at least %1$d candidates in every cell, a puzzle has %2$d or more"),
                per_cell, PM_CELLS * per_cell);
  else if (density.fewest > PM_GRADED_MOST_CANDIDATES)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("No puzzle is known that has more than %d candidates"),
                PM_GRADED_MOST_CANDIDATES);
  else
    return true;
  return false;
}

static bool check_technique(const PmGradedOptions *options, GError **error) {
  if (options->practice)
    return pm_can_practise(options->technique, options->variants, error);
  if (options->at_step)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("--at-step needs --requires"));
  return !options->at_step;
}

static bool check_level(const PmGradedOptions *options, GError **error) {
  const PmLevel level = pm_graded_level(options);
  if (options->practice && level < pm_level_of_technique(options->technique))
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("The level “%1$s” is too low for “%2$s”, which needs “%3$s” or above"),
                pm_level_name(level), pm_technique_name(options->technique),
                pm_level_name(pm_level_of_technique(options->technique)));
  else if (options->min_size == PM_GRADED_HIGHEST_SIZE && level < PM_LEVEL_EXTREME)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("A minimum size of %d leaves almost no first move, so it is made only at the "
                  "extreme level"),
                PM_GRADED_HIGHEST_SIZE);
  else
    return true;
  return false;
}

bool pm_graded_check_options(const PmGradedOptions *options, GError **error) {
  return check_numbers(options, error) && check_technique(options, error) &&
         check_level(options, error) && pm_clued_check_options(options, error);
}
