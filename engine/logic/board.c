#include "engine/logic/board.h"

static void index_candidates(PmBoard *board) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell]) {
      pm_cells_add(&board->places[digit], cell);
      for (int i = 0; i < board->geometry->n_positions[cell]; i++) {
        const PmHouseSlot position = board->geometry->positions[cell][i];
        board->slots[position.house][digit - 1] |= position.slot;
      }
    }
}

static void init_bare(PmBoard *board, const PmRules *rules, const PmGrid *start) {
  *board = (PmBoard){
      .rules = rules, .geometry = pm_geometry_get(rules), .start = *start, .open = pm_cells_all()};
}

void pm_board_init_grid(PmBoard *board, const PmRules *rules, const PmGrid *grid) {
  init_bare(board, rules, grid);
  board->grid = *grid;
  index_candidates(board);
}

void pm_board_init(PmBoard *board, const PmPuzzle *puzzle, const PmPosition *position) {
  const PmGrid start = pm_puzzle_candidates(puzzle);
  const PmPosition *now = position ? position : &(PmPosition){0};
  const PmValues values = pm_position_values(now, puzzle);
  init_bare(board, pm_puzzle_rules(puzzle), &start);
  board->grid = pm_position_playable_candidates(now, puzzle);
  /* A digit that clashes leaves its cell open and empty, so the board is never solved. */
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (values.cells[cell] && board->grid.cells[cell]) {
      board->grid.cells[cell] = 0;
      board->values.cells[cell] = values.cells[cell];
      pm_cells_remove(&board->open, cell);
    }
  index_candidates(board);
}

static inline void remove_candidate(PmBoard *board, int cell, int digit) {
  pm_grid_remove(&board->grid, cell, digit);
  pm_cells_remove(&board->places[digit], cell);
  for (int i = 0; i < board->geometry->n_positions[cell]; i++) {
    const PmHouseSlot position = board->geometry->positions[cell][i];
    board->slots[position.house][digit - 1] &= ~position.slot;
  }
}

void pm_board_remove(PmBoard *board, int cell, PmDigits digits) {
  const PmDigits present = digits & board->grid.cells[cell];
  PM_FOR_EACH_DIGIT (digit, present)
    remove_candidate(board, cell, digit);
}

void pm_board_place(PmBoard *board, int cell, int digit) {
  if (!pm_grid_has(&board->grid, cell, digit))
    return;
  board->values.cells[cell] = digit;
  const PmCellSet conflicts = pm_cells_and(board->places[digit], board->rules->peers[cell]);
  PM_FOR_EACH_CELL (conflict, conflicts)
    remove_candidate(board, conflict, digit);
  pm_board_remove(board, cell, PM_ALL_DIGITS);
  pm_cells_remove(&board->open, cell);
}

void pm_board_apply(PmBoard *board, const PmStep *step) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (step->candidates[PM_ROLE_REMOVE].cells[cell])
      pm_board_remove(board, cell, step->candidates[PM_ROLE_REMOVE].cells[cell]);
    if (step->candidates[PM_ROLE_PLACE].cells[cell])
      pm_board_place(board, cell, pm_digits_first(step->candidates[PM_ROLE_PLACE].cells[cell]));
  }
}

PmGrid pm_board_whole_grid(const PmBoard *board) {
  PmGrid grid = board->grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] |= pm_digit_bit(board->values.cells[cell]);
  return grid;
}

PmCellSet pm_board_cells_of_size(const PmBoard *board, int count) {
  /* Adds up the nine digits' places in binary, for all cells at once. */
  PmCellSet sum[4] = {0};
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    PmCellSet carry = board->places[digit];
    for (int bit = 0; bit < 4; bit++) {
      const PmCellSet both = pm_cells_and(sum[bit], carry);
      sum[bit] = pm_cells_minus(pm_cells_or(sum[bit], carry), both);
      carry = both;
    }
  }
  PmCellSet cells = board->open;
  for (int bit = 0; bit < 4; bit++)
    cells = count >> bit & 1 ? pm_cells_and(cells, sum[bit]) : pm_cells_minus(cells, sum[bit]);
  return cells;
}

PmDigits pm_board_digits(const PmBoard *board, PmCellSet cells) {
  PmDigits digits = 0;
  PM_FOR_EACH_CELL (cell, cells)
    digits |= board->grid.cells[cell];
  return digits;
}

PmCellSet pm_board_cells(const PmBoard *board, PmDigits digits) {
  PmCellSet cells = {0};
  PM_FOR_EACH_DIGIT (digit, digits)
    cells = pm_cells_or(cells, board->places[digit]);
  return cells;
}
