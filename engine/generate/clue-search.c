/* An attempt fixes a solution, puts small clues around it at random, and then walks: it makes one
 * small change at a time, and takes it back if the grid is the worse for it. The first walk seeks a
 * grid that simple logic solves, by the number of candidates that such logic leaves. The second
 * makes that grid hard, and keeps its one solution. Scores only estimate, so the judge has the last
 * word. */
#include "engine/generate/clue-search.h"

#include "engine/core/error.h"
#include "engine/generate/climb.h"
#include "engine/generate/judge.h"
#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/solution.h"
#include "engine/logic/sweep.h"

enum {
  MAX_ATTEMPTS = 150,
  STRICT_ATTEMPTS = 8, /* After these, the goal's second best will do. */

  FEWEST_USUAL_CLUES = 30,
  MOST_USUAL_CLUES = 36,

  SIMPLE_LOGIC = 40,    /* Up to triples, which are quick to find. */
  SOLVING_MOVES = 3000, /* In all. */
  SOLVING_SLACK = 6,    /* A walk that never steps back gets stuck. */
  COST_OF_SHORTFALL = 8,

  IDLE_MOVES = 800,      /* In a row. */
  MOST_FOR_CHAINS = 300, /* Candidates. With more, chains are dear to seek and seldom enough. */
  NEAR_CLIMB_GOAL = 10,  /* The first stall may come so many placements later than is ideal. */

  TOUGHENING_MOVES = 3000,
  TOUGHENING_SLACK = 3,
  FEWEST_FOR_EXTREME = 270, /* Candidates that simple logic leaves. */
  GAIN_WORTH_JUDGING = 8,
};

/* How many moves in a hundred loosen the grid, and how many tighten it. */
typedef struct {
  int loosen;
  int tighten;
} Mix;

static const Mix solving_mix = {10, 10};
static const Mix hardening_mix = {35, 25};

typedef struct {
  const PmClueGoal *goal;
  const PmGeneration *generation;
  const PmRules *rules;
  PmSearcher *searcher;
  PmRandom random;
  PmGrid locked;        /* What the locked cells leave, */
  int locked_shortfall; /* which no search can mend. */

  PmAim aim;
  bool lenient;
  PmClueDraft draft;
  PmRating rating;
} Attempt;

/* A draft that is on trial. */
typedef struct {
  PmClueDraft draft;
  PmGrid grid;
  PmBoard board;
} Move;

static bool out_of_time(const Attempt *attempt) {
  return pm_limit_reached(attempt->generation->limit);
}

static void set_up(const Attempt *attempt, Move *move) {
  move->grid = pm_grid_intersection(&move->draft.offered, &attempt->locked);
  pm_board_init_grid(&move->board, attempt->rules, &move->grid);
}

/* False if it changes nothing. */
static bool try_move(Attempt *attempt, Mix mix, Move *move) {
  const int dice = pm_random_below(&attempt->random, 100);
  move->draft = attempt->draft;
  if (dice < mix.loosen)
    pm_clue_draft_loosen(&move->draft, &attempt->random);
  else if (dice < mix.loosen + mix.tighten)
    pm_clue_draft_tighten(&move->draft, &attempt->random);
  else
    pm_clue_draft_change(&move->draft, &attempt->random);
  if (pm_grid_equal(&move->draft.offered, &attempt->draft.offered))
    return false;
  set_up(attempt, move);
  return true;
}

/* How many candidates the digits of the houses lack for the minimum size. */
static int count_shortfall(const Attempt *attempt, const PmBoard *board) {
  int shortfall = -attempt->locked_shortfall;
  for (int house = 0; house < attempt->rules->n_houses; house++)
    for (int digit = 0; digit < PM_DIGITS; digit++)
      shortfall += MAX(attempt->goal->min_size - pm_count_nine(board->slots[house][digit]), 0);
  return shortfall;
}

