/* A best-first search for a high rating. Rating a puzzle takes as long as trying thousands, so the
 * search is steered by resistance, a cheap stand-in. A round takes the most resistant puzzles off
 * the queue, queues their neighbours, and rates only the most resistant one that it took. The climb
 * ends after some rounds without a higher rating.
 *
 *  - Every queued puzzle has exactly one solution. A neighbour that the search budget cannot settle
 *    is dropped: a few grids in a thousand take longer than all the rest together.
 *  - The queue is sorted by resistance, and drops its least resistant when it is full.
 *  - No resistance is queued twice, so the climb never returns to a puzzle or to its images.
 *  - What is offered carries a real rating, or a lower bound that says so.
 *
 * The search for depth is the same, but that a puzzle's resistance also counts what the trials of
 * depth 2 leave open. Depth rises too seldom to show progress, so a higher resistance is a gain. */
#include "engine/generate/hunt/climb.h"
#include "engine/generate/hunt/move-givens.h"
#include "engine/generate/hunt/resistance.h"
#include "engine/generate/hunt/trade-eliminations.h"

enum {
  MOST_WAITING = 512,
  SEARCH_BUDGET = 2000,
  PROMISING_RATING = 100,
  PROMISING_DEPTH = 2,
  WEIGHT_OF_DEPTH = 64, /* Of a candidate that is left open, against resistance. */
  FIRST_RATING_SECONDS = 20,
  SECONDS_TO_FINISH_DEPTH = 1,
};

typedef struct {
  int n_expanded; /* Puzzles. */
  int n_tries;    /* For each of them. */
} RoundSize;

static const RoundSize classic_round = {48, 500}, pencilmark_round = {2, 10};

typedef struct {
  PmSolved solved; /* The solution is kept up only for pencilmark puzzles. */
  int resistance;
} Scored;

typedef struct {
  int score;
  bool promising;
} Standing;

typedef struct {
  PmClimb *climb;
  PmSearcher *searcher;
  PmTrader *trader; /* NULL among classic puzzles. */
  RoundSize round_size;
  double rating_seconds; /* For a rating, or 0. That of a pencilmark puzzle can take hours. */
  GArray *waiting;       /* Of Scored, the most resistant last. */
  GHashTable *seen; /* Resistances, which also know a puzzle when it is turned or relabelled. */
  bool for_depth;
  int most_resistance; /* So far, without what depth adds. */
} Search;

/* This costs as much as dozens of neighbours, so it is only for those near the most resistant. */
static void add_depth(Search *search, Scored *scored) {
  search->most_resistance = MAX(search->most_resistance, scored->resistance);
  if (scored->resistance >= search->most_resistance - search->most_resistance / 8)
    scored->resistance += WEIGHT_OF_DEPTH * pm_depth_left_open(&scored->solved.puzzle);
}

static void enqueue(Search *search, Scored scored) {
  scored.resistance = pm_resistance(&scored.solved.puzzle);
  if (!g_hash_table_add(search->seen, GINT_TO_POINTER(scored.resistance)))
    return;
  if (search->for_depth)
    add_depth(search, &scored);
  guint place = search->waiting->len;
  while (place > 0 &&
         g_array_index(search->waiting, Scored, place - 1).resistance > scored.resistance)
    place--;
  g_array_insert_val(search->waiting, place, scored);
  if (search->waiting->len > MOST_WAITING)
    g_array_remove_index(search->waiting, 0);
}

static bool step_to_neighbour(const Search *search, PmSolved *solved) {
  return search->trader ? pm_trader_step(search->trader, solved, 2)
                        : pm_move_givens(search->searcher, &search->climb->random, &solved->puzzle);
}

static void try_neighbours(Search *search, const Scored *expanded) {
  for (int i = 0;
       i < search->round_size.n_tries && !pm_limit_reached(search->climb->generation.limit); i++) {
    Scored neighbour = *expanded;
    if (step_to_neighbour(search, &neighbour.solved))
      enqueue(search, neighbour);
    pm_progress_advance(search->climb->tried);
  }
}

