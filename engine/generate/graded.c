#include "engine/generate/graded.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/judges.h"
#include "engine/generate/levels.h"
#include "engine/generate/solution.h"
#include "engine/generate/spread.h"
#include "engine/logic/path.h"

enum {
  MAX_ATTEMPTS = 20000,
  ROOM_ABOVE_SIZE = 90, /* Candidates beyond the fewest that a minimum size allows. */
};

typedef enum {
  STAGE_SIZES,
  STAGE_DIFFICULTY,
  STAGE_DENSITY,
  STAGE_RATING,
  N_STAGES,
} Stage;

typedef struct {
  const PmGradedOptions *options;
  const PmGeneration *generation;
  PmBrief brief;
  PmGrowth growth;
  PmRating rating;
} Attempt;

PmLevel pm_level_of_technique(PmTechnique technique) {
  return pm_level_of(pm_technique_lowest_rating(technique));
}

static PmLevel level_of(const PmGradedOptions *options) {
  return options->practice && options->any_level ? pm_level_of_technique(options->technique)
                                                 : options->level;
}

static int min_size_of(const PmGradedOptions *options) {
  return MAX(options->min_size, level_of(options) == PM_LEVEL_EASY ? 1 : 2);
}

PmDensity pm_graded_density(const PmGradedOptions *options) {
  static const PmDensity usual[PM_N_LEVELS] = {
      {240, 270}, {280, 320}, {320, 360}, {360, 400}, {400, 440}, {440, 490},
  };
  if (options->density.fewest || options->density.most)
    return options->density;
  const PmDensity density = usual[level_of(options)];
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

static bool check_level(const PmGradedOptions *options, GError **error) {
  const PmLevel level = level_of(options);
  if (options->practice && options->technique == PM_TECHNIQUE_TRIAL)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("Trial is a last resort, and no puzzle can be made to need it"));
  else if (options->practice && level < pm_level_of_technique(options->technique))
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("The level “%1$s” is too low for “%2$s”, which needs “%3$s” or above"),
                pm_level_name(level), pm_technique_name(options->technique),
                pm_level_name(pm_level_of_technique(options->technique)));
  /* Only a window shares four cells with another house. */
  else if (options->min_size > 3 && level < PM_LEVEL_HARD &&
           !(options->variants & PM_VARIANT_WINDOKU))
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("With a minimum size of 4, no easy or medium technique can make the "
                          "first move: choose a higher level or a lower size"));
  else
    return true;
  return false;
}

bool pm_graded_check_options(const PmGradedOptions *options, GError **error) {
  return check_numbers(options, error) && check_level(options, error);
}

static void enter(const Attempt *attempt, Stage stage) {
  pm_progress_set(attempt->generation->progress, stage, N_STAGES);
}

static bool appoint(Attempt *attempt, PmJudge judge) {
  return pm_growth_set_judge(&attempt->growth, judge, &attempt->brief);
}

static bool grow_to_level(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  attempt->brief.level = attempt->options->level;
  if (!appoint(attempt, pm_judge_solvable) || !pm_growth_raise_sizes(growth))
    return false;
  if (attempt->brief.level == PM_LEVEL_EASY)
    return true;
  enter(attempt, STAGE_DIFFICULTY);
  return appoint(attempt, pm_judge_spread) && pm_growth_raise_score(growth, PM_SPREAD_ENOUGH);
}

static bool grow_for_practice(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  const PmGradedOptions *options = attempt->options;
  attempt->brief.level = pm_level_of_technique(options->technique);
  if (!appoint(attempt, pm_judge_practice) || !pm_growth_raise_sizes(growth))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  if (!pm_growth_raise_score(growth, 1))
    return false;
  /* A technique off the scale says nothing of the rating. */
  if (options->any_level ||
      (options->level == attempt->brief.level && pm_technique_on_scale(options->technique)))
    return true;
  attempt->brief.level = options->level;
  return appoint(attempt, pm_judge_practice_at_level) && pm_growth_raise_score(growth, 1);
}

static bool fit_density(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  const PmDensity density = pm_graded_density(attempt->options);
  enter(attempt, STAGE_DENSITY);
  pm_growth_approach_count(
      growth, density.fewest + pm_random_below(growth->random, density.most - density.fewest + 1));
  return growth->draft.count >= density.fewest && growth->draft.count <= density.most;
}

static bool lacks_technique(const PmStep *step, const PmBoard *before, gpointer wanted) {
  return step->technique != *(const PmTechnique *)wanted;
}

/* The judges only estimate. This is the word of the two real paths. */
static bool meets_options(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLimit *limit = attempt->generation->limit;
  enter(attempt, STAGE_RATING);
  PmBoard board;
  pm_board_init_grid(&board, attempt->brief.rules, &attempt->growth.draft.grid);
  board.unique = true;

  if (options->practice) {
    if (pm_explain(&board, lacks_technique, &attempt->brief.technique, limit))
      return false;
  } else if (options->level != PM_LEVEL_EASY) {
    const PmSpread spread = pm_measure_spread(&board, options->level, limit);
    if (pm_spread_score(&spread) < PM_SPREAD_ENOUGH)
      return false;
  }
  return pm_rate_for_level(&board, level_of(options), limit, &attempt->rating) ||
         (options->practice && options->any_level);
}

static bool run_attempt(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  enter(attempt, STAGE_SIZES);
  if (!pm_random_solution(growth->rules, growth->random, attempt->generation, &growth->solution))
    return false;
  pm_growth_begin(growth);
  return (attempt->options->practice ? grow_for_practice(attempt) : grow_to_level(attempt)) &&
         fit_density(attempt) && meets_options(attempt);
}

PmRecord *pm_graded(const PmGradedOptions *options, const PmGeneration *generation,
                    GError **error) {
  if (!pm_graded_check_options(options, error))
    return NULL;
  const PmRules *rules = pm_rules_get(options->variants);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmRandom random = pm_random_for_level(generation, level_of(options));
  Attempt attempt = {
      options,
      generation,
      .brief = {rules, generation->limit, searcher, .technique = options->technique},
      .growth = {rules, &random, generation->limit, .min_size = min_size_of(options)},
  };
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    const bool found = run_attempt(&attempt);
    /* An attempt that the limit touched may have gone another way than its seed says. */
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return NULL;
    if (found) {
      const PmPuzzle puzzle =
          pm_puzzle_from_candidates(options->variants, &attempt.growth.draft.grid);
      PmRecord *record =
          pm_generation_finish(generation, &puzzle, PM_GRADED_METHOD, PM_GRADED_VERSION);
      record->rating = pm_rating_to_string(&attempt.rating);
      return record;
    }
    pm_progress_restart(generation->progress);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No puzzle was found with these options: try a wider range of candidates, "
                        "a lower minimum size or another level"));
  return NULL;
}
