#include "engine/generate/solution.h"

#include "engine/search/templates.h"

bool pm_random_solution(const PmRules *rules, const PmGrid *candidates, PmRandom *random,
                        const PmGeneration *generation, PmValues *solution) {
  if (!pm_variants_are_flags(rules->variants) && pm_grid_count(candidates) == PM_CANDIDATES)
    return pm_fill_empty_board(rules, &(PmCoverSearch){random, .limit = generation->limit},
                               solution) == PM_COVER_FOUND;
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, generation->solver);
  PmGrid grid = *candidates;
  *solution = (PmValues){0}; /* Some solution of `grid`, which saves asking about its digits. */
  for (int cell = 0; cell < PM_CELLS; cell++) {
    int order[PM_DIGITS];
    pm_random_order(random, order, PM_DIGITS);
    for (int i = 0; i < PM_DIGITS && solution->cells[cell] != order[i] + 1; i++) {
      if (!pm_grid_has(&grid, cell, order[i] + 1))
        continue;
      PmGrid tried = grid;
      pm_rules_place(rules, &tried, cell, order[i] + 1);
      const PmTally tally = pm_searcher_count(searcher, &tried, 1, generation->limit);
      if (tally.interrupted)
        return false;
      if (tally.count) {
        *solution = tally.solutions[0];
        break;
      }
    }
    if (!solution->cells[cell])
      return false;
    pm_rules_place(rules, &grid, cell, solution->cells[cell]);
  }
  return true;
}

PmGrid pm_solution_swap(const PmRules *rules, const PmValues *solution, int cell, int digit) {
  const PmDigits pair = pm_digit_bit(solution->cells[cell]) | pm_digit_bit(digit);
  PmCellSet holders = pm_cells_of(cell);
  for (int other = 0; other < PM_CELLS; other++)
    if (pm_digit_bit(solution->cells[other]) & pair)
      pm_cells_add(&holders, other);
  PmGrid swap = {0};
  PmCellSet due = {0};
  for (int next = cell; next >= 0; next = pm_cells_first(due)) {
    swap.cells[next] = pair;
    pm_cells_remove(&holders, next);
    due = pm_cells_and(pm_cells_or(due, rules->peers[next]), holders);
  }
  return swap;
}
