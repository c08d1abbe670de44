#include "engine/logic/sweep.h"

#include "engine/logic/finders.h"

enum {
  HARDEST_HIDDEN_SINGLE = 15,
};

/* The direct techniques, each with the one that does all that it does and more. */
static const PmTechnique superseded[][2] = {
    {PM_TECHNIQUE_DIRECT_POINTING, PM_TECHNIQUE_POINTING},
    {PM_TECHNIQUE_DIRECT_CLAIMING, PM_TECHNIQUE_CLAIMING},
    {PM_TECHNIQUE_DIRECT_HIDDEN_PAIR, PM_TECHNIQUE_HIDDEN_PAIR},
    {PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE, PM_TECHNIQUE_HIDDEN_TRIPLE},
};

static bool allowed(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                    PmTechnique technique) {
  return (techniques & PM_TECHNIQUE_BIT(technique)) &&
         pm_board_lowest_rating(board, technique) <= ceiling;
}

static void place_naked_singles(PmBoard *board) {
  PM_FOR_EACH_CELL (cell, board->open)
    if (pm_count_nine(board->grid.cells[cell]) == 1)
      pm_board_place(board, cell, pm_digits_first(board->grid.cells[cell]));
}

static void place_hidden_singles(PmBoard *board) {
  for (int house = 0; house < board->rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmSlots slots = board->slots[house][digit - 1];
      if (pm_count_nine(slots) == 1)
        pm_board_place(board, board->rules->houses[house].cells[__builtin_ctz(slots)], digit);
    }
}

/* Most of any path is singles, so they go without steps. */
static void place_singles(PmBoard *board, bool naked_too) {
  PmCellSet before;
  do {
    before = board->open;
    if (naked_too)
      place_naked_singles(board);
    place_hidden_singles(board);
  } while (!pm_cells_equal(before, board->open) && !pm_board_solved(board));
}

static bool apply_row(PmBoard *board, const PmFinderRow *row, PmTechniqueSet techniques,
                      int ceiling, const PmLimit *limit) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, techniques, ceiling, limit);
  if (row->lowest_rating >= PM_FIRST_SLOW_RATING) {
    row->find(board, row->size, &collector);
    if (!collector.found || pm_limit_reached(limit))
      return false;
    pm_board_apply(board, &collector.best);
    return true;
  }
  PmStep sum = {0};
  collector.sum = &sum;
  row->find(board, row->size, &collector);
  if (sum.rating)
    pm_board_apply(board, &sum);
  return sum.rating;
}

static bool apply_first_row(PmBoard *board, PmTechniqueSet techniques, int ceiling,
                            const PmLimit *limit) {
  const bool only_scale = !(techniques & ~PM_SCALE_TECHNIQUES);
  for (const PmFinderRow *row = pm_finders; row->find; row++) {
    if (row->lowest_rating > ceiling || !(row->techniques & techniques) ||
        (only_scale && row->beyond_scale))
      continue;
    if (row->lowest_rating >= PM_FIRST_SLOW_RATING && pm_limit_reached(limit))
      return false;
    if (apply_row(board, row, techniques, ceiling, limit))
      return true;
  }
  return false;
}

static bool has_arrived(const PmBoard *board, const PmGrid *goal) {
  if (!goal)
    return pm_board_solved(board);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if ((board->grid.cells[cell] | pm_digit_bit(board->values.cells[cell])) & ~goal->cells[cell])
      return false;
  return true;
}

bool pm_sweep(PmBoard *board, PmTechniqueSet techniques, int ceiling, const PmLimit *limit) {
  return pm_sweep_to(board, NULL, techniques, ceiling, limit);
}

bool pm_sweep_to(PmBoard *board, const PmGrid *goal, PmTechniqueSet techniques, int ceiling,
                 const PmLimit *limit) {
  const bool naked_singles = allowed(board, techniques, ceiling, PM_TECHNIQUE_NAKED_SINGLE);
  const bool hidden_singles = allowed(board, techniques, ceiling, PM_TECHNIQUE_HIDDEN_SINGLE) &&
                              ceiling >= HARDEST_HIDDEN_SINGLE;
  if (hidden_singles) {
    techniques &= ~PM_SINGLES;
    for (gsize i = 0; i < G_N_ELEMENTS(superseded); i++)
      if (allowed(board, techniques, ceiling, superseded[i][1]))
        techniques &= ~PM_TECHNIQUE_BIT(superseded[i][0]);
  }
  do {
    if (hidden_singles)
      place_singles(board, naked_singles);
  } while (!has_arrived(board, goal) && apply_first_row(board, techniques, ceiling, limit));
  return has_arrived(board, goal);
}
