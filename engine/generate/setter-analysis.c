#include "engine/generate/setter-analysis.h"

#include "engine/core/random.h"

/* Budgets are in nodes. To prove that few clues have no solution can take hours. */
enum {
  CLASH_BUDGET = 3000,
  CLASH_ORDERS = 6,
  FIRST_BUDGET = 200,
  BUDGET_GROWTH = 8,
};

static bool prove_clash(const PmPuzzle *puzzle, PmCellSet cells, PmSearcher *searcher,
                        const PmLimit *limit) {
  PmPuzzle part = pm_puzzle_from_givens(puzzle->variants, &(PmValues){0});
  PM_FOR_EACH_CELL (cell, cells) {
    part.offered.cells[cell] = puzzle->offered.cells[cell];
    part.givens.cells[cell] = puzzle->givens.cells[cell];
  }
  const PmGrid grid = pm_puzzle_candidates(&part);
  const PmTally tally = pm_searcher_count(searcher, &grid, 1, limit);
  return !tally.count && !tally.interrupted;
}

/* A cell leaves the set only on a proof that the rest still clash, so the set always does. */
static PmCellSet shrink_clash(const PmPuzzle *puzzle, PmCellSet cells, PmSearcher *searcher,
                              PmRandom *random, const PmLimit *limit) {
  int order[PM_CELLS];
  pm_random_order(random, order, PM_CELLS);
  for (int i = 0; i < PM_CELLS && !pm_limit_reached(limit); i++) {
    const PmCellSet rest = pm_cells_minus(cells, pm_cells_of(order[i]));
    if (pm_cells_has(cells, order[i]) && prove_clash(puzzle, rest, searcher, limit))
      cells = rest;
  }
  return cells;
}

static PmCellSet smaller_of(PmCellSet a, PmCellSet b) {
  return pm_cells_count(b) < pm_cells_count(a) ? b : a;
}

/* Where shrinking ends depends on its order. A clash within one house is the easiest to see, and a
 * random order would often lose it, so those are sought first. Dancing Links proves such a clash
 * at once, since it branches on the smallest cell, where the kernel may use up its budget. */
PmCellSet pm_find_clashing_clues(const PmPuzzle *puzzle, const PmLimit *limit) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, PM_SOLVER_AUTO);
  pm_searcher_set_budget(searcher, CLASH_BUDGET);
  g_autoptr(PmSearcher) links = pm_searcher_new(rules, PM_SOLVER_DLX);
  pm_searcher_set_budget(links, CLASH_BUDGET);
  PmRandom random = pm_random_new(0, 0);
  PmCellSet clues = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell] || puzzle->offered.cells[cell] != PM_ALL_DIGITS)
      pm_cells_add(&clues, cell);

  PmCellSet best = clues;
  for (int house = 0; house < rules->n_houses; house++) {
    const PmCellSet part = pm_cells_and(clues, rules->houses[house].set);
    if (prove_clash(puzzle, part, links, limit))
      best = smaller_of(best, shrink_clash(puzzle, part, links, &random, limit));
  }
  for (int i = 0; i < CLASH_ORDERS; i++)
    best = smaller_of(best, shrink_clash(puzzle, clues, searcher, &random, limit));
  return shrink_clash(puzzle, best, links, &random, limit);
}

static PmGrid find_unsettled(const PmGrid *grid, const PmTrueCandidates *found) {
  const PmGrid settled = pm_grid_union(&found->possible, &found->impossible);
  return pm_grid_difference(grid, &settled);
}

static void settle(PmSearcher *searcher, const PmGrid *grid, int cell, int digit,
                   const PmLimit *limit, PmTrueCandidates *found) {
  PmGrid forced = pm_grid_difference(grid, &found->impossible);
  forced.cells[cell] = pm_digit_bit(digit);
  const PmTally tally = pm_searcher_count(searcher, &forced, 1, limit);
  if (tally.count) {
    const PmGrid solution = pm_grid_from_values(&tally.solutions[0]);
    found->possible = pm_grid_union(&found->possible, &solution);
  } else if (!tally.interrupted) {
    pm_grid_add(&found->impossible, cell, digit);
  }
}

/* Each candidate is forced in turn, and a solution settles all of its 81. The budget grows with
 * each pass, so that one long search does not hold up the many short ones. */
PmTrueCandidates pm_find_true_candidates(const PmRules *rules, const PmGrid *grid,
                                         const PmLimit *limit) {
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, PM_SOLVER_AUTO);
  PmTrueCandidates found = {0};
  PmGrid unsettled = *grid;
  for (int budget = FIRST_BUDGET; pm_grid_count(&unsettled) && !pm_limit_reached(limit);
       budget = MIN(budget, G_MAXINT / BUDGET_GROWTH) * BUDGET_GROWTH) {
    pm_searcher_set_budget(searcher, budget);
    for (int cell = 0; cell < PM_CELLS; cell++)
      PM_FOR_EACH_DIGIT (digit, unsettled.cells[cell])
        if (!pm_grid_has(&found.possible, cell, digit) && !pm_limit_reached(limit))
          settle(searcher, grid, cell, digit, limit, &found);
    unsettled = find_unsettled(grid, &found);
  }
  return found;
}
