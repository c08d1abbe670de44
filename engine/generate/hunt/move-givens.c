/* One step among classic puzzles: remove one or two givens, and put as many random candidates in
 * their place or elsewhere. Most results have no solution or many, and are dropped. If there are
 * several, one more given is taken from a cell where two of them differ, which often leaves one.
 *
 * Then each given is tested in turn: it is spare if the puzzle without it has no solution with
 * another digit there. Only a finished search accepts a puzzle or removes a given, so the result
 * has exactly one solution whatever the budget. */
#include "engine/generate/hunt/move-givens.h"

#include "engine/generate/layout-analysis.h"

enum {
  MOST_MOVED = 2,
  PERCENT_IN_PLACE = 30, /* Of tries, which change digits and keep the pattern. */
  TRIES_FOR_DIAGONAL = 30,
};

static int list_givens(const PmPuzzle *puzzle, PmRandom *random, int *cells) {
  int order[PM_CELLS], count = 0;
  pm_random_order(random, order, PM_CELLS);
  for (int i = 0; i < PM_CELLS; i++)
    if (puzzle->givens.cells[order[i]])
      cells[count++] = order[i];
  return count;
}

static void drop_spare_givens(PmSearcher *searcher, PmRandom *random, PmPuzzle *puzzle) {
  int cells[PM_CELLS];
  const int count = list_givens(puzzle, random, cells);
  for (int i = 0; i < count; i++) {
    const int digit = puzzle->givens.cells[cells[i]];
    puzzle->givens.cells[cells[i]] = 0;
    PmGrid others = pm_puzzle_candidates(puzzle);
    pm_grid_remove(&others, cells[i], digit);
    const PmTally rivals = pm_searcher_count(searcher, &others, 1, NULL);
    if (rivals.count > 0 || rivals.interrupted)
      puzzle->givens.cells[cells[i]] = digit;
  }
}

static int random_digit(PmRandom *random, PmDigits digits) {
  for (int skipped = pm_random_below(random, pm_digits_count(digits)); skipped > 0; skipped--)
    digits &= digits - 1;
  return pm_digits_first(digits);
}

/* A blank cell, and if possible one that keeps its box diagonal: such puzzles are the hardest. */
static int choose_cell(PmRandom *random, const PmValues *givens) {
  PmCellSet taken = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (givens->cells[cell])
      pm_cells_add(&taken, cell);
  for (int tries = 0;; tries++) {
    const int cell = pm_random_below(random, PM_CELLS);
    if (!givens->cells[cell] &&
        (tries >= TRIES_FOR_DIAGONAL ||
         !(pm_layout_broken_rules(givens, cell, taken) & PM_LAYOUT_CELL_RULE)))
      return cell;
  }
}

static bool move_givens(PmRandom *random, PmPuzzle *puzzle) {
  int cells[PM_CELLS];
  const int count = list_givens(puzzle, random, cells);
  const int wanted = 1 + pm_random_below(random, MOST_MOVED), moved = MIN(count, wanted);
  const bool in_place = pm_random_below(random, 100) < PERCENT_IN_PLACE;
  for (int i = 0; i < moved; i++)
    puzzle->givens.cells[cells[i]] = 0;
  for (int i = 0; i < moved; i++) {
    const int cell = in_place ? cells[i] : choose_cell(random, &puzzle->givens);
    const PmDigits digits = pm_puzzle_candidates(puzzle).cells[cell];
    if (!digits)
      return false;
    puzzle->givens.cells[cell] = random_digit(random, digits);
  }
  return true;
}

static PmTally find_two(PmSearcher *searcher, const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_searcher_count(searcher, &grid, 2, NULL);
}

static void tell_apart(const PmValues *solutions, PmRandom *random, PmPuzzle *puzzle) {
  int cell = pm_random_below(random, PM_CELLS);
  while (solutions[0].cells[cell] == solutions[1].cells[cell])
    cell = pm_random_below(random, PM_CELLS);
  puzzle->givens.cells[cell] = solutions[pm_random_below(random, 2)].cells[cell];
}

bool pm_move_givens(PmSearcher *searcher, PmRandom *random, PmPuzzle *puzzle) {
  const PmValues before = puzzle->givens;
  if (!move_givens(random, puzzle) || pm_values_equal(&before, &puzzle->givens))
    return false;
  PmTally tally = find_two(searcher, puzzle);
  if (tally.count == 2) {
    tell_apart(tally.solutions, random, puzzle);
    tally = find_two(searcher, puzzle);
  }
  if (tally.count != 1 || tally.interrupted)
    return false;
  drop_spare_givens(searcher, random, puzzle);
  return !pm_values_equal(&before, &puzzle->givens);
}
