/* Nothing here knows a technique's pattern. An attempt first gets a core, which is any grid whose
 * path meets the technique, in one of three ways:
 * - It builds one: a solution grows while singles and the technique solve it, until nothing easier
 *   does. This suits patterns that need room, such as quads and fish. A rare pattern is planted
 *   first, as the technique's example has it.
 * - It samples one: a solution grows as far as it stays unique, and its path is followed. This
 *   suits chains.
 * - When those have had their turns, it shuffles the technique's example and changes its
 * candidates. The core is then brought to the level, and its solved cells are hidden behind an
 * opening. */
#include "engine/generate/practice.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/examples.h"
#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/scorers.h"
#include "engine/generate/solution.h"
#include "engine/generate/technique-position.h"
#include "engine/logic/finders.h"
#include "engine/logic/path.h"
#include "engine/logic/sweep.h"
#include "engine/logic/truths.h"

enum {
  MAX_ATTEMPTS = 20000,
  N_TURNS = 4,
  FEWEST_HELD = 16,
  MOST_HELD = 28,
  CHANGES_TO_AN_EXAMPLE = 12,
  ROOM_FOR_AN_OPENING = 60, /* Candidates. */
  OPENINGS_A_CORE = 8,
  SPAN_OF_A_TECHNIQUE = 9, /* How far above its last finder's rating a step is sought. */
  FIRST_DEAR_RATING = 70,  /* From here up, a path is too dear to follow after every change. */
  MOST_DEAR_STEPS = 8,     /* Before the technique's. */
};

/* The scores of a grid whose path meets the technique. */
enum {
  TOO_HARD,
  TOO_EASY,
  FITS,
};

/* By the technique's level, since that is what a look at the path costs. */
static const struct {
  int searches; /* Attempts before the example has its first turn. */
  int scorings; /* For each pass over a core. */
} budgets[PM_N_LEVELS] = {{200, 400}, {200, 400}, {48, 100}, {8, 24}, {3, 8}, {0, 2}};

typedef struct {
  const PmGradedOptions *options;
  const PmGeneration *generation;
  PmScoring scoring;
  PmGrowth growth;
  PmRating rating;
} Attempt;

/* The technique that finds every step of this one at a lower rating, or else the same technique. */
static PmTechnique forerunner_of(PmTechnique technique, PmVariants variants) {
  switch (technique) {
  case PM_TECHNIQUE_VWXYZ_WING:
  case PM_TECHNIQUE_UVWXYZ_WING:
  case PM_TECHNIQUE_TUVWXYZ_WING:
    return PM_TECHNIQUE_ALS_XZ;
  case PM_TECHNIQUE_DIRECT_CLAIMING: /* The band's third box points to the same cell. */
    return !pm_variants_are_standard(variants) ? technique : PM_TECHNIQUE_DIRECT_POINTING;
  default:
    return technique;
  }
}

bool pm_can_practise(PmTechnique technique, PmVariants variants, GError **error) {
  const PmTechnique forerunner = forerunner_of(technique, variants);
  if (technique == PM_TECHNIQUE_TRIAL)
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                        _("Trial is a last resort, and no puzzle can be made to need it"));
  else if (forerunner != technique)
    g_set_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                _("No puzzle needs “%1$s”, because “%2$s” does the same at a lower rating"),
                pm_technique_name(technique), pm_technique_name(forerunner));
  else
    return true;
  return false;
}

static bool is_dear(PmTechnique technique) {
  return pm_technique_lowest_rating(technique) >= FIRST_DEAR_RATING;
}

static PmBoard board_of(const Attempt *attempt, const PmGrid *grid) {
  PmBoard board;
  pm_board_init_grid(&board, attempt->growth.rules, grid);
  board.unique = true;
  return board;
}

