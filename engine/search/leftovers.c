#include "engine/search/leftovers.h"

/* The `count` regions that have the most cells in `lines`. */
static PmCellSet closest_regions(const PmRules *rules, PmCellSet lines, int count) {
  const PmHouse *regions = &rules->houses[PM_FIRST_REGION];
  int shared[PM_DIGITS];
  for (int i = 0; i < PM_DIGITS; i++)
    shared[i] = pm_cells_count(pm_cells_and(regions[i].set, lines));

  PmCellSet cells = {0};
  for (; count > 0; count--) {
    int best = 0;
    for (int i = 1; i < PM_DIGITS; i++)
      best = shared[i] > shared[best] ? i : best;
    cells = pm_cells_or(cells, regions[best].set);
    shared[best] = -1;
  }
  return cells;
}

static void list_side(PmCellSet cells, guint8 side[PM_LEFTOVER_CELLS]) {
  int length = 0;
  PM_FOR_EACH_CELL (cell, cells)
    side[length++] = cell;
  while (length < PM_LEFTOVER_CELLS)
    side[length++] = pm_cells_first(cells);
}

int pm_find_leftovers(const PmRules *rules, PmLeftover found[PM_MAX_LEFTOVERS]) {
  if (!pm_variants_have_regions(rules->variants))
    return 0;
  int n_found = 0;
  for (int first = 0; first < PM_FIRST_REGION; first += PM_DIGITS) {
    PmCellSet lines = {0};
    for (int count = 1; count < PM_DIGITS; count++) {
      lines = pm_cells_or(lines, rules->houses[first + count - 1].set);
      const PmCellSet regions = closest_regions(rules, lines, count);
      const PmCellSet left = pm_cells_minus(lines, regions);
      if (pm_cells_empty(left) || pm_cells_count(left) > PM_LEFTOVER_CELLS)
        continue;
      list_side(left, found[n_found].sides[0]);
      list_side(pm_cells_minus(regions, lines), found[n_found++].sides[1]);
    }
  }
  return n_found;
}
