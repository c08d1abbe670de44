#include "engine/generate/graded.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/diagonal.h"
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

static bool begin_from_solution(Attempt *attempt, PmLevel level, PmJudge judge) {
  PmGrowth *growth = &attempt->growth;
  const PmGrid all = pm_grid_full();
  if (!pm_random_solution(growth->rules, &all, growth->random, attempt->generation,
                          &growth->solution))
    return false;
  const PmGrid grid = pm_grid_from_values(&growth->solution);
  pm_growth_begin(growth, &grid);
  attempt->brief.level = level;
  return appoint(attempt, judge) && pm_growth_raise_sizes(growth);
}

static bool grow_to_level(Attempt *attempt) {
  const PmLevel level = attempt->options->level;
  if (!begin_from_solution(attempt, level, pm_judge_solvable))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  return level == PM_LEVEL_EASY || (appoint(attempt, pm_judge_spread) &&
                                    pm_growth_raise_score(&attempt->growth, PM_SPREAD_ENOUGH));
}

static bool grow_for_practice(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLevel own_level = pm_level_of_technique(options->technique);
  if (!begin_from_solution(attempt, own_level, pm_judge_practice))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  if (!pm_growth_raise_score(&attempt->growth, 1))
    return false;
  /* A technique off the scale says nothing of the rating. */
  if (options->any_level ||
      (options->level == own_level && pm_technique_on_scale(options->technique)))
    return true;
  attempt->brief.level = options->level;
  return appoint(attempt, pm_judge_practice_at_level) && pm_growth_raise_score(&attempt->growth, 1);
}

static PmBoard draft_board(const Attempt *attempt) {
  PmBoard board;
  pm_board_init_grid(&board, attempt->brief.rules, &attempt->growth.draft.grid);
  board.unique = true;
  return board;
}

static bool lacks_technique(const PmStep *step, const PmBoard *before, gpointer wanted) {
  return step->technique != *(const PmTechnique *)wanted;
}

/* The judges only estimate. This is the word of the explained path. */
static bool has_wanted_path(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLimit *limit = attempt->generation->limit;
  const PmBoard board = draft_board(attempt);
  if (options->practice)
    return !pm_explain(&board, lacks_technique, &attempt->brief.technique, limit);
  if (options->level == PM_LEVEL_EASY)
    return true;
  const PmSpread spread = pm_measure_spread(&board, options->level, limit);
  return pm_spread_score(&spread) == PM_SPREAD_ENOUGH;
}

static bool begin_from_core(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  PmBrief *brief = &attempt->brief;
  PmDiagonalOptions diagonal = PM_DIAGONAL_DEFAULTS;
  diagonal.variants = attempt->options->variants;
  diagonal.has_level = true;
  diagonal.level = brief->level = level_of(attempt->options);
  const PmGeneration unwatched = {.solver = attempt->generation->solver, .limit = brief->limit};
  PmPuzzle core;
  if (!pm_diagonal_find(&diagonal, growth->random, &unwatched, &core, NULL))
    return false;
  brief->core = pm_puzzle_candidates(&core);
  growth->solution = pm_searcher_solve(brief->searcher, &brief->core, brief->limit).solutions[0];
  pm_growth_begin(growth, &brief->core);
  return true;
}

/* Chains are too dear to seek after every change. So the difficulty comes from a classic puzzle,
 * and the candidates that are added only hide its givens behind an opening. */
static bool grow_around_core(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  if (!begin_from_core(attempt) || !has_wanted_path(attempt))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  const bool needs_chains = growth->min_size == PM_GRADED_HIGHEST_SIZE;
  if (!appoint(attempt, needs_chains ? pm_judge_solvable : pm_judge_opening) ||
      !pm_growth_raise_sizes(growth))
    return false;
  /* To be sparser still, the core itself must lose candidates. */
  return growth->draft.count <= pm_graded_density(attempt->options).most ||
         appoint(attempt,
                 attempt->options->practice ? pm_judge_practice_at_level : pm_judge_spread);
}

static bool fit_density(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  const PmDensity density = pm_graded_density(attempt->options);
  enter(attempt, STAGE_DENSITY);
  pm_growth_approach_count(
      growth, density.fewest + pm_random_below(growth->random, density.most - density.fewest + 1));
  return growth->draft.count >= density.fewest && growth->draft.count <= density.most;
}

static bool has_wanted_rating(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmBoard board = draft_board(attempt);
  const bool any_level = options->practice && options->any_level;
  return pm_rate_for_level(&board, any_level ? PM_LEVEL_EXTREME : options->level,
                           attempt->generation->limit, &attempt->rating) ||
         any_level;
}

/* Some techniques are common in classic puzzles and others have to be built in, so practice at the
 * higher levels tries both ways in turn. */
static bool grow(Attempt *attempt, int number) {
  const PmGradedOptions *options = attempt->options;
  const bool has_chains = level_of(options) >= PM_LEVEL_EXPERT;
  if (options->practice)
    return has_chains && number % 2 ? grow_around_core(attempt) : grow_for_practice(attempt);
  return has_chains ? grow_around_core(attempt) : grow_to_level(attempt);
}

static bool run_attempt(Attempt *attempt, int number) {
  enter(attempt, STAGE_SIZES);
  if (!grow(attempt, number) || !fit_density(attempt))
    return false;
  enter(attempt, STAGE_RATING);
  return has_wanted_path(attempt) && has_wanted_rating(attempt);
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
    const bool found = run_attempt(&attempt, count);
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