/* Returns the most resistant of the puzzles that it expanded. */
static Scored run_round(Search *search) {
  Scored best = {.resistance = -1};
  for (int i = 0; i < search->round_size.n_expanded && search->waiting->len > 0; i++) {
    const Scored expanded = g_array_index(search->waiting, Scored, search->waiting->len - 1);
    g_array_set_size(search->waiting, search->waiting->len - 1);
    try_neighbours(search, &expanded);
    if (expanded.resistance > best.resistance)
      best = expanded;
  }
  return best;
}

/* A measurement that outlasts its time counts as the lower bound that it has reached. */
static PmLimit limit_measurement(const Search *search) {
  const PmLimit *whole = search->climb->generation.limit;
  PmLimit limit = pm_limit_new(whole->cancellable, search->rating_seconds);
  if (whole->deadline && (!limit.deadline || whole->deadline < limit.deadline))
    limit.deadline = whole->deadline;
  return limit;
}

static Standing measure_rating(Search *search, const Scored *scored) {
  const PmLimit limit = limit_measurement(search);
  const PmRating rating = pm_rate_unique(&scored->solved.puzzle, PM_NO_CEILING, &limit);
  if (rating.kind == PM_RATING_CUT_SHORT)
    search->rating_seconds *= 2;
  search->climb->offer(search->climb, &scored->solved.puzzle, &rating);
  return (Standing){rating.er, rating.er >= PROMISING_RATING};
}

static Standing measure_depth(Search *search, const Scored *scored) {
  const PmLimit limit = limit_measurement(search);
  PmDepth depth = pm_depth_of_puzzle(&scored->solved.puzzle, &limit);
  /* A classic puzzle's depth takes milliseconds, so the end of a hunt need not leave it a bound. */
  if (!depth.exact && !search->trader) {
    const PmLimit moment = pm_limit_new(NULL, SECONDS_TO_FINISH_DEPTH);
    depth = pm_depth_of_puzzle(&scored->solved.puzzle, &moment);
  }
  if (!depth.exact)
    search->rating_seconds *= 2;
  search->climb->offer_depth(search->climb, &scored->solved.puzzle, depth);
  return (Standing){scored->resistance, depth.levels >= PROMISING_DEPTH};
}

/* Rounds without a gain. Most climbs that will come to anything do so soon. */
static int patience(Standing best) {
  return best.promising ? 64 : 8;
}

static void climb_from(PmClimb *climb, const PmSolved *start, bool for_depth) {
  const PmRules *rules = pm_puzzle_rules(&start->puzzle);
  const PmLimit *limit = climb->generation.limit;
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, climb->generation.solver);
  pm_searcher_set_budget(searcher, SEARCH_BUDGET);
  g_autoptr(PmTrader) trader =
      pm_puzzle_is_classic(&start->puzzle) ? NULL : pm_trader_new(searcher, &climb->random);
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Scored));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {climb, searcher, trader, classic_round, 0, waiting, seen, for_depth};
  Scored first = {*start};
  if (trader) {
    search.round_size = pencilmark_round;
    search.rating_seconds = FIRST_RATING_SECONDS;
    const PmGrid candidates = pm_puzzle_candidates(&start->puzzle);
    first.solved.puzzle = pm_puzzle_from_candidates(rules->variants, &candidates);
  }
  enqueue(&search, first);

  Standing (*const measure)(Search *, const Scored *) = for_depth ? measure_depth : measure_rating;
  Standing best = measure(&search, &(Scored){*start});
  for (int stale = 0; stale < patience(best) && waiting->len > 0 && !pm_limit_reached(limit);
       stale++) {
    const Scored most_resistant = run_round(&search);
    const Standing standing = measure(&search, &most_resistant);
    if (standing.score > best.score) {
      best = standing;
      stale = 0;
    }
  }
}

void pm_climb_for_rating(PmClimb *climb, const PmSolved *start) {
  climb_from(climb, start, false);
}

void pm_climb_for_depth(PmClimb *climb, const PmSolved *start) {
  climb_from(climb, start, true);
}
