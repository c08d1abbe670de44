#include "engine/generate/growth.h"

#include "engine/generate/solution.h"

enum {
  LARGEST_BATCH = 24,
  LEAST_IN_CELL = 2,
  USES_OF_A_SOLUTION = 32, /* Under a variant, where one can be dear to find. */
  USUAL_PEERS = 20,
  MENDING_PASSES = 7, /* Each draws random numbers, so the seeds rest on their count. */
};

/* Whether to switch this candidate on or off, on the way to `aim`. */
typedef bool (*Wanted)(const PmGrowth *growth, int candidate, int aim);

static bool has_candidate(const PmGrid *grid, int candidate) {
  return pm_grid_has(grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
}

static bool is_present(const PmGrowth *growth, int candidate) {
  return has_candidate(&growth->current.grid, candidate);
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
  const int budget = growth->budget ? growth->budget : G_MAXINT;
  int settled = 0, batch = MIN(LARGEST_BATCH, 1 + budget / 4);
  for (int spent = 0; spent < budget && !pm_limit_reached(growth->limit); spent++) {
    const PmCountedGrid before = growth->current;
    int next = settled, taken = 0;
    for (; next < PM_CANDIDATES && taken < batch; next++)
      if (!has_candidate(&growth->barred, order[next]) && wanted(growth, order[next], aim)) {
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

bool pm_growth_begin_anew(PmGrowth *growth, const PmGeneration *generation) {
  const PmGrid all = pm_grid_full();
  const int period = pm_variants_are_standard(growth->rules->variants) ? 1 : USES_OF_A_SOLUTION;
  if (growth->beginnings++ % period == 0 &&
      !pm_random_solution(growth->rules, &all, growth->random, generation, &growth->solution)) {
    growth->beginnings = 0;
    return false;
  }
  const PmGrid grid = pm_grid_from_values(&growth->solution);
  growth->barred = growth->kept = (PmGrid){0};
  growth->unlocked = 0;
  pm_growth_begin(growth, &grid);
  return true;
}

void pm_growth_hold_cells(PmGrowth *growth, int count) {
  const PmGrid all = pm_grid_full();
  PmGrid left = all;
  int order[PM_CELLS];
  pm_random_order(growth->random, order, PM_CELLS);
  int peers = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    peers += pm_cells_count(growth->rules->peers[cell]);
  count = count * USUAL_PEERS * PM_CELLS / peers;
  for (int i = 0; i < PM_CELLS && count > 0; i++) {
    PmGrid fewer = left;
    pm_rules_place(growth->rules, &fewer, order[i], growth->solution.cells[order[i]]);
    const PmGrid lost = pm_grid_difference(&growth->kept, &fewer);
    if (pm_grid_count(&lost) == 0) {
      left = fewer;
      count--;
    }
  }
  left = pm_grid_difference(&left, &growth->barred);
  growth->barred = pm_grid_difference(&all, &left);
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
  for (int how_many = MENDING_PASSES; how_many > 0; how_many--)
    run_pass(growth, mends_constraints, how_many);
  for (int column = 0; column < PM_CELLS + growth->rules->n_houses * PM_DIGITS; column++)
    if (growth->current.sizes[column] < least_size(growth, column))
      return false;
  return true;
}

/* Whether the places all lie in a second house. */
static bool is_locked(const PmRules *rules, int house, PmCellSet places) {
  PmHouseSet shared = ~((PmHouseSet)1 << house);
  PM_FOR_EACH_CELL (cell, places)
    shared &= rules->houses_of[cell];
  return shared;
}

/* Whether a digit is locked in one of the `unlocked` houses without this candidate, and not with
 * it. */
static bool is_key(const PmGrowth *growth, int candidate) {
  const PmRules *rules = growth->rules;
  const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
  PM_FOR_EACH_BIT (house, rules->houses_of[cell] & growth->unlocked) {
    PmCellSet without = pm_house_places(&rules->houses[house], &growth->current.grid, digit);
    PmCellSet with = without;
    pm_cells_remove(&without, cell);
    pm_cells_add(&with, cell);
    if (is_locked(rules, house, without) && !is_locked(rules, house, with))
      return true;
  }
  return false;
}

static bool unlocks(const PmGrowth *growth, int candidate, int unused) {
  return !is_present(growth, candidate) && is_key(growth, candidate);
}

bool pm_growth_unlock(PmGrowth *growth) {
  run_pass(growth, unlocks, 0);
  const PmRules *rules = growth->rules;
  PM_FOR_EACH_BIT (house, growth->unlocked)
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (is_locked(rules, house,
                    pm_house_places(&rules->houses[house], &growth->current.grid, digit)))
        return false;
  return true;
}

bool pm_growth_plant(PmGrowth *growth, const PmGrid *candidates) {
  const PmGrid grid = pm_grid_union(&growth->current.grid, candidates);
  const int score = growth->scorer(&grid, growth->scoring);
  if (score < growth->score)
    return false;
  growth->score = score;
  growth->kept = pm_grid_union(&growth->kept, candidates);
  pm_growth_begin(growth, &grid);
  return true;
}

static bool may_raise_score(const PmGrowth *growth, int candidate, int goal) {
  return growth->score < goal && (!growth->most || growth->current.count < growth->most) &&
         !is_present(growth, candidate);
}

bool pm_growth_raise_score(PmGrowth *growth, int goal) {
  run_pass(growth, may_raise_score, goal);
  return growth->score >= goal;
}

static bool may_go(const PmGrowth *growth, int candidate) {
  return is_present(growth, candidate) &&
         growth->solution.cells[pm_candidate_cell(candidate)] != pm_candidate_digit(candidate) &&
         !has_candidate(&growth->kept, candidate) && !count_too_small(growth, candidate, 1) &&
         !is_key(growth, candidate);
}

static bool may_thin(const PmGrowth *growth, int candidate, int goal) {
  return growth->score < goal && may_go(growth, candidate);
}

bool pm_growth_thin_to_score(PmGrowth *growth, int goal) {
  run_pass(growth, may_thin, goal);
  return growth->score >= goal;
}

static bool nears_count(const PmGrowth *growth, int candidate, int count) {
  if (!is_present(growth, candidate))
    return growth->current.count < count;
  return growth->current.count > count && may_go(growth, candidate);
}

bool pm_growth_fit_count(PmGrowth *growth, int fewest, int most) {
  run_pass(growth, nears_count, fewest + pm_random_below(growth->random, most - fewest + 1));
  return growth->current.count >= fewest && growth->current.count <= most;
}
