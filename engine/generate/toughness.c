#include "engine/generate/toughness.h"

enum {
  WEIGHT_OF_SURVIVOR = 1 << 14,
};

/* A board by digit, where placing one and looking for singles take a few words each. */
typedef struct {
  PmCellSet places[PM_DIGITS]; /* Placed digits stay among them. */
  PmCellSet open;
} Board;

static void place(const PmRules *rules, Board *board, int cell, int index) {
  for (int other = 0; other < PM_DIGITS; other++)
    pm_cells_remove(&board->places[other], cell);
  board->places[index] = pm_cells_minus(board->places[index], rules->peers[cell]);
  pm_cells_add(&board->places[index], cell);
  pm_cells_remove(&board->open, cell);
}

/* Both return false at a contradiction. */
static bool place_naked_singles(const PmRules *rules, Board *board) {
  for (;;) {
    PmCellSet once = {0}, twice = {0};
    for (int index = 0; index < PM_DIGITS; index++) {
      twice = pm_cells_or(twice, pm_cells_and(once, board->places[index]));
      once = pm_cells_or(once, board->places[index]);
    }
    if (!pm_cells_within(board->open, once))
      return false;
    const PmCellSet singles = pm_cells_minus(board->open, twice);
    if (pm_cells_empty(singles))
      return true;
    for (int index = 0; index < PM_DIGITS; index++)
      PM_FOR_EACH_CELL (cell, pm_cells_and(singles, board->places[index]))
        place(rules, board, cell, index);
  }
}

static bool place_hidden_singles(const PmRules *rules, Board *board, int index) {
  for (int house = 0; house < rules->n_houses; house++) {
    const PmCellSet places = pm_cells_and(board->places[index], rules->houses[house].set);
    const bool several = (places.low & (places.low - 1)) | (places.high & (places.high - 1)) ||
                         (places.low && places.high);
    if (several)
      continue;
    if (pm_cells_empty(places))
      return false;
    if (pm_cells_overlap(places, board->open))
      place(rules, board, pm_cells_first(places), index);
  }
  return true;
}

/* A digit whose places are still as in `scanned` has no new hidden single. */
static bool place_singles(const PmRules *rules, Board *board, Board scanned) {
  for (bool changed = true; changed;) {
    if (!place_naked_singles(rules, board))
      return false;
    changed = false;
    for (int index = 0; index < PM_DIGITS; index++) {
      if (pm_cells_equal(board->places[index], scanned.places[index]))
        continue;
      scanned.places[index] = board->places[index];
      changed = true;
      if (!place_hidden_singles(rules, board, index))
        return false;
    }
  }
  return true;
}

static int count_open_candidates(const Board *board) {
  int count = 0;
  for (int index = 0; index < PM_DIGITS; index++)
    count += pm_cells_count(pm_cells_and(board->places[index], board->open));
  return count;
}

/* Tries every candidate on the same board, and then removes those that failed. */
static void run_trials(const PmRules *rules, Board *board) {
  const Board before = *board;
  for (int index = 0; index < PM_DIGITS; index++)
    PM_FOR_EACH_CELL (cell, pm_cells_and(before.places[index], before.open)) {
      Board trial = before;
      place(rules, &trial, cell, index);
      if (!place_singles(rules, &trial, before))
        pm_cells_remove(&board->places[index], cell);
    }
  place_singles(rules, board, before);
}

int pm_toughness(const PmPuzzle *puzzle) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  Board board = {.open = pm_cells_all()};
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid.cells[cell])
      pm_cells_add(&board.places[digit - 1], cell);
  place_singles(rules, &board, (Board){0});

  int left = count_open_candidates(&board), sum_over_rounds = left > 0;
  for (int before = 0; left > 0 && left != before; sum_over_rounds += left) {
    before = left;
    run_trials(rules, &board);
    left = count_open_candidates(&board);
  }
  return left * WEIGHT_OF_SURVIVOR + MIN(sum_over_rounds, WEIGHT_OF_SURVIVOR - 1);
}
