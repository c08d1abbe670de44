/* An attempt fixes a solution, puts small clues around it at random, and then walks: it makes one
 * small change at a time, and takes it back if the grid is the worse for it. The first walk seeks a
 * grid that simple logic solves, by the number of candidates that such logic leaves. The second
 * makes that grid hard, and keeps its one solution: up to expert it climbs by the score of the
 * solve, and above that, or for a technique, it samples. Scores only estimate, so the judge has the
 * last word. */
#include "engine/generate/clue-search.h"

#include "engine/core/error.h"
#include "engine/generate/climb.h"
#include "engine/generate/judge.h"
#include "engine/generate/levels.h"
#include "engine/generate/needed-rules.h"
#include "engine/generate/solution.h"
#include "engine/generate/steering.h"
#include "engine/generate/technique-position.h"
#include "engine/logic/sweep.h"

enum {
  MAX_ATTEMPTS = 150,
  PRACTICE_ATTEMPTS = 40,
  FRUITLESS_ATTEMPTS = 20, /* If none has found so much as a grid that logic solves. */
  STRICT_ATTEMPTS = 8,     /* After these, the goal's second best will do. */

  FEWEST_USUAL_CLUES = 30,
  MOST_USUAL_CLUES = 36,
  MORE_FOR_RUNS = 4, /* A run has few ways to change, and more clues give the walk more room. */

  SIMPLE_LOGIC = 40,    /* Up to triples, which are quick to find. */
  SOLVING_MOVES = 1000, /* Around the first solution. */
  DRIFTING_MOVES = 8000,
  SOLVING_SLACK = 6, /* A walk that never steps back gets stuck. */
  COST_OF_SHORTFALL = 8,

  IDLE_MOVES = 800,      /* In a row. */
  MOST_FOR_CHAINS = 300, /* Candidates. With more, chains are dear to seek and seldom enough. */
  NEAR_CLIMB_GOAL = 10,  /* The first stall may come so many placements later than is ideal. */

  TOUGHENING_MOVES = 3000,
  TOUGHENING_SLACK = 3,
  FEWEST_FOR_MASTER = 220, /* Candidates that simple logic leaves. */
  FEWEST_FOR_EXTREME = 270,
  FILLED_FOR_MASTER = 12, /* Short of what the judge wants, so that placements part the stalls. */
  GAIN_WORTH_JUDGING = 8,
  EDGE_JUDGEMENTS = 40,

  HARDEST_FOR_PRACTICE = 99,
};

/* How many moves in a hundred loosen the grid, tighten it, or may change its solution. */
typedef struct {
  int loosen;
  int tighten;
  int free;
} Mix;

static const Mix solving_mix = {10, 10};
static const Mix drifting_mix = {5, 10, 70};
static const Mix hardening_mix = {35, 25};

