#include "engine/formats/links/link-board.h"

#include "engine/search/solve.h"

enum {
  SEARCH_NODES = 2000000
};

PmGrid pm_link_marks(const PmRecord *record) {
  const PmValues values = pm_position_values(&record->position, &record->puzzle);
  const PmGrid shown = pm_position_candidates(&record->position, &record->puzzle);
  const bool pencilling = pm_grid_count(&record->position.struck) > 0;
  PmGrid marks = pm_grid_difference(&record->puzzle.offered, &record->position.struck);
  const bool classic = pm_puzzle_is_classic(&record->puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    /* Among clue cells, marks in an open cell would be taken for another clue. */
    const bool stays_blank = !classic && marks.cells[cell] == PM_ALL_DIGITS;
    if (values.cells[cell])
      marks.cells[cell] = PM_ALL_DIGITS;
    else if (pencilling && shown.cells[cell] && !stays_blank)
      marks.cells[cell] = shown.cells[cell];
  }
  return marks;
}

bool pm_link_loses_marks(const PmRecord *record) {
  const PmGrid marks = pm_link_marks(record);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int given = record->puzzle.givens.cells[cell];
    if (!marks.cells[cell] || (given && !pm_grid_has(&record->puzzle.offered, cell, given)))
      return true;
  }
  return false;
}

PmOutcome pm_link_solve(const PmPuzzle *puzzle) {
  PmRules storage;
  g_autoptr(PmSearcher) searcher =
      pm_searcher_new(pm_rules_peek(puzzle->variants, &storage), PM_SOLVER_AUTO);
  pm_searcher_set_budget(searcher, SEARCH_NODES);
  const PmGrid start = pm_puzzle_candidates(puzzle);
  return pm_searcher_solve(searcher, &start, NULL);
}
