/* The climbs are independent: each has its own random stream, searcher and best. They share only
 * the best score of the hunt, which filters what they offer and never steers them. So the number of
 * threads changes which finds are reported, but not the course of any climb. Under the lock, the
 * reported scores only rise. */
#include "engine/generate/hunt/hunt.h"

#include "engine/generate/hunt/climb.h"
#include "engine/jobs/batch.h"

#define DEPTH_PREFIX "depth "

enum {
  MOST_STARTS = 4, /* Of those that state a score. The rest of an earlier hunt is its way there. */
  HIGHEST_RATING = 20,
};

static const char *const goal_ids[] = {
    [PM_HUNT_CANDIDATES] = "candidates",
    [PM_HUNT_RATING] = "rating",
    [PM_HUNT_DEPTH] = "depth",
};

typedef struct {
  const PmHunt *hunt;
  GPtrArray *starts;
  guint64 n_climbs;

  GMutex lock; /* For the rest. */
  int best;
  bool over;
  GError *error;
} Run;

const char *pm_hunt_goal_id(PmHuntGoal goal) {
  return goal_ids[goal];
}

bool pm_hunt_goal_from_id(const char *id, PmHuntGoal *goal) {
  for (gsize i = 0; i < G_N_ELEMENTS(goal_ids); i++)
    if (g_strcmp0(id, goal_ids[i]) == 0) {
      *goal = (PmHuntGoal)i;
      return true;
    }
  return false;
}

static int count_candidates(const PmPuzzle *puzzle) {
  const PmGrid candidates = pm_puzzle_candidates(puzzle);
  return pm_grid_count(&candidates);
}

PmDepth pm_hunt_stated_depth(const PmRecord *record) {
  PmDepth depth = {0};
  if (record->rating && g_str_has_prefix(record->rating, DEPTH_PREFIX))
    pm_depth_from_string(record->rating + strlen(DEPTH_PREFIX), &depth);
  return depth;
}

int pm_hunt_stated_score(PmHuntGoal goal, const PmRecord *record) {
  if (goal == PM_HUNT_CANDIDATES)
    return count_candidates(&record->puzzle);
  if (goal == PM_HUNT_DEPTH)
    return pm_hunt_stated_depth(record).levels;
  const double rating = record->rating ? g_ascii_strtod(record->rating, NULL) : 0;
  return rating > 0 && rating < HIGHEST_RATING ? (int)(rating * 100 + 5) / 10 : 0;
}

char *pm_hunt_describe_score(PmHuntGoal goal, const PmRecord *record) {
  const int score = pm_hunt_stated_score(goal, record);
  if (goal == PM_HUNT_CANDIDATES)
    return g_strdup_printf("%d", score);
  if (goal == PM_HUNT_DEPTH)
    return pm_depth_to_string(pm_hunt_stated_depth(record));
  g_autofree char *rating = pm_tenths_to_string(score);
  return g_strconcat(rating, score && strchr(record->rating, '+') ? "+" : "", NULL);
}

static void end(Run *run) {
  run->over = true;
  g_cancellable_cancel(run->hunt->limit.cancellable);
}

static void report(const PmClimb *climb, const PmPuzzle *puzzle, int score, const char *rating) {
  Run *run = climb->data;
  g_mutex_lock(&run->lock);
  if (score > run->best && !run->over) {
    run->best = score;
    g_autoptr(PmRecord) record =
        pm_generation_finish(&climb->generation, puzzle, PM_HUNT_METHOD, PM_HUNT_VERSION);
    record->rating = g_strdup(rating);
    if (!run->hunt->found(record, score, run->hunt->data))
      end(run);
  }
  g_mutex_unlock(&run->lock);
}

static void offer(const PmClimb *climb, const PmPuzzle *puzzle, const PmRating *rating) {
  /* A classic puzzle's rating is cut short only by the end of the hunt, and is soon had in full. */
  if (rating && rating->kind == PM_RATING_CUT_SHORT && pm_puzzle_is_classic(puzzle))
    return;
  g_autofree char *text = rating ? pm_rating_to_string(rating) : NULL;
  report(climb, puzzle, rating ? rating->er : count_candidates(puzzle), text);
}

static void offer_depth(const PmClimb *climb, const PmPuzzle *puzzle, PmDepth depth) {
  g_autofree char *number = pm_depth_to_string(depth);
  g_autofree char *text = g_strconcat(DEPTH_PREFIX, number, NULL);
  report(climb, puzzle, depth.levels, text);
}

