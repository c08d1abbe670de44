#include "engine/core/position.h"

PmValues pm_position_values(const PmPosition *position, const PmPuzzle *puzzle) {
  PmValues values = puzzle->givens;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!values.cells[cell])
      values.cells[cell] = position->placed.cells[cell];
  return values;
}

PmGrid pm_position_candidates(const PmPosition *position, const PmPuzzle *puzzle) {
  PmRules storage;
  const PmRules *rules = pm_rules_peek(puzzle->variants, &storage);
  PmGrid grid = pm_puzzle_candidates(puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (position->placed.cells[cell])
      pm_rules_place_as_stated(rules, &grid, cell, position->placed.cells[cell]);
    else
      grid.cells[cell] &= ~position->struck.cells[cell];
  }
  return grid;
}

PmGrid pm_position_playable_candidates(const PmPosition *position, const PmPuzzle *puzzle) {
  PmGrid grid = pm_position_candidates(position, puzzle);
  if (!(puzzle->variants.flags & PM_VARIANT_WINDOKU))
    return grid;
  PmRules storage;
  const PmRules *rules = pm_rules_peek(puzzle->variants, &storage);
  const PmValues values = pm_position_values(position, puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (values.cells[cell])
      pm_rules_place(rules, &grid, cell, values.cells[cell]);
  return grid;
}

PmGrid pm_position_open_candidates(const PmPosition *position, const PmPuzzle *puzzle) {
  PmGrid grid = pm_position_playable_candidates(position, puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell] || position->placed.cells[cell])
      grid.cells[cell] = 0;
  return grid;
}

int pm_count_open_candidates(const PmPuzzle *puzzle) {
  const PmGrid open = pm_position_open_candidates(&(PmPosition){0}, puzzle);
  return pm_grid_count(&open);
}

void pm_position_trim(PmPosition *position, const PmPuzzle *puzzle) {
  const PmGrid start = pm_puzzle_candidates(puzzle);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits playable = puzzle->givens.cells[cell] ? 0 : start.cells[cell];
    position->struck.cells[cell] &= playable;
    if (!(pm_digit_bit(position->placed.cells[cell]) & playable))
      position->placed.cells[cell] = 0;
  }
}

bool pm_position_fits(const PmPosition *position, const PmPuzzle *puzzle) {
  PmPosition trimmed = *position;
  pm_position_trim(&trimmed, puzzle);
  return pm_position_equal(&trimmed, position);
}

bool pm_position_equal(const PmPosition *a, const PmPosition *b) {
  return pm_values_equal(&a->placed, &b->placed) && pm_grid_equal(&a->struck, &b->struck);
}