/* How far a grid is from the goal in all but its difficulty. It must be measured before a sweep. */
static int measure_misfit(const Attempt *attempt, const Move *move) {
  if (attempt->lenient)
    return 0;
  const PmDensity density = attempt->goal->density;
  const int count = pm_grid_count(&move->grid);
  const PmPuzzle puzzle = pm_clue_draft_puzzle(&move->draft);
  return count_shortfall(attempt, &move->board) * COST_OF_SHORTFALL +
         (density.most ? ABS(count - CLAMP(count, density.fewest, density.most)) : 0) +
         !pm_needs_its_rules(&puzzle, attempt->generation->limit);
}

/* Returns how many candidates are left. */
static int sweep(const Attempt *attempt, Move *move, int ceiling) {
  pm_sweep(&move->board, PM_SCALE_TECHNIQUES, ceiling, attempt->generation->limit);
  return pm_grid_count(&move->board.grid);
}

static bool make_solvable(Attempt *attempt) {
  const int ceiling = MIN(attempt->aim.highest, SIMPLE_LOGIC);
  int cost = G_MAXINT - SOLVING_SLACK;
  for (int count = 0; count < SOLVING_MOVES && cost && !out_of_time(attempt); count++) {
    Move move;
    if (!try_move(attempt, solving_mix, &move))
      continue;
    int found = attempt->lenient ? 0 : count_shortfall(attempt, &move.board) * COST_OF_SHORTFALL;
    found += sweep(attempt, &move, ceiling);
    if (found <= cost + pm_random_below(&attempt->random, SOLVING_SLACK)) {
      cost = found;
      attempt->draft = move.draft;
    }
  }
  return !cost;
}

/* For a draft with one solution. */
static bool passes(Attempt *attempt) {
  const PmLimit *limit = attempt->generation->limit;
  const PmPuzzle puzzle = pm_clue_draft_puzzle(&attempt->draft);
  if (!attempt->lenient) {
    const PmGrid grid = pm_puzzle_candidates(&puzzle);
    const PmJudgement judgement = pm_judge(attempt->rules, &grid, attempt->aim, limit);
    attempt->rating = judgement.rating;
    /* To the judge a given is a step, so a puzzle with givens is rated afresh. */
    if (judgement.fault || !pm_values_count(&puzzle.givens))
      return !judgement.fault;
  }
  PmBoard board;
  pm_board_init(&board, &puzzle, NULL);
  board.unique = true;
  return pm_rate_for_level(&board, attempt->aim.level, limit, &attempt->rating);
}

static bool climb_to_aim(Attempt *attempt) {
  const PmLevel level = attempt->aim.level;
  PmFoothold best;
  const PmClimb climb = {attempt->rules, attempt->generation->limit, attempt->searcher,
                         attempt->aim, &best};
  pm_climb_begin(&climb, &attempt->draft.solution);
  int score = PM_GROWTH_REJECTED, misfit = G_MAXINT;
  for (int idle = 0; idle < IDLE_MOVES && !out_of_time(attempt); idle++) {
    Move move;
    if (!try_move(attempt, hardening_mix, &move))
      continue;
    const int new_misfit = measure_misfit(attempt, &move);
    if (new_misfit > misfit ||
        (level >= PM_LEVEL_EXPERT && sweep(attempt, &move, SIMPLE_LOGIC) > MOST_FOR_CHAINS))
      continue;
    const int new_score = pm_score_climb(&move.grid, &climb);
    if (new_score == PM_GROWTH_REJECTED || new_score < score)
      continue;
    attempt->draft = move.draft;
    if (new_score == score && new_misfit == misfit)
      continue;
    score = new_score;
    misfit = new_misfit;
    idle = 0;
    const bool ripe = attempt->lenient || score >= pm_climb_goal(level) - NEAR_CLIMB_GOAL;
    if (!misfit && ripe && passes(attempt))
      return true;
  }
  return false;
}

/* The deepest chains are too dear to seek after every move. But the more candidates simple logic
 * leaves, the harder a grid tends to be; and if it places some digits first, the hard steps do not
 * all come before the first placement. */