typedef struct {
  const PmClueGoal *goal;
  const PmGeneration *generation;
  const PmRules *rules;
  PmSearcher *searcher;
  PmRandom random;
  PmGrid locked;        /* What the locked cells leave, */
  int locked_shortfall; /* which no search can mend. */

  bool ever_solved;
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
  else if (dice < mix.loosen + mix.tighten + mix.free)
    pm_clue_draft_change_freely(&move->draft, &attempt->random);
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

/* `known` is some solution of an earlier grid, which saves most searches. */
static bool has_solution(const Attempt *attempt, const PmGrid *grid, PmGrid *known) {
  const PmGrid lost = pm_grid_difference(known, grid);
  if (!pm_grid_count(&lost))
    return true;
  const PmTally tally = pm_searcher_count(attempt->searcher, grid, 1, attempt->generation->limit);
  if (tally.count)
    *known = pm_grid_from_values(&tally.solutions[0]);
  return tally.count;
}

/* Few solutions suit a given pattern, so a walk that does not get there soon lets go of its own. */
static bool make_solvable(Attempt *attempt) {
  const int ceiling = MIN(attempt->aim.highest, SIMPLE_LOGIC);
  PmGrid known = pm_grid_from_values(&attempt->draft.solution);
  int cost = G_MAXINT - SOLVING_SLACK;
  for (int count = 0; count < SOLVING_MOVES + DRIFTING_MOVES && !out_of_time(attempt); count++) {
    Move move;
    if (!try_move(attempt, count < SOLVING_MOVES ? solving_mix : drifting_mix, &move))
      continue;
    int found = attempt->lenient ? 0 : count_shortfall(attempt, &move.board) * COST_OF_SHORTFALL;
    found += sweep(attempt, &move, ceiling);
    if (found > cost + pm_random_below(&attempt->random, SOLVING_SLACK))
      continue;
    const PmGrid rest = pm_board_whole_grid(&move.board);
    if (!has_solution(attempt, &rest, &known))
      continue;
    cost = found;
    attempt->draft = move.draft;
    if (!cost) {
      attempt->draft.solution = move.board.values;
      return true;
    }
  }
  return false;
}

static bool rate_for_level(Attempt *attempt, PmLevel level) {
  const PmPuzzle puzzle = pm_clue_draft_puzzle(&attempt->draft);
  PmBoard board;
  pm_board_init(&board, &puzzle, NULL);
  board.unique = true;
  return pm_rate_for_level(&board, level, attempt->generation->limit, &attempt->rating);
}

/* Clue cells seldom give three stalls that need forcing chains. If the steps from expert up are
 * well spread, two will do, and one in the lowest part of the band. */
static bool is_spread_master(const Attempt *attempt, const PmGrid *grid, PmSpread spread) {
  const PmAim from_expert = {PM_LEVEL_EXPERT, attempt->aim.lowest, attempt->aim.highest};
  const int fewest = attempt->aim.lowest == pm_level_lowest(PM_LEVEL_MASTER) ? 1 : 2;
  return spread.level == PM_LEVEL_MASTER && spread.stalls >= fewest &&
         !pm_judge(attempt->rules, grid, from_expert, attempt->generation->limit).fault;
}

/* For a draft with one solution. */
static bool passes(Attempt *attempt) {
  if (attempt->lenient)
    return rate_for_level(attempt, attempt->aim.level);
  const PmPuzzle puzzle = pm_clue_draft_puzzle(&attempt->draft);
  const PmGrid grid = pm_puzzle_candidates(&puzzle);
  const PmJudgement judgement =
      pm_judge(attempt->rules, &grid, attempt->aim, attempt->generation->limit);
  attempt->rating = judgement.rating;
  if (judgement.fault &&
      (judgement.fault != PM_FAULT_UNSPREAD || !is_spread_master(attempt, &grid, judgement.spread)))
    return false;
  /* To the judge a given is a step, so a puzzle with givens is rated afresh. */
  return !pm_values_count(&puzzle.givens) || rate_for_level(attempt, attempt->aim.level);
}

/* For a move that has been swept, which makes the search short. */
static bool is_unique(const Attempt *attempt, const Move *move) {
  const PmGrid rest = pm_board_whole_grid(&move->board);
  return pm_searcher_solve(attempt->searcher, &rest, attempt->generation->limit).verdict ==
         PM_VERDICT_UNIQUE;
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

/* Where a walk stands that does not score every move. */
typedef struct {
  PmClueDraft draft;
  PmGrid rest; /* What simple logic leaves, */
  int left;    /* and how many candidates that is. */
  int misfit;
} Stand;

/* Makes a move that keeps one solution, and after which simple logic has placed enough digits and
 * left a fitting number of candidates. Returns whether what it leaves has changed. */
static bool stroll(Attempt *attempt, Stand *stand, int fewest_filled, PmDensity wanted) {
  Move move;
  attempt->draft = stand->draft;
  if (!try_move(attempt, hardening_mix, &move))
    return false;
  const int misfit = measure_misfit(attempt, &move);
  const int left = sweep(attempt, &move, SIMPLE_LOGIC);
  if (misfit > stand->misfit || PM_CELLS - pm_cells_count(move.board.open) < fewest_filled ||
      left < wanted.fewest || left > wanted.most)
    return false;
  const PmGrid rest = pm_board_whole_grid(&move.board);
  const bool changed = !pm_grid_equal(&rest, &stand->rest);
  if (changed && !is_unique(attempt, &move))
    return false;
  *stand = (Stand){move.draft, rest, left, misfit};
  attempt->draft = move.draft;
  return changed && !misfit;
}

/* Many grids that the scale rates as master yield to techniques that it lacks. */
static bool is_beyond_expert(const Attempt *attempt, const Stand *stand) {
  PmBoard board;
  pm_board_init_grid(&board, attempt->rules, &stand->rest);
  board.unique = true;
  return !pm_sweep(&board, PM_STEERING_TECHNIQUES, pm_level_highest(PM_LEVEL_EXPERT),
                   attempt->generation->limit);
}

/* Forcing chains are too dear to seek after every move. But the more candidates simple logic
 * leaves, the harder a grid tends to be; and if it places some digits first, the hard steps do not
 * all come before the first placement. Stops at a grid that passes, or a master that is hard
 * enough. */
static bool toughen(Attempt *attempt, Stand *stand) {
  const bool extreme = attempt->aim.level == PM_LEVEL_EXTREME;
  int next = extreme ? FEWEST_FOR_EXTREME : FEWEST_FOR_MASTER;
  for (int count = 0; count < TOUGHENING_MOVES && !out_of_time(attempt); count++) {
    const PmDensity wanted = {stand->left - pm_random_below(&attempt->random, TOUGHENING_SLACK),
                              PM_CANDIDATES};
    if (!stroll(attempt, stand, extreme ? PM_SPREAD_FILLED : FILLED_FOR_MASTER, wanted) ||
        stand->left < next)
      continue;
    next = stand->left + GAIN_WORTH_JUDGING;
    if (!extreme && !is_beyond_expert(attempt, stand))
      continue;
    if (passes(attempt))
      return true;
    if (!extreme && attempt->rating.er >= attempt->aim.lowest)
      break;
  }
  return false;
}

/* Walks among the grids that are hard enough, towards smaller ones, whose rating is lower and whose
 * hard steps come later. */
static bool search_edge(Attempt *attempt, Stand edge) {
  for (int count = 0, judged = 0;
       count < TOUGHENING_MOVES && judged < EDGE_JUDGEMENTS && !out_of_time(attempt); count++) {
    Stand stand = edge;
    if (!stroll(attempt, &stand, FILLED_FOR_MASTER, (PmDensity){1, edge.left})) {
      edge = stand;
      continue;
    }
    judged++;
    if (!is_beyond_expert(attempt, &stand))
      continue;
    if (passes(attempt))
      return true;
    if (attempt->rating.er >= attempt->aim.lowest)
      edge = stand;
  }
  return false;
}

static bool need_forcing_chains(Attempt *attempt) {
  Stand stand = {attempt->draft, .misfit = G_MAXINT};
  attempt->rating = (PmRating){0};
  return toughen(attempt, &stand) ||
         (attempt->rating.er >= attempt->aim.lowest && attempt->aim.level == PM_LEVEL_MASTER &&
          search_edge(attempt, stand));
}

/* Wanders among the grids that easier techniques do not solve and the level's do, until the
 * explained path of one has the technique. */
static bool need_technique(Attempt *attempt) {
  const PmClueGoal *goal = attempt->goal;
  const PmLimit *limit = attempt->generation->limit;
  const PmLevel level = goal->aim.level;
  const int easier = MIN(pm_technique_lowest_rating(goal->technique) - 1, SIMPLE_LOGIC);
  const int ceiling = MIN(goal->aim.highest, HARDEST_FOR_PRACTICE);
  PmGrid tried = {0};
  int left = 0, misfit = G_MAXINT;
  for (int count = 0; count < TOUGHENING_MOVES && !out_of_time(attempt); count++) {
    Move move;
    if (!try_move(attempt, hardening_mix, &move))
      continue;
    const int new_misfit = measure_misfit(attempt, &move);
    PmBoard start = move.board;
    const int new_left = sweep(attempt, &move, easier);
    if (new_misfit > misfit || (left && !new_left) ||
        (level >= PM_LEVEL_EXPERT && new_left > MOST_FOR_CHAINS))
      continue;
    const PmGrid rest = pm_board_whole_grid(&move.board);
    const bool changed = !pm_grid_equal(&rest, &tried);
    if (changed && !is_unique(attempt, &move))
      continue;
    start.unique = move.board.unique = true;
    if (changed && level < PM_LEVEL_MASTER && sweep(attempt, &move, ceiling))
      continue;
    attempt->draft = move.draft;
    const bool worth_trying = !new_misfit && (changed || misfit || level == PM_LEVEL_MEDIUM);
    left = new_left;
    misfit = new_misfit;
    tried = rest;
    if (worth_trying && pm_advance_to_technique(&start, goal->technique, ceiling, limit) &&
        (rate_for_level(attempt, goal->any_level ? PM_LEVEL_EXTREME : level) || goal->any_level))
      return true;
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
  const int added = attempt->goal->plan.style == PM_STYLE_RUNS ? MORE_FOR_RUNS : 0;
  const int usual = FEWEST_USUAL_CLUES +
                    pm_random_below(&attempt->random, MOST_USUAL_CLUES - FEWEST_USUAL_CLUES + 1);
  const int most = MIN(usual + added - spared + failures, PM_MOST_CLUE_CELLS);
  /* A setter's locks may use up the allowance without doing its work. */
  const int locked = pm_cells_count(attempt->goal->plan.clues);
  return attempt->lenient ? MAX(most, locked + MIN(failures, FRUITLESS_ATTEMPTS)) : most;
}

static bool run_attempt(Attempt *attempt, int failures) {
  const PmClueGoal *goal = attempt->goal;
  const bool strict = failures < STRICT_ATTEMPTS * (goal->aim.level == PM_LEVEL_MASTER ? 2 : 1);
  attempt->aim = strict ? goal->aim : pm_aim_at_level(goal->aim.level);
  attempt->aim.head_start = pm_head_start(attempt->rules, failures);
  attempt->lenient = goal->lenient && !strict;
  PmValues solution;
  if (!pm_random_solution(attempt->rules, &attempt->locked, &attempt->random, attempt->generation,
                          &solution))
    return false;
  const int most_clues = choose_most_clues(attempt, failures);
  attempt->draft = pm_clue_draft_new(&goal->plan, &solution, most_clues, &attempt->random);
  if (!make_solvable(attempt))
    return false;
  attempt->ever_solved = true;
  if (goal->practice)
    return need_technique(attempt);
  return goal->aim.level >= PM_LEVEL_MASTER ? need_forcing_chains(attempt) : climb_to_aim(attempt);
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

  const int most_attempts = goal->practice ? PRACTICE_ATTEMPTS : MAX_ATTEMPTS;
  for (int failures = 0; failures < (attempt.ever_solved ? most_attempts : FRUITLESS_ATTEMPTS);
       failures++) {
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
