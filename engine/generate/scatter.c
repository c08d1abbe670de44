/* A puzzle grows from its solution, and so is built from the end of its solve to the start:
 * 1. The ending. Some cells are held as if they were givens, too few to make a classic puzzle, and
 *    the rest gain candidates until the solve stalls at the aim's rating.
 * 2. The opening. The held cells gain candidates too, until no single is left.
 * 3. The middle. Candidates are added until the solve stalls early and often; from master up, until
 *    it needs an expert's step early.
 * The scorers only estimate, so the grid is then judged, and a miss starts the next attempt. All
 * attempts draw on one random stream, so the seed decides which is the first to succeed. */
#include "engine/generate/scatter.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/climb.h"
#include "engine/generate/eliminate.h"
#include "engine/generate/judge.h"
#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/scorers.h"
#include "engine/logic/sweep.h"

enum {
  MAX_ATTEMPTS = 20000,
  ATTEMPTS_AT_THE_AIM = 1000, /* After these, any rating of the level will do, */
  MISSES_AT_THE_AIM = 12,     /* as after this many that got beyond their ending. */
  ATTEMPTS_A_ROUND = 40,
  OPENINGS_AN_ENDING = 6,
  WAYS_TO_AN_ENDING = 6,
  ROOM_FOR_THE_MIDDLE = 100, /* Candidates beyond the most that the puzzle may keep. */
  HELD_AT_THE_EXTREME = 16,
};

/* The dearer a level's steps are to find, the more of its work is done on the ending's small board.
 */
static const struct {
  int held;
  int stalls; /* That the ending must have. */
} endings[PM_N_LEVELS] = {
    [PM_LEVEL_MEDIUM] = {22, 1},
    [PM_LEVEL_HARD] = {21, 1},
    [PM_LEVEL_EXPERT] = {20, 2},
    [PM_LEVEL_MASTER] = {18, PM_SPREAD_STALLS},
};

typedef enum {
  STAGE_ENDING,
  STAGE_OPENING,
  STAGE_MIDDLE,
  STAGE_JUDGEMENT,
  N_STAGES,
} Stage;

typedef struct {
  const PmGradedOptions *options;
  const PmGeneration *generation;
  PmClimb climb;
  PmScoring scoring;
  PmGrowth growth;
  PmHouseSet unlocked; /* Houses in which the puzzle is not to open by pointing or claiming. */
  int misses;
  PmRating rating;
} Attempt;

static void enter(const Attempt *attempt, Stage stage) {
  pm_progress_set(attempt->generation->progress, stage, N_STAGES);
}

static bool judge(Attempt *attempt) {
  const PmJudgement judgement = pm_judge(attempt->growth.rules, &attempt->growth.current.grid,
                                         attempt->climb.aim, attempt->generation->limit);
  attempt->rating = judgement.rating;
  return judgement.fault == PM_FAULT_NONE;
}

static bool begin(Attempt *attempt, PmScorer scorer, const void *scoring) {
  PmGrowth *growth = &attempt->growth;
  if (!pm_growth_begin_anew(growth, attempt->generation))
    return false;
  pm_climb_begin(&attempt->climb, &growth->solution);
  attempt->climb.settled = false;
  return pm_growth_set_scorer(growth, scorer, scoring) && pm_growth_plant_rivals(growth);
}

static void grow_around_held_cells(Attempt *attempt, int held, int goal) {
  PmGrowth *growth = &attempt->growth;
  pm_growth_hold_cells(growth, held);
  pm_growth_raise_score(growth, goal);
  growth->barred = (PmGrid){0};
}

/* Steps of this level are too dear to steer by, but the fullest endings often need them. */
static bool grow_extreme_ending(Attempt *attempt) {
  if (!begin(attempt, pm_score_unique, &attempt->scoring))
    return false;
  grow_around_held_cells(attempt, HELD_AT_THE_EXTREME, 1);
  attempt->scoring.core = attempt->growth.current.grid;
  return judge(attempt) &&
         pm_growth_set_scorer(&attempt->growth, pm_score_opening, &attempt->scoring);
}

static bool grow_ending(Attempt *attempt) {
  const PmLevel level = attempt->options->level;
  if (level == PM_LEVEL_EXTREME)
    return grow_extreme_ending(attempt);
  if (!begin(attempt, pm_score_climb, &attempt->climb))
    return false;
  if (level == PM_LEVEL_EASY)
    return true;
  grow_around_held_cells(attempt, endings[level].held - attempt->climb.aim.head_start / 2,
                         pm_climb_ending_goal(PM_SPREAD_STALLS));
  attempt->climb.settled = level == PM_LEVEL_MASTER;
  return attempt->growth.score >= pm_climb_ending_goal(endings[level].stalls);
}

static bool grow_opening(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  growth->unlocked = attempt->unlocked;
  const PmGrowth ending = *growth;
  const PmFoothold foothold = *attempt->climb.best;
  for (int i = 0; i < OPENINGS_AN_ENDING; i++) {
    if (pm_growth_raise_sizes(growth) && pm_growth_unlock(growth))
      return true;
    *growth = ending;
    *attempt->climb.best = foothold;
  }
  return false;
}

static bool fit_density(Attempt *attempt) {
  const PmDensity density = pm_graded_density(attempt->options);
  return pm_growth_fit_count(&attempt->growth, density.fewest, density.most);
}