static bool toughen(Attempt *attempt) {
  int left = 0, misfit = G_MAXINT, judged = FEWEST_FOR_EXTREME - GAIN_WORTH_JUDGING;
  for (int count = 0; count < TOUGHENING_MOVES && !out_of_time(attempt); count++) {
    Move move;
    if (!try_move(attempt, hardening_mix, &move))
      continue;
    const int new_misfit = measure_misfit(attempt, &move);
    const int new_left = sweep(attempt, &move, SIMPLE_LOGIC);
    if (new_misfit > misfit || PM_CELLS - pm_cells_count(move.board.open) < PM_SPREAD_FILLED ||
        new_left < left - pm_random_below(&attempt->random, TOUGHENING_SLACK))
      continue;
    const PmGrid rest = pm_board_whole_grid(&move.board);
    if (pm_searcher_solve(attempt->searcher, &rest, attempt->generation->limit).verdict !=
        PM_VERDICT_UNIQUE)
      continue;
    attempt->draft = move.draft;
    left = new_left;
    misfit = new_misfit;
    if (!misfit && left >= judged + GAIN_WORTH_JUDGING) {
      judged = left;
      if (passes(attempt))
        return true;
    }
  }
  return false;
}

/* Further rules do the work of some clues. Each failure allows one more. */
static int choose_most_clues(Attempt *attempt, int failures) {
  if (attempt->goal->plan.style == PM_STYLE_SCATTER)
    return PM_CELLS;
  if (attempt->goal->density.most)
    return PM_MOST_CLUE_CELLS;
  const int spared = (attempt->rules->n_houses - 3 * PM_DIGITS) / 2 +
                     (pm_rules_have_loose_peers(attempt->rules) ? 4 : 0);
  const int usual = FEWEST_USUAL_CLUES +
                    pm_random_below(&attempt->random, MOST_USUAL_CLUES - FEWEST_USUAL_CLUES + 1);
  const int most = MIN(usual - spared + failures, PM_MOST_CLUE_CELLS);
  const int fixed = pm_cells_count(attempt->goal->plan.clues);
  return attempt->lenient && failures > 2 * STRICT_ATTEMPTS ? MAX(most, fixed + failures / 2)
                                                            : most;
}

static bool run_attempt(Attempt *attempt, int failures) {
  const PmClueGoal *goal = attempt->goal;
  const bool strict = failures < STRICT_ATTEMPTS;
  attempt->aim = strict ? goal->aim : pm_aim_at_level(goal->aim.level);
  attempt->lenient = goal->lenient && !strict;
  PmValues solution;
  if (!pm_random_solution(attempt->rules, &attempt->locked, &attempt->random, attempt->generation,
                          &solution))
    return false;
  const int most_clues = choose_most_clues(attempt, failures);
  attempt->draft = pm_clue_draft_new(&goal->plan, &solution, most_clues, &attempt->random);
  return make_solvable(attempt) &&
         (goal->aim.level == PM_LEVEL_EXTREME ? toughen(attempt) : climb_to_aim(attempt));
}

bool pm_clue_search(const PmClueGoal *goal, const PmGeneration *generation, const char *advice,
                    PmPuzzle *puzzle, PmRating *rating, GError **error) {
  const PmRules *rules = pm_puzzle_rules(&goal->plan.puzzle);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  Attempt attempt = {goal,
                     generation,
                     rules,
                     searcher,
                     pm_random_for_level(generation, goal->aim.level),
                     pm_puzzle_candidates(&goal->plan.puzzle)};
  PmBoard locked;
  pm_board_init_grid(&locked, rules, &attempt.locked);
  attempt.locked_shortfall = count_shortfall(&attempt, &locked);

  for (int failures = 0; failures < MAX_ATTEMPTS; failures++) {
    const bool found = run_attempt(&attempt, failures);
    /* An attempt that the limit touched may have gone another way than its seed says. */
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return false;
    if (found) {
      *puzzle = pm_clue_draft_puzzle(&attempt.draft);
      *rating = attempt.rating;
      return true;
    }
    pm_progress_restart(generation->progress);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE, advice);
  return false;
}
