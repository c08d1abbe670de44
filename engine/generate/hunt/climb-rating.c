/* A best-first search: the most resistant puzzle that has had no turn yet gets a brood of
 * neighbours. Rating a puzzle takes as long as trying thousands, so only one a round is rated. */
#include "engine/generate/hunt/climb.h"
#include "engine/generate/hunt/move-givens.h"
#include "engine/generate/hunt/resistance.h"
#include "engine/generate/hunt/swapper.h"

enum {
  MOST_WAITING = 512,
  PROBE_BUDGET = 2000,
  PROMISING = 100,
  FIRST_ALLOWANCE = 20, /* Seconds. */
};

/* Rounds without a gain. Most climbs that will come to anything do so soon. */
static int patience(int rating) {
  return rating < PROMISING ? 8 : 64;
}

typedef struct {
  int parents; /* In a round. */
  int brood;   /* Tries for each. */
} Pace;

static const Pace classic_pace = {48, 500}, pencilmark_pace = {2, 10};

typedef struct {
  PmSolved solved; /* The solution is kept up only for pencilmark puzzles. */
  int resistance;
} Member;

typedef struct {
  PmClimb *climb;
  PmProbe *probe;
  PmSwapper *swapper; /* NULL among classic puzzles. */
  Pace pace;
  double allowance; /* For a rating, or 0. That of a pencilmark puzzle can take hours. */
  GArray *waiting;  /* Members, the most resistant last. */
  GHashTable *seen; /* Resistances, which also know a puzzle when it is turned or relabelled. */
} Search;

static void admit(Search *search, Member member) {
  member.resistance = pm_resistance(&member.solved.puzzle);
  if (!g_hash_table_add(search->seen, GINT_TO_POINTER(member.resistance)))
    return;
  guint place = search->waiting->len;
  while (place > 0 &&
         g_array_index(search->waiting, Member, place - 1).resistance > member.resistance)
    place--;
  g_array_insert_val(search->waiting, place, member);
  if (search->waiting->len > MOST_WAITING)
    g_array_remove_index(search->waiting, 0);
}

static bool mutate(const Search *search, PmSolved *solved) {
  return search->swapper ? pm_swapper_step(search->swapper, solved, 2)
                         : pm_move_givens(search->probe, &search->climb->random, &solved->puzzle);
}

static void breed(Search *search, const Member *parent) {
  for (int i = 0; i < search->pace.brood && !pm_limit_reached(search->climb->generation.limit);
       i++) {
    Member child = *parent;
    if (mutate(search, &child.solved))
      admit(search, child);
    pm_progress_advance(search->climb->tried);
  }
}

/* Returns the most resistant parent. */
static Member run_round(Search *search) {
  Member best = {.resistance = -1};
  for (int i = 0; i < search->pace.parents && search->waiting->len > 0; i++) {
    const Member parent = g_array_index(search->waiting, Member, search->waiting->len - 1);
    g_array_set_size(search->waiting, search->waiting->len - 1);
    breed(search, &parent);
    if (parent.resistance > best.resistance)
      best = parent;
  }
  return best;
}

/* A rating that outlasts its allowance counts as the lower bound that it has reached. */
static int rate(Search *search, const PmPuzzle *puzzle) {
  const PmLimit *whole = search->climb->generation.limit;
  PmLimit limit = pm_limit_new(whole->cancellable, search->allowance);
  if (whole->deadline && (!limit.deadline || whole->deadline < limit.deadline))
    limit.deadline = whole->deadline;
  const PmRating rating = pm_rate_unique(puzzle, PM_NO_CEILING, &limit);
  if (rating.kind == PM_RATING_CUT_SHORT)
    search->allowance *= 2;
  search->climb->offer(search->climb, puzzle, &rating);
  return rating.er;
}

void pm_climb_for_rating(PmClimb *climb, const PmSolved *start) {
  const PmRules *rules = pm_puzzle_rules(&start->puzzle);
  const PmLimit *limit = climb->generation.limit;
  g_autoptr(PmProbe) probe = pm_probe_new(rules, climb->generation.solver, PROBE_BUDGET);
  g_autoptr(PmSwapper) swapper =
      pm_puzzle_is_classic(&start->puzzle) ? NULL : pm_swapper_new(probe, &climb->random);
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Member));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {climb, probe, swapper, classic_pace, 0, waiting, seen};
  Member first = {*start};
  if (swapper) {
    search.pace = pencilmark_pace;
    search.allowance = FIRST_ALLOWANCE;
    const PmGrid candidates = pm_puzzle_candidates(&start->puzzle);
    first.solved.puzzle = pm_puzzle_from_candidates(rules->variants, &candidates);
  }
  admit(&search, first);

  int best = rate(&search, &start->puzzle);
  for (int stale = 0; stale < patience(best) && waiting->len > 0 && !pm_limit_reached(limit);
       stale++) {
    const Member champion = run_round(&search);
    const int rating = rate(&search, &champion.solved.puzzle);
    if (rating > best) {
      best = rating;
      stale = 0;
    }
  }
}