/* The hardest step that may come before the technique's, or be it. */
static int ceiling_of(const Attempt *attempt) {
  const PmScoring *scoring = &attempt->scoring;
  int own = 0;
  for (const PmFinderRow *row = pm_finders; row->find; row++)
    if (row->techniques & PM_TECHNIQUE_BIT(scoring->technique))
      own = MAX(own, row->lowest_rating + SPAN_OF_A_TECHNIQUE);
  if (attempt->options->any_level && scoring->level >= PM_LEVEL_EXPERT)
    return own;
  return scoring->level < PM_LEVEL_EXTREME ? pm_level_highest(scoring->level)
                                           : MAX(pm_level_highest(PM_LEVEL_MASTER), own);
}

/* As pm_advance_to_technique(), but it sweeps through the easier steps. */
static bool sweep_to_technique(const Attempt *attempt, PmBoard *board) {
  const PmScoring *scoring = &attempt->scoring;
  const int easier = MIN(pm_technique_lowest_rating(scoring->technique) - 1, PM_HARDEST_QUICK_STEP);
  int dear_steps = 0;
  while (dear_steps <= MOST_DEAR_STEPS &&
         !pm_sweep(board, PM_ALL_TECHNIQUES, easier, scoring->limit)) {
    g_autoptr(PmStep) step = pm_next_step_within(board, ceiling_of(attempt), scoring->limit);
    if (!step || step->technique == scoring->technique)
      return step != NULL;
    dear_steps += step->rating >= FIRST_DEAR_RATING;
    pm_board_apply(board, step);
  }
  return false;
}

/* 1 if singles and the technique solve the grid and nothing easier does, and 0 if both do. */
static int score_need(const PmGrid *grid, const void *data) {
  const Attempt *attempt = data;
  const PmScoring *scoring = &attempt->scoring;
  const PmTechniqueSet technique = PM_TECHNIQUE_BIT(scoring->technique);
  const int rating = pm_technique_lowest_rating(scoring->technique);
  /* Logic that solves a grid proves it unique, unless it assumes so. */
  if (rating > PM_HARDEST_QUICK_STEP && pm_score_unique(grid, scoring) == PM_GROWTH_REJECTED)
    return PM_GROWTH_REJECTED;
  PmBoard with = board_of(attempt, grid), without = with;
  if (!pm_sweep(&with, PM_SINGLES | technique, pm_level_highest(pm_level_of(rating)),
                scoring->limit))
    return PM_GROWTH_REJECTED;
  return !pm_sweep(&without, PM_ALL_TECHNIQUES & ~technique, rating - 1, scoring->limit);
}

/* A level that was asked for is the rating's. One that the technique sets is the path's. */
static int score_fit(const PmGrid *grid, const void *data) {
  const Attempt *attempt = data;
  const PmScoring *scoring = &attempt->scoring;
  PmBoard board = board_of(attempt, grid), rest = board;
  if (pm_score_unique(grid, scoring) == PM_GROWTH_REJECTED || !sweep_to_technique(attempt, &rest))
    return PM_GROWTH_REJECTED;
  const bool stated = !attempt->options->any_level;
  if (!stated && is_dear(scoring->technique))
    return FITS;
  if (stated &&
      pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_lowest(scoring->level) - 1, scoring->limit))
    return TOO_EASY;
  return scoring->level == PM_LEVEL_EXTREME ||
                 pm_sweep(stated ? &board : &rest, stated ? PM_SCALE_TECHNIQUES : PM_ALL_TECHNIQUES,
                          pm_level_highest(scoring->level), scoring->limit)
             ? FITS
             : TOO_HARD;
}

static bool begin_from_core(Attempt *attempt, const PmGrid *core) {
  pm_growth_begin(&attempt->growth, core);
  return pm_growth_set_scorer(&attempt->growth, score_fit, attempt);
}

/* The position at the technique's step is the cheaper core, where it works by itself. */
static bool begin_at_step(Attempt *attempt) {
  const PmGrid whole = attempt->growth.current.grid;
  PmBoard board = board_of(attempt, &whole);
  if (!sweep_to_technique(attempt, &board))
    return false;
  const PmGrid left = pm_board_whole_grid(&board);
  return begin_from_core(attempt, &left) || begin_from_core(attempt, &whole);
}