static PmClimb new_climb(Run *run, guint64 index) {
  const PmHunt *hunt = run->hunt;
  return (PmClimb){
      .generation = {hunt->seed, index, hunt->solver, &hunt->limit},
      .random = pm_random_new(~hunt->seed, index), /* Apart from the stream of its start. */
      .offer = offer,
      .offer_depth = offer_depth,
      .data = run,
      .tried = hunt->progress,
  };
}

static PmRecord *choose_start(Run *run, const PmGeneration *generation) {
  if (run->starts->len > 0)
    return pm_record_copy(run->starts->pdata[generation->index % run->starts->len]);
  g_autoptr(GError) error = NULL;
  PmRecord *start = run->hunt->generate(generation, run->hunt->data, &error);
  g_mutex_lock(&run->lock);
  if (!start && !pm_limit_reached(generation->limit)) {
    run->error = g_steal_pointer(&error);
    end(run);
  }
  g_mutex_unlock(&run->lock);
  return start;
}

static void *next_climb(void *data) {
  Run *run = data;
  const PmClimb climb = new_climb(run, run->n_climbs++);
  return g_memdup2(&climb, sizeof climb);
}

static void run_climb(void *item, void *data) {
  PmClimb *climb = item;
  Run *run = data;
  g_autoptr(PmRecord) start = choose_start(run, &climb->generation);
  if (!start)
    return;
  const PmGrid candidates = pm_puzzle_candidates(&start->puzzle);
  const PmOutcome outcome =
      pm_solve(pm_puzzle_rules(&start->puzzle), &candidates, run->hunt->solver, &run->hunt->limit);
  if (outcome.verdict != PM_VERDICT_UNIQUE)
    return;
  const PmSolved solved = {start->puzzle, outcome.solutions[0]};
  if (run->hunt->goal == PM_HUNT_RATING)
    pm_climb_for_rating(climb, &solved);
  else if (run->hunt->goal == PM_HUNT_DEPTH)
    pm_climb_for_depth(climb, &solved);
  else
    pm_climb_for_candidates(climb, &solved);
}

static bool go_on(void *item, void *data) {
  return true;
}

static int compare_best_first(const void *a, const void *b, void *data) {
  const PmHunt *hunt = data;
  return pm_hunt_stated_score(hunt->goal, *(PmRecord *const *)b) -
         pm_hunt_stated_score(hunt->goal, *(PmRecord *const *)a);
}

static GPtrArray *rank_starts(const PmHunt *hunt) {
  GPtrArray *starts = g_ptr_array_new();
  for (guint i = 0; hunt->starts && i < hunt->starts->len; i++)
    g_ptr_array_add(starts, hunt->starts->pdata[i]);
  g_ptr_array_sort_with_data(starts, compare_best_first, (void *)hunt);
  if (starts->len > MOST_STARTS && pm_hunt_stated_score(hunt->goal, starts->pdata[MOST_STARTS]))
    g_ptr_array_set_size(starts, MOST_STARTS);
  return starts;
}

/* Before any climb, so that a resumed hunt reports nothing worse than it had. */
static void offer_best_start(Run *run) {
  const PmClimb climb = new_climb(run, 0);
  const PmPuzzle *best = &((PmRecord *)run->starts->pdata[0])->puzzle;
  if (run->hunt->goal == PM_HUNT_CANDIDATES) {
    offer(&climb, best, NULL);
  } else if (pm_puzzle_is_classic(best) && run->hunt->goal == PM_HUNT_DEPTH) {
    offer_depth(&climb, best, pm_depth_of_puzzle(best, &run->hunt->limit));
  } else if (pm_puzzle_is_classic(best)) {
    const PmRating rating = pm_rate_unique(best, PM_NO_CEILING, &run->hunt->limit);
    offer(&climb, best, &rating);
  }
}

bool pm_hunt_run(const PmHunt *hunt, GError **error) {
  g_autoptr(GPtrArray) starts = rank_starts(hunt);
  Run run = {hunt, starts};
  g_mutex_init(&run.lock);
  if (starts->len > 0)
    offer_best_start(&run);
  pm_batch_run(
      &(PmBatch){next_climb, run_climb, go_on, g_free, &run, hunt->n_threads, &hunt->limit});
  g_mutex_clear(&run.lock);
  if (run.error)
    g_propagate_error(error, run.error);
  return !run.error;
}