static void raise_score_within_room(Attempt *attempt, int goal) {
  PmGrowth *growth = &attempt->growth;
  growth->most = pm_graded_density(attempt->options).most + ROOM_FOR_THE_MIDDLE;
  pm_growth_raise_score(growth, goal);
  growth->most = 0;
}

/* Forcing chains are too dear to steer by on a full board, so an expert's steps lead to them. */
static bool grow_way_to_ending(Attempt *attempt) {
  PmGrowth *growth = &attempt->growth;
  const PmGrowth opening = *growth;
  PmBoard board;
  pm_board_init_grid(&board, growth->rules, &growth->current.grid);
  pm_sweep(&board, PM_SCALE_TECHNIQUES, pm_level_highest(PM_LEVEL_HARD), growth->limit);
  attempt->scoring.core = pm_board_whole_grid(&board);
  for (int i = 0; i < WAYS_TO_AN_ENDING; i++, *growth = opening) {
    if (!pm_growth_set_scorer(growth, pm_score_hard_opening, &attempt->scoring))
      continue;
    raise_score_within_room(attempt, PM_CELLS - PM_CLIMB_EARLY);
    /* Each try settles for a later first stall. */
    if (growth->score >= PM_CELLS - PM_CLIMB_EARLY - 2 * i && fit_density(attempt))
      return true;
  }
  return false;
}

static bool grow_middle(Attempt *attempt) {
  const PmLevel level = attempt->options->level;
  if (level >= PM_LEVEL_MASTER && grow_way_to_ending(attempt))
    return true;
  if (level < PM_LEVEL_MASTER) {
    raise_score_within_room(attempt, pm_climb_goal(level));
    if (level > PM_LEVEL_EASY && attempt->growth.score < pm_climb_ending_goal(PM_SPREAD_STALLS))
      return false;
  }
  /* The hard part changes again only if the count cannot be had otherwise. */
  attempt->climb.settled = true;
  if (fit_density(attempt))
    return true;
  attempt->climb.settled = false;
  return fit_density(attempt);
}

/* Nothing grows to the highest size. Such a puzzle is hard from its first step, and its path takes
 * minutes to follow, so it is only rated. */
static bool start_from_elimination(Attempt *attempt) {
  const PmGeneration *outer = attempt->generation;
  PmGrowth *growth = &attempt->growth;
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.variants = attempt->options->variants;
  options.min_size = attempt->options->min_size;
  const PmGeneration generation = {
      .seed = pm_random_next(growth->random), .solver = outer->solver, .limit = outer->limit};
  g_autoptr(PmRecord) record = pm_eliminate(&options, &generation, NULL);
  if (!record)
    return false;
  const PmGrid *grid = &record->puzzle.offered;
  growth->solution = pm_searcher_solve(attempt->scoring.searcher, grid, outer->limit).solutions[0];
  pm_growth_begin(growth, grid);
  if (!pm_growth_set_scorer(growth, pm_score_unique, &attempt->scoring) || !fit_density(attempt))
    return false;
  const PmPuzzle puzzle = pm_puzzle_from_candidates(options.variants, &growth->current.grid);
  attempt->rating = pm_rate_unique(&puzzle, pm_level_highest(PM_LEVEL_MASTER), outer->limit);
  return attempt->rating.kind == PM_RATING_ABOVE_CEILING &&
         pm_needs_its_rules(&puzzle, outer->limit);
}

static bool run_attempt(Attempt *attempt) {
  enter(attempt, STAGE_ENDING);
  if (attempt->options->min_size == PM_GRADED_HIGHEST_SIZE)
    return start_from_elimination(attempt);
  if (!grow_ending(attempt))
    return false;
  attempt->misses++;
  enter(attempt, STAGE_OPENING);
  if (!grow_opening(attempt))
    return false;
  enter(attempt, STAGE_MIDDLE);
  if (!grow_middle(attempt))
    return false;
  enter(attempt, STAGE_JUDGEMENT);
  return judge(attempt);
}

/* Left alone, nearly every puzzle would open by pointing. Half of them have to open otherwise. */
static PmHouseSet draw_unlocked_houses(PmLevel level, PmRandom *random) {
  const PmHouseSet lines_and_regions = ((PmHouseSet)1 << (PM_FIRST_REGION + PM_DIGITS)) - 1;
  return level > PM_LEVEL_EASY && pm_random_below(random, 2) ? lines_and_regions : 0;
}

bool pm_scatter(const PmGradedOptions *options, const PmGeneration *generation, PmGrid *grid,
                PmRating *rating, GError **error) {
  const PmRules *rules = pm_rules_get(options->variants);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmRandom random = pm_random_for_level(generation, options->level);
  PmFoothold foothold;
  Attempt attempt = {
      options,
      generation,
      {rules, generation->limit, searcher,
       pm_aim_of_seed(generation, options->variants, options->level), &foothold},
      {rules, generation->limit, searcher},
      {rules, &random, generation->limit, .min_size = pm_graded_min_size(options)},
      draw_unlocked_houses(options->level, &random),
  };
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    /* Some rules and densities put the seed's choices out of reach. */
    if (attempt.misses == MISSES_AT_THE_AIM / 2)
      attempt.unlocked = 0;
    if (count == ATTEMPTS_AT_THE_AIM || attempt.misses == MISSES_AT_THE_AIM)
      attempt.climb.aim = pm_aim_at_level(options->level);
    attempt.climb.aim.head_start = pm_head_start(rules, count / ATTEMPTS_A_ROUND);
    const bool found = run_attempt(&attempt);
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