static bool grow_until_needed(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  if (!pm_growth_set_scorer(growth, score_need, attempt))
    return false;
  pm_growth_hold_cells(growth, pm_random_below(growth->random, MOST_HELD));
  const bool needed = pm_growth_raise_score(growth, 1);
  growth->kept = (PmGrid){0};
  return needed && begin_at_step(attempt);
}

static bool build_core(Attempt *attempt) {
  return pm_growth_begin_anew(&attempt->growth, attempt->generation) && grow_until_needed(attempt);
}

/* A step's pattern is its truths: it holds wherever they have just the same candidates. */
static bool read_pattern(Attempt *attempt, PmGrid *needed, PmGrid *barred) {
  const PmTechnique technique = attempt->options->technique;
  PmBoard board;
  if (!pm_example_shuffled(technique, attempt->growth.random, &board))
    return false;
  g_autoptr(GPtrArray) steps =
      pm_all_steps(&board, PM_TECHNIQUE_BIT(technique), attempt->growth.limit);
  if (!steps->len || pm_step_assumes_uniqueness(steps->pdata[0]))
    return false;
  const PmStep *step = steps->pdata[0];
  const PmTruths truths = pm_step_truths(step, &board);
  *needed = step->candidates[PM_ROLE_REMOVE];
  *barred = (PmGrid){0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
    int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
    for (int i = pm_encoder_columns(board.rules, candidate, columns); i--;)
      if (pm_truths_has(&truths, columns[i]))
        pm_grid_add(pm_grid_has(&board.grid, cell, digit) ? needed : barred, cell, digit);
  }
  return true;
}

static bool build_core_on_pattern(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  if (!read_pattern(attempt, &growth->kept, &growth->barred))
    return false;
  const PmGrid all = pm_grid_full(), allowed = pm_grid_difference(&all, &growth->barred);
  if (!pm_random_solution(growth->rules, &allowed, growth->random, attempt->generation,
                          &growth->solution))
    return false;
  PmGrid grid = pm_grid_from_values(&growth->solution);
  grid = pm_grid_union(&grid, &growth->kept);
  pm_growth_begin(growth, &grid);
  return grow_until_needed(attempt);
}

static bool sample_core(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  if (!pm_growth_begin_anew(growth, attempt->generation) ||
      !pm_growth_set_scorer(growth, pm_score_unique, &attempt->scoring))
    return false;
  pm_growth_hold_cells(growth,
                       FEWEST_HELD + pm_random_below(growth->random, MOST_HELD - FEWEST_HELD));
  pm_growth_raise_score(growth, 1);
  return begin_at_step(attempt);
}

static bool copy_example(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  PmBoard board;
  if (!pm_example_shuffled(attempt->options->technique, growth->random, &board))
    return false;
  const PmGrid start = board.start, left = pm_board_whole_grid(&board);
  growth->kept = (PmGrid){0};
  growth->solution =
      pm_searcher_solve(attempt->scoring.searcher, &start, growth->limit).solutions[0];
  if (!begin_from_core(attempt, &left) && !begin_from_core(attempt, &start))
    return false;
  /* What a solved cell rules out would change nothing. */
  const PmGrid all = pm_grid_full();
  PmGrid open = all;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_digits_count(growth->current.grid.cells[cell]) == 1)
      pm_rules_place(growth->rules, &open, cell, growth->solution.cells[cell]);
  growth->barred = pm_grid_difference(&all, &open);
  return true;
}

static void change_candidates(PmGrowth *growth) {
  const int count = growth->current.count;
  pm_growth_fit_count(growth, count + CHANGES_TO_AN_EXAMPLE, count + CHANGES_TO_AN_EXAMPLE);
  pm_growth_fit_count(growth, count, count);
}

typedef bool (*Way)(Attempt *attempt);

