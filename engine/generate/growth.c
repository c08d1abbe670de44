#include "engine/generate/growth.h"

enum {
  LARGEST_BATCH = 24,
  LEAST_IN_CELL = 2,
};

/* Whether to switch this candidate on or off, on the way to `aim`. */
typedef bool (*Wish)(const PmGrowth *growth, int candidate, int aim);

static bool is_present(const PmGrowth *growth, int candidate) {
  return pm_grid_has(&growth->draft.grid, pm_candidate_cell(candidate),
                     pm_candidate_digit(candidate));
}

static void toggle(PmGrowth *growth, int candidate) {
  PmDraft *draft = &growth->draft;
  const int change = is_present(growth, candidate) ? -1 : 1;
  draft->grid.cells[pm_candidate_cell(candidate)] ^= pm_digit_bit(pm_candidate_digit(candidate));
  draft->count += change;
  int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  const int n_columns = pm_encoder_columns(growth->rules, candidate, columns);
  for (int i = 0; i < n_columns; i++)
    draft->sizes[columns[i]] += change;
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
    count += growth->draft.sizes[columns[i]] - loss < least_size(growth, columns[i]);
  return count;
}

/* Judging is dear and most changes pass, so they go in batches that shrink when one fails. */
static void run_pass(PmGrowth *growth, Wish wish, int aim) {
  int order[PM_CANDIDATES];
  pm_random_order(growth->random, order, PM_CANDIDATES);
  int settled = 0, batch = LARGEST_BATCH;
  while (!pm_limit_reached(growth->limit)) {
    const PmDraft before = growth->draft;
    int next = settled, taken = 0;
    for (; next < PM_CANDIDATES && taken < batch; next++)
      if (wish(growth, order[next], aim)) {
        toggle(growth, order[next]);
        taken++;
      }
    if (!taken)
      return;

    const int score = growth->judge(&growth->draft.grid, growth->brief);
    const bool kept = score >= growth->score;
    if (kept)
      growth->score = score;
    else
      growth->draft = before;
    if (kept || taken == 1)
      settled = next;
    batch = kept ? MIN(batch + 1 + batch / 2, LARGEST_BATCH) : MAX(taken / 2, 1);
  }
}

void pm_growth_begin(PmGrowth *growth, const PmGrid *grid) {
  growth->draft = (PmDraft){0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell])
      toggle(growth, pm_candidate(cell, digit));
}

bool pm_growth_set_judge(PmGrowth *growth, PmJudge judge, const void *brief) {
  growth->judge = judge;
  growth->brief = brief;
  growth->score = judge(&growth->draft.grid, brief);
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
    if (growth->draft.sizes[column] < least_size(growth, column))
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
    return growth->draft.count < count;
  return growth->draft.count > count &&
         growth->solution.cells[pm_candidate_cell(candidate)] != pm_candidate_digit(candidate) &&
         !count_too_small(growth, candidate, 1);
}

void pm_growth_approach_count(PmGrowth *growth, int count) {
  run_pass(growth, nears_count, count);
}
