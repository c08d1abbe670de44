#include "engine/search/templates.h"

/* `open` has the cells that no chosen cell sees. */
static void list_templates(const PmRules *rules, int row, PmCellSet chosen, PmCellSet open,
                           PmHouseSet met, GArray *templates) {
  if (row == PM_DIGITS) {
    if (__builtin_popcountll(met) == rules->n_houses)
      g_array_append_val(templates, chosen);
    return;
  }
  const PmCellSet choices = pm_cells_and(open, rules->houses[row].set);
  PM_FOR_EACH_CELL (cell, choices)
    list_templates(rules, row + 1, pm_cells_or(chosen, pm_cells_of(cell)),
                   pm_cells_minus(open, rules->peers[cell]), met | rules->houses_of[cell],
                   templates);
}

PmCoverResult pm_fill_empty_board(const PmRules *rules, const PmCoverSearch *search,
                                  PmValues *solution) {
  g_autoptr(GArray) templates = g_array_new(FALSE, FALSE, sizeof(PmCellSet));
  list_templates(rules, 0, (PmCellSet){0}, pm_cells_all(), 0, templates);
  const PmCoverResult result = pm_cover_board(templates, search, solution->cells);
  if (result != PM_COVER_FOUND)
    return result;
  int digits[PM_DIGITS];
  pm_random_order(search->random, digits, PM_DIGITS);
  for (int cell = 0; cell < PM_CELLS; cell++)
    solution->cells[cell] = 1 + digits[solution->cells[cell] - 1];
  return result;
}