/* For the techniques that are not dear. The others are only sampled. */
static const Way ways[PM_LEVEL_MASTER][N_TURNS] = {
    [PM_LEVEL_EASY] = {build_core, build_core, build_core, build_core},
    [PM_LEVEL_MEDIUM] = {build_core, build_core, build_core, build_core_on_pattern},
    [PM_LEVEL_HARD] = {build_core, build_core_on_pattern, build_core, build_core_on_pattern},
    [PM_LEVEL_EXPERT] = {sample_core, build_core_on_pattern, build_core, build_core_on_pattern},
};

/* Some techniques never come without harder steps after them, so an example need not fit a level
 * that nobody asked for. */
static bool find_core(Attempt *attempt, int number) {
  PmGrowth *growth = &attempt->growth;
  const PmGradedOptions *options = attempt->options;
  const PmLevel own_level = pm_level_of_technique(options->technique);
  const int since = number - budgets[own_level].searches;
  const bool copies = pm_variants_are_standard(options->variants) && since >= 0 && since % 3 == 0;
  const Way way = copies                        ? copy_example
                  : is_dear(options->technique) ? sample_core
                                                : ways[own_level][number % N_TURNS];
  growth->budget = 0;
  if (!way(attempt))
    return false;
  growth->budget = budgets[attempt->scoring.level > own_level ? PM_LEVEL_HARD : own_level].scorings;
  if (copies)
    change_candidates(growth);
  growth->barred = (PmGrid){0};
  pm_growth_thin_to_score(growth, TOO_EASY);
  const bool fits =
      growth->score == TOO_EASY ? pm_growth_raise_score(growth, FITS) : growth->score == FITS;
  growth->budget = 0;
  return fits || (copies && options->any_level);
}

/* Up to hard the opening may use the technique too. Above that, it only has to reach the core. */
static bool add_opening(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  PmDensity density = pm_graded_density(attempt->options);
  /* A core may be fuller than the level's puzzles usually are, or have no solved cells to fill. */
  const bool any_density =
      !attempt->options->density.most && attempt->scoring.level > PM_LEVEL_HARD;
  if (any_density)
    density.most = MAX(density.most, growth->current.count + ROOM_FOR_AN_OPENING);
  if (attempt->scoring.level > PM_LEVEL_HARD && growth->current.count < density.most) {
    attempt->scoring.core = growth->current.grid;
    pm_growth_set_scorer(growth, pm_score_opening, &attempt->scoring);
  }
  const PmGrowth core = *growth;
  for (int i = 0; i < OPENINGS_A_CORE; i++, *growth = core)
    if (pm_growth_plant_rivals(growth) && pm_growth_raise_sizes(growth) &&
        (pm_growth_fit_count(growth, density.fewest, density.most) || any_density))
      return true;
  return false;
}

/* The scorers only estimate. This is the word of the explained path, and of the rating. */
static bool judge(Attempt *attempt) {
  const PmGradedOptions *options = attempt->options;
  const PmLimit *limit = attempt->generation->limit;
  const PmBoard start = board_of(attempt, &attempt->growth.current.grid);
  PmBoard board = start;
  if (!pm_advance_to_technique(&board, options->technique, ceiling_of(attempt), limit))
    return false;
  return pm_rate_for_level(&start, options->any_level ? PM_LEVEL_EXTREME : options->level, limit,
                           &attempt->rating) ||
         options->any_level;
}

bool pm_practice(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                 PmRating *rating, GError **error) {
  const PmRules *rules = pm_rules_get(options->variants);
  const PmLevel level = pm_graded_level(options);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmRandom random = pm_random_for_level(generation, level);
  /* Or one seed's puzzles for two techniques could share a solution. */
  random = pm_random_new(pm_random_next(&random), g_str_hash(pm_technique_id(options->technique)));
  Attempt attempt = {
      options,
      generation,
      {rules, generation->limit, searcher, level, options->technique},
      {rules, &random, generation->limit, .min_size = pm_graded_min_size(options)},
  };
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    const bool found = find_core(&attempt, count) && add_opening(&attempt) && judge(&attempt);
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
