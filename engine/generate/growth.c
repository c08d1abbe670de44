#include "engine/generate/growth.h"

enum {
  LARGEST_BATCH = 24,
  LEAST_IN_CELL = 2,
};

/* Whether to switch this candidate on or off, on the way to `aim`. */
typedef bool (*Wanted)(const PmGrowth *growth, int candidate, int aim);

static bool is_present(const PmGrowth *growth, int candidate) {
  return pm_grid_has(&growth->current.grid, pm_candidate_cell(candidate),
                     pm_candidate_digit(candidate));
}

static void toggle(PmGrowth *growth, int candidate) {
  PmCountedGrid *current = &growth->current;
  const int change = is_present(growth, candidate) ? -1 : 1;
  current->grid.cells[pm_candidate_cell(candidate)] ^= pm_digit_bit(pm_candidate_digit(candidate));
  current->count += change;
  int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  const int n_columns = pm_encoder_columns(growth->rules, candidate, columns);
  for (int i = 0; i < n_columns; i++)
    current->sizes[columns[i]] += change;
}

static int least_size(const PmGrowth *growth, int column) {
  const bool is_cell = pm_encoder_constraint(column).cell >= 0;
  return is_cell ? MAX(growth->min_size, LEAST_IN_CELL) : growth->min_size;
}

/* How many of the candidate's constraints would be too small after losing `loss` candidates. */
static int count_too_small(const PmGrowth *growth, int candidate, int loss) {
  int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  const int n_columns = pm_encoder_columns(growth->rules, candidate, columns);
  int count = 0;
  for (int i = 0; i < n_columns; i++)
    count += growth->current.sizes[columns[i]] - loss < least_size(growth, columns[i]);
  return count;
}

/* Scoring is dear and most changes pass, so they go in batches, which grow after a success and
 * halve after a failure. The candidates before `settled` have had their turn: each was unwanted,
 * kept, or refused alone. Every round moves `settled` on or shrinks the batch, so the pass ends. */
static void run_pass(PmGrowth *growth, Wanted wanted, int aim) {
  int order[PM_CANDIDATES];
  pm_random_order(growth->random, order, PM_CANDIDATES);
  int settled = 0, batch = LARGEST_BATCH;
  while (!pm_limit_reached(growth->limit)) {
    const PmCountedGrid before = growth->current;
    int next = settled, taken = 0;
    for (; next < PM_CANDIDATES && taken < batch; next++)
      if (wanted(growth, order[next], aim)) {
        toggle(growth, order[next]);
        taken++;
      }
    if (!taken)
      return;

    const int score = growth->scorer(&growth->current.grid, growth->scoring);
    const bool kept = score >= growth->score;
    if (kept)
      growth->score = score;
    else
      growth->current = before;
    if (kept || taken == 1)
      settled = next;
    batch = kept ? MIN(batch + 1 + batch / 2, LARGEST_BATCH) : MAX(taken / 2, 1);
  }
}

void pm_growth_begin(PmGrowth *growth, const PmGrid *grid) {
  growth->current = (PmCountedGrid){0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      toggle(growth, pm_candidate(cell, digit));
}

bool pm_growth_set_scorer(PmGrowth *growth, PmScorer scorer, const void *scoring) {
  growth->scorer = scorer;
  growth->scoring = scoring;
  growth->score = scorer(&growth->current.grid, scoring);
  return growth->score != PM_GROWTH_REJECTED;
}

static bool mends_constraints(const PmGrowth *growth, int candidate, int how_many) {
  return !is_present(growth, candidate) && count_too_small(growth, candidate, 0) >= how_many;
}

/* Candidates that mend several constraints come first, which keeps the puzzle sparse. */
bool pm_growth_raise_sizes(PmGrowth *growth) {
  for (int how_many = PM_MAX_CONSTRAINTS_OF_CANDIDATE; how_many > 0; how_many--)
    run_pass(growth, mends_constraints, how_many);
  for (int column = 0; column < PM_CELLS + growth->rules->n_houses * PM_DIGITS; column++)
    if (growth->current.sizes[column] < least_size(growth, column))
      return false;
  return true;
}

static bool may_raise_score(const PmGrowth *growth, int candidate, int goal) {
  return growth->score < goal && !is_present(growth, candidate);
}

bool pm_growth_raise_score(PmGrowth *growth, int goal) {
  run_pass(growth, may_raise_score, goal);
  return growth->score >= goal;
}

static bool nears_count(const PmGrowth *growth, int candidate, int count) {
  if (!is_present(growth, candidate))
    return growth->current.count < count;
  return growth->current.count > count &&
         growth->solution.cells[pm_candidate_cell(candidate)] != pm_candidate_digit(candidate) &&
         !count_too_small(growth, candidate, 1);
}

void pm_growth_approach_count(PmGrowth *growth, int count) {
  run_pass(growth, nears_count, count);
}
