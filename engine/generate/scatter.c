/* An attempt takes one of three ways to a grid. Up to hard, it grows from a solution under the
 * level's scorer. From expert up, it grows around a classic puzzle of the level. At the highest
 * minimum size, it starts from the elimination method. Scorers only estimate, so the grid is then
 * explained and rated in full, and a miss starts the next attempt. All attempts draw on one random
 * stream, so the seed decides which is the first to succeed. */
#include "engine/generate/scatter.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/classic.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/levels.h"
#include "engine/generate/scorers.h"
#include "engine/generate/solution.h"
#include "engine/generate/spread.h"
#include "engine/logic/path.h"

enum {
  MAX_ATTEMPTS = 20000,
  OPENINGS_A_CORE = 60,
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
  PmScoring scoring;
  PmGrowth growth;
  PmRating rating;
} Attempt;

static void enter(const Attempt *attempt, Stage stage) {
  pm_progress_set(attempt->generation->progress, stage, N_STAGES);
}

static bool use_scorer(Attempt *attempt, PmScorer scorer) {
  return pm_growth_set_scorer(&attempt->growth, scorer, &attempt->scoring);
}

static bool begin_from_solution(Attempt *attempt, PmLevel level, PmScorer scorer) {
  PmGrowth *growth = &attempt->growth;
  const PmGrid all = pm_grid_full();
  if (!pm_random_solution(growth->rules, &all, growth->random, attempt->generation,
                          &growth->solution))
    return false;
  const PmGrid grid = pm_grid_from_values(&growth->solution);
  pm_growth_begin(growth, &grid);
  attempt->scoring.level = level;
  return use_scorer(attempt, scorer) && pm_growth_raise_sizes(growth);
}

static bool grow_to_level(Attempt *attempt) {
  const PmLevel level = attempt->options->level;
  if (!begin_from_solution(attempt, level, pm_score_solvable))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  return level == PM_LEVEL_EASY || (use_scorer(attempt, pm_score_spread) &&
                                    pm_growth_raise_score(&attempt->growth, PM_SPREAD_ENOUGH));
}

static bool grow_for_practice(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLevel own_level = pm_level_of_technique(options->technique);
  if (!begin_from_solution(attempt, own_level, pm_score_practice))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  if (!pm_growth_raise_score(&attempt->growth, 1))
    return false;
  /* A technique off the scale says nothing of the rating. */
  if (options->any_level ||
      (options->level == own_level && pm_technique_on_scale(options->technique)))
    return true;
  attempt->scoring.level = options->level;
  return use_scorer(attempt, pm_score_practice_at_level) &&
         pm_growth_raise_score(&attempt->growth, 1);
}

static PmBoard current_board(const Attempt *attempt) {
  PmBoard board;
  pm_board_init_grid(&board, attempt->scoring.rules, &attempt->growth.current.grid);
  board.unique = true;
  return board;
}

typedef struct {
  PmTechnique technique;
  int ceiling;
  bool found;
} Sought;

static bool note_technique(const PmStep *step, const PmBoard *before, gpointer data) {
  Sought *sought = data;
  sought->found = step->technique == sought->technique;
  return !sought->found && step->rating <= sought->ceiling;
}

/* The scorers only estimate. This is the word of the explained path. */
static bool has_wanted_path(const Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLimit *limit = attempt->generation->limit;
  const PmBoard board = current_board(attempt);
  if (options->practice) {
    Sought sought = {options->technique, pm_level_highest(pm_graded_level(options))};
    pm_explain(&board, note_technique, &sought, limit);
    return sought.found;
  }
  /* A path from the highest size takes minutes to follow, and is hard all the way. */
  if (options->level == PM_LEVEL_EASY || options->min_size == PM_GRADED_HIGHEST_SIZE)
    return true;
  const PmSpread spread = pm_measure_spread(&board, options->level, limit);
  return pm_spread_score(&spread) == PM_SPREAD_ENOUGH;
}

static bool has_wanted_rating(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmBoard board = current_board(attempt);
  const bool any_level = options->practice && options->any_level;
  return pm_rate_for_level(&board, any_level ? PM_LEVEL_EXTREME : options->level,
                           attempt->generation->limit, &attempt->rating) ||
         any_level;
}

static bool fit_density(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  const PmDensity density = pm_graded_density(attempt->options);
  enter(attempt, STAGE_DENSITY);
  return pm_growth_fit_count(growth, density.fewest, density.most);
}

/* Another generator's progress and events are not ours. */
static PmGeneration inner_generation(const Attempt *attempt) {
  return (PmGeneration){.seed = pm_random_next(attempt->growth.random),
                        .solver = attempt->generation->solver,
                        .limit = attempt->generation->limit};
}

