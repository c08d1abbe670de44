#include "engine/formats/recent-puzzles.h"

void pm_recent_puzzles_add(PmRecentPuzzles *recent, const PmStatedBoard *puzzle) {
  const gint64 place = recent->count++ % PM_RECENT_PUZZLES;
  recent->boards[place].givens = puzzle->givens;
  recent->boards[place].candidates = puzzle->candidates;
}

static bool fits(const PmGrid *solution, const PmValues *givens, const PmGrid *candidates) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int given = givens->cells[cell];
    if (!(solution->cells[cell] & (given ? pm_digit_bit(given) : candidates->cells[cell])))
      return false;
  }
  return pm_values_count(givens) >= PM_FEWEST_CLASSIC_GIVENS ||
         pm_grid_count(candidates) <= PM_CANDIDATES - PM_CELLS;
}

bool pm_recent_puzzles_solved_by(const PmRecentPuzzles *recent, const PmStatedBoard *filled) {
  const PmGrid solution = pm_stated_board_candidates(filled);
  for (gint64 i = 0; i < MIN(recent->count, PM_RECENT_PUZZLES); i++)
    if (fits(&solution, &recent->boards[i].givens, &recent->boards[i].candidates))
      return true;
  return false;
}
