/* The last resort, and the only technique that searches. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"
#include "engine/search/solve.h"

static const PmWording wording = {
    .sentence = N_("This is trial and error, not a pattern: with {remove} assumed, a search of "
                   "every possibility finds no solution. Remove it."),
    .look = N_("No pattern or chain was found. Try out the candidates of {remove_cells}."),
    .notation = "{remove} has no solution",
    .look_cells = PM_ROLE_BIT(REMOVE),
};

static void try_cell(const PmBoard *board, int cell, PmStepCollector *collector) {
  PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell]) {
    if (!pm_step_collector_wants_plain(collector, PM_TECHNIQUE_TRIAL))
      return;
    PmGrid grid = pm_board_whole_grid(board);
    pm_rules_place(board->rules, &grid, cell, digit);
    if (pm_solve(board->rules, &grid, PM_SOLVER_AUTO, collector->limit).verdict != PM_VERDICT_NONE)
      continue;
    PmStep step = {.technique = PM_TECHNIQUE_TRIAL,
                   .rating = pm_technique_lowest_rating(PM_TECHNIQUE_TRIAL),
                   .wording = &wording};
    pm_grid_add(&step.candidates[PM_ROLE_REMOVE], cell, digit);
    pm_step_collector_offer(collector, &step, 0);
  }
}

/* The smallest cells come first, as they are the nearest to a placement. */
void pm_find_trial(const PmBoard *board, int size, PmStepCollector *collector) {
  /* The last resort, even after a chain that is rated higher. */
  if (collector->found)
    return;
  for (int count = 2; count <= PM_DIGITS; count++) {
    const PmCellSet cells = pm_board_cells_of_size(board, count);
    PM_FOR_EACH_CELL (cell, cells)
      if (!pm_limit_reached(collector->limit))
        try_cell(board, cell, collector);
  }
}