/* Takes the record, which may be NULL. */
static bool begin_from_record(Attempt *attempt, PmRecord *made) {
  g_autoptr(PmRecord) record = made;
  PmScoring *scoring = &attempt->scoring;
  if (!record)
    return false;
  scoring->level = pm_graded_level(attempt->options);
  scoring->core = pm_puzzle_candidates(&record->puzzle);
  attempt->growth.solution =
      pm_searcher_solve(scoring->searcher, &scoring->core, scoring->limit).solutions[0];
  pm_growth_begin(&attempt->growth, &scoring->core);
  return true;
}

/* Left to set the level, a technique short of forcing chains turns up soonest in any classic. */
static PmRecord *make_core(const Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLevel level = pm_graded_level(options);
  const PmGeneration generation = inner_generation(attempt);
  const bool any_level = options->practice && options->any_level && level < PM_LEVEL_MASTER;
  return pm_classic(&(PmClassicOptions){options->variants, !any_level, level}, &generation, NULL);
}

static bool add_opening(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  pm_growth_begin(growth, &attempt->scoring.core);
  if (!use_scorer(attempt, pm_score_opening) || !pm_growth_raise_sizes(growth))
    return false;
  /* To be sparser still, the core itself must lose candidates. */
  if (growth->current.count > pm_graded_density(attempt->options).most &&
      !use_scorer(attempt,
                  attempt->options->practice ? pm_score_practice_at_level : pm_score_spread))
    return false;
  return fit_density(attempt);
}

/* Chains are too dear to seek after every change. So the difficulty comes from a classic puzzle,
 * and the candidates that are added only hide its givens behind an opening. */
static bool grow_around_core(Attempt *attempt) {
  if (!begin_from_record(attempt, make_core(attempt)) || !has_wanted_path(attempt))
    return false;
  enter(attempt, STAGE_DIFFICULTY);
  for (int i = 0; i < OPENINGS_A_CORE && !pm_limit_reached(attempt->scoring.limit); i++) {
    if (add_opening(attempt))
      return true;
    /* A core that had to lose candidates and could not is not worth another try. */
    if (attempt->growth.scorer != pm_score_opening)
      break;
  }
  return false;
}

static bool grow_from_elimination(Attempt *attempt) {
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.variants = attempt->options->variants;
  options.min_size = attempt->options->min_size;
  const PmGeneration generation = inner_generation(attempt);
  return begin_from_record(attempt, pm_eliminate(&options, &generation, NULL)) &&
         use_scorer(attempt, pm_score_solvable) && fit_density(attempt);
}

/* Some techniques are common in classic puzzles and others have to be built in, so practice from
 * hard up tries both ways. The dearer it is to build one in, the rarer its turn. */
static bool grow(Attempt *attempt, int number) {
  static const int build_period[PM_N_LEVELS] = {1, 1, 2, 8, 64, 16};
  const PmGradedOptions *options = attempt->options;
  const PmLevel level = pm_graded_level(options);
  if (options->min_size == PM_GRADED_HIGHEST_SIZE)
    return grow_from_elimination(attempt);
  if (!options->practice)
    return level >= PM_LEVEL_EXPERT ? grow_around_core(attempt)
                                    : grow_to_level(attempt) && fit_density(attempt);
  if ((number + 1) % build_period[level])
    return grow_around_core(attempt);
  return grow_for_practice(attempt) && fit_density(attempt);
}

static bool run_attempt(Attempt *attempt, int number) {
  enter(attempt, STAGE_SIZES);
  if (!grow(attempt, number))
    return false;
  enter(attempt, STAGE_RATING);
  return has_wanted_path(attempt) && has_wanted_rating(attempt);
}

bool pm_scatter(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                PmRating *rating, GError **error) {
  const PmRules *rules = pm_rules_get(options->variants);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmRandom random = pm_random_for_level(generation, pm_graded_level(options));
  Attempt attempt = {
      options,
      generation,
      .scoring = {rules, generation->limit, searcher, .technique = options->technique},
      .growth = {rules, &random, generation->limit, .min_size = pm_graded_min_size(options)},
  };
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    const bool found = run_attempt(&attempt, count);
    /* An attempt that the limit touched may have gone another way than its seed says. */
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return false;
    if (found) {
      *grid = attempt.growth.current.grid;
      *rating = attempt.rating;
      return true;
    }
    pm_progress_restart(generation->progress);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No puzzle was found with these options: try a wider range of candidates, "
                        "a lower minimum size or another level"));
  return false;
}
