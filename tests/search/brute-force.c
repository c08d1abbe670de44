#include "tests/search/brute-force.h"

static int tightest_open_cell(const PmGrid *grid, PmCellSet open) {
  int best = pm_cells_first(open);
  PM_FOR_EACH_CELL (cell, open)
    if (pm_digits_count(grid->cells[cell]) < pm_digits_count(grid->cells[best]))
      best = cell;
  return best;
}

static guint64 count_from(const PmRules *rules, const PmGrid *grid, PmCellSet open) {
  if (pm_cells_empty(open))
    return 1;
  const int cell = tightest_open_cell(grid, open);
  pm_cells_remove(&open, cell);
  guint64 count = 0;
  PM_FOR_EACH_DIGIT (digit, grid->cells[cell]) {
    PmGrid next = *grid;
    pm_rules_place(rules, &next, cell, digit);
    count += count_from(rules, &next, open);
  }
  return count;
}

guint64 brute_force_count(const PmRules *rules, const PmGrid *grid) {
  return count_from(rules, grid, pm_cells_all());
}

void assert_solves(const PmRules *rules, const PmGrid *grid, const PmValues *solution) {
  g_assert_true(pm_rules_is_solution(rules, solution));
  for (int cell = 0; cell < PM_CELLS; cell++)
    g_assert_true(pm_grid_has(grid, cell, solution->cells[cell]));
}
