#include "engine/generate/layout-walk.h"

enum {
  WORTH_FINISHING = 40, /* From so few solutions, a stray or two often leave only one. */
};

static int count_solutions(const PmWalk *walk, const PmGrid *grid, int cap) {
  return (int)pm_searcher_count(walk->searcher, grid, cap, walk->limit).count;
}

static PmGrid candidates_of(const PmWalk *walk, const PmValues *givens) {
  const PmPuzzle puzzle = pm_puzzle_from_givens(walk->variants, givens);
  return pm_puzzle_candidates(&puzzle);
}

/* Takes out of `choices` whatever would clash with a given, or stand in its cell. */
static void rule_out(const PmWalk *walk, int cell, int digit, PmGrid *choices) {
  const int row = pm_cell_row(cell), column = pm_cell_column(cell);
  const int top = row - row % 3, left = column - column % 3;
  choices->cells[cell] = 0;
  for (int i = 0; i < 3; i++) {
    if (walk->rules & PM_LAYOUT_CELL_RULE)
      choices->cells[pm_cell_at(row, left + i)] = choices->cells[pm_cell_at(top + i, column)] = 0;
    if (walk->rules & PM_LAYOUT_DIGIT_RULE)
      for (int j = 0; j < PM_DIGITS; j++) {
        pm_grid_remove(choices, pm_cell_at(top + i, j), digit);
        pm_grid_remove(choices, pm_cell_at(j, left + i), digit);
      }
  }
}

static int shuffle_choices(const PmWalk *walk, const PmGrid *choices, int *shuffled) {
  int candidates[PM_CANDIDATES];
  int count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, choices->cells[cell])
      candidates[count++] = pm_candidate(cell, digit);
  pm_random_order(walk->random, shuffled, count);
  for (int i = 0; i < count; i++)
    shuffled[i] = candidates[shuffled[i]];
  return count;
}

/* Adds givens at random for as long as one keeps the rules and leaves a solution. */
static void fill_up(const PmWalk *walk, const PmGrid *wanted, PmValues *givens, PmGrid *grid) {
  const PmRules *rules = pm_rules_get(walk->variants);
  PmGrid choices = pm_grid_intersection(wanted, grid);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (givens->cells[cell])
      rule_out(walk, cell, givens->cells[cell], &choices);

  int candidates[PM_CANDIDATES];
  const int count = shuffle_choices(walk, &choices, candidates);
  for (int i = 0; i < count; i++) {
    const int cell = pm_candidate_cell(candidates[i]), digit = pm_candidate_digit(candidates[i]);
    if (!pm_grid_has(&choices, cell, digit) || !pm_grid_has(grid, cell, digit))
      continue;
    PmGrid narrowed = *grid;
    pm_rules_place(rules, &narrowed, cell, digit);
    if (count_solutions(walk, &narrowed, 1) == 0)
      continue;
    *grid = narrowed;
    givens->cells[cell] = digit;
    rule_out(walk, cell, digit, &choices);
  }
}

int pm_walk_add_strongest(const PmWalk *walk, const PmGrid *choices, PmValues *givens) {
  const PmGrid grid = candidates_of(walk, givens);
  const PmGrid possible = pm_grid_intersection(choices, &grid);
  int candidates[PM_CANDIDATES];
  const int count = shuffle_choices(walk, &possible, candidates);
  int strongest = -1, fewest = PM_WALK_MANY;
  for (int i = 0; i < count && fewest > 1; i++) {
    const int cell = pm_candidate_cell(candidates[i]);
    if (givens->cells[cell])
      continue;
    PmGrid narrowed = grid;
    narrowed.cells[cell] = pm_digit_bit(pm_candidate_digit(candidates[i]));
    const int n_solutions = count_solutions(walk, &narrowed, fewest);
    if (n_solutions > 0 && (n_solutions < fewest || strongest < 0)) {
      fewest = n_solutions;
      strongest = candidates[i];
    }
  }
  if (strongest < 0)
    return 0;
  givens->cells[pm_candidate_cell(strongest)] = pm_candidate_digit(strongest);
  return fewest;
}

static bool finish_with_strays(const PmWalk *walk, int n_solutions, PmValues *givens) {
  PmGrid choices = {0};
  PM_FOR_EACH_CELL (cell, walk->stray_cells)
    choices.cells[cell] = PM_ALL_DIGITS;
  PmValues finished = *givens;
  for (int i = 0; i < walk->max_strays && n_solutions > 1; i++)
    n_solutions = pm_walk_add_strongest(walk, &choices, &finished);
  if (n_solutions != 1 || pm_limit_reached(walk->limit))
    return false;
  *givens = finished;
  return true;
}

/* Drops a given or two and fills the room again, with others if it can. Returns the candidates. */
static PmGrid move(const PmWalk *walk, PmValues *givens) {
  PmGrid others = walk->permitted;
  const int n_dropped = 1 + pm_random_below(walk->random, 2);
  for (int i = 0; i < n_dropped && pm_values_count(givens) > pm_cells_count(walk->kept); i++) {
    int cell;
    do
      cell = pm_random_below(walk->random, PM_CELLS);
    while (!givens->cells[cell] || pm_cells_has(walk->kept, cell));
    pm_grid_remove(&others, cell, givens->cells[cell]);
    givens->cells[cell] = 0;
  }
  PmGrid grid = candidates_of(walk, givens);
  fill_up(walk, &others, givens, &grid);
  fill_up(walk, &walk->permitted, givens, &grid);
  return grid;
}

bool pm_walk_to_unique(const PmWalk *walk, int patience, PmValues *givens) {
  int n_solutions = PM_WALK_MANY;
  for (int stale = 0; stale < patience && !pm_limit_reached(walk->limit); stale++) {
    PmValues next = *givens;
    const PmGrid grid = move(walk, &next);
    if (pm_values_equal(&next, givens))
      continue;
    const int n_next = count_solutions(walk, &grid, MIN(n_solutions + 1, PM_WALK_MANY));
    if (n_next > n_solutions)
      continue;
    *givens = next;
    if (n_next == n_solutions)
      continue;
    n_solutions = n_next;
    stale = 0;
    if (n_solutions <= WORTH_FINISHING && finish_with_strays(walk, n_solutions, givens))
      return true;
  }
  return finish_with_strays(walk, n_solutions, givens);
}
