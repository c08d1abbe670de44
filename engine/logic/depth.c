/* Depth 1 is the work of PmTrials. Each further level tries the candidates in turn, on a copy, at
 * the level below, and goes round until none fails.
 *
 * Whatever is deduced on a board is also deduced on one with fewer candidates. So a trial that ends
 * without a contradiction leaves a witness: the candidates that it kept. As long as the board has
 * all of those, no candidate that the witness has placed can fail, and none is tried again. */
#include "engine/logic/depth.h"

#include "engine/logic/parallel-trials.h"

typedef enum {
  STABLE, /* Nothing more can be removed at this depth. The board may be solved. */
  CONTRADICTION,
  CUT_SHORT,
} Ending;

typedef struct {
  bool exists;
  PmTrialSet kept;
} Witness;

static Ending reduce(PmTrials *trials, int depth, const PmLimit *limit);

static bool is_witnessed(const Witness *witness, const PmTrials *trials) {
  return witness->exists && pm_trial_set_within(&witness->kept, pm_trials_left(trials));
}

static void note_witness(Witness *witnesses, const PmTrials *ended) {
  for (int i = 0; i < pm_trials_size(ended); i++)
    if (pm_trials_is_placed(ended, i))
      witnesses[i] = (Witness){true, *pm_trials_left(ended)};
}

/* For a board that is stable at depth 1. Each trial covers the depths between. */
static Ending remove_failures(PmTrials *trials, int depth, const PmLimit *limit) {
  const int size = pm_trials_size(trials);
  g_autofree Witness *witnesses = g_new0(Witness, size);
  g_autoptr(PmTrials) assumed = pm_trials_copy(trials);
  for (int i = 0, n_passed = 0; n_passed < size; i = (i + 1) % size, n_passed++) {
    if (!pm_trials_is_open(trials, i) || is_witnessed(&witnesses[i], trials))
      continue;
    if (pm_limit_reached(limit))
      return CUT_SHORT;
    pm_trials_assume(assumed, trials, i);
    Ending ending = reduce(assumed, depth - 1, limit);
    if (ending == STABLE) {
      note_witness(witnesses, assumed);
    } else if (ending == CONTRADICTION) {
      pm_trials_remove(trials, i);
      ending = reduce(trials, 1, limit);
      n_passed = 0;
    }
    if (ending != STABLE)
      return ending;
  }
  return STABLE;
}

/* Removes all that can be removed at `depth`, which is at least 1. */
static Ending reduce(PmTrials *trials, int depth, const PmLimit *limit) {
  Ending ending = pm_trials_run(trials) ? STABLE : CONTRADICTION;
  for (int level = 2; level <= depth && ending == STABLE; level++)
    ending = remove_failures(trials, level, limit);
  return ending;
}

PmDepth pm_depth(const PmRules *rules, const PmGrid *grid, const PmLimit *limit) {
  g_autoptr(PmTrials) trials = pm_trials_new(rules, grid);
  if (!pm_trials_count_open(trials))
    return (PmDepth){0, true};
  int depth = 1;
  Ending ending = reduce(trials, depth, limit);
  while (ending == STABLE && pm_trials_count_open(trials))
    ending = remove_failures(trials, ++depth, limit);
  return (PmDepth){depth, ending == STABLE};
}

PmDepth pm_depth_of_puzzle(const PmPuzzle *puzzle, const PmLimit *limit) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_depth(pm_puzzle_rules(puzzle), &grid, limit);
}

int pm_depth_left_open(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  g_autoptr(PmTrials) trials = pm_trials_new(pm_puzzle_rules(puzzle), &grid);
  pm_trials_run(trials);
  g_autoptr(PmTrials) assumed = pm_trials_copy(trials);
  int sum = 0;
  for (int i = 0; i < pm_trials_size(trials); i++)
    if (pm_trials_is_open(trials, i)) {
      pm_trials_assume(assumed, trials, i);
      if (pm_trials_run(assumed))
        sum += pm_trials_count_open(assumed);
    }
  return sum;
}

char *pm_depth_to_string(PmDepth depth) {
  return g_strdup_printf("%d%s", depth.levels, depth.exact ? "" : "+");
}

bool pm_depth_from_string(const char *text, PmDepth *depth) {
  const bool exact = !g_str_has_suffix(text, "+");
  g_autofree char *digits = g_strndup(text, strlen(text) - !exact);
  guint64 levels = 0;
  if (!g_ascii_string_to_unsigned(digits, 10, 0, PM_CELLS, &levels, NULL))
    return false;
  *depth = (PmDepth){(int)levels, exact};
  return true;
}
