#include "ui/editing/edit-state.h"

PmEditState pm_edit_state_new(PmVariants variants) {
  const PmPuzzle puzzle = pm_puzzle_from_givens(variants, &(PmValues){0});
  return pm_edit_state_from_record(&(PmRecord){puzzle});
}

PmEditState pm_edit_state_from_record(const PmRecord *record) {
  const PmEditState state = {pm_record_copy(record), .plan = PM_SETTER_PLAN_DEFAULTS};
  state.record->position = (PmPosition){0};
  state.record->rules_stated = true;
  return state;
}

PmEditState pm_edit_state_copy(const PmEditState *state) {
  PmEditState copy = *state;
  copy.record = pm_record_copy(state->record);
  return copy;
}

void pm_edit_state_clear(PmEditState *state) {
  g_clear_pointer(&state->record, pm_record_free);
}

void pm_edit_state_set_rules(PmEditState *state, PmVariants variants) {
  PmPuzzle puzzle = *pm_edit_state_puzzle(state);
  puzzle.variants = variants;
  pm_record_set_puzzle(state->record, &puzzle);
}

void pm_edit_state_toggle_candidate(PmEditState *state, PmCellSet cells, int digit) {
  const PmPuzzle *puzzle = pm_edit_state_puzzle(state);
  const PmPuzzle givens_alone = pm_puzzle_from_givens(puzzle->variants, &puzzle->givens);
  const PmGrid possible = pm_position_open_candidates(&(PmPosition){0}, &givens_alone);
  PmPuzzle without = *puzzle, with = *puzzle;
  PM_FOR_EACH_CELL (cell, cells)
    if (pm_grid_has(&possible, cell, digit)) {
      pm_grid_remove(&without.offered, cell, digit);
      pm_grid_add(&with.offered, cell, digit);
    }
  pm_record_set_puzzle(state->record, pm_puzzle_equal(&without, puzzle) ? &with : &without);
}

void pm_edit_state_toggle_given(PmEditState *state, int cell, int digit) {
  PmPuzzle puzzle = *pm_edit_state_puzzle(state);
  puzzle.givens.cells[cell] = puzzle.givens.cells[cell] == digit ? 0 : digit;
  pm_grid_add(&puzzle.offered, cell, digit);
  pm_record_set_puzzle(state->record, &puzzle);
}

void pm_edit_state_set_clue(PmEditState *state, PmCellSet cells, PmDigits digits) {
  PmPuzzle puzzle = *pm_edit_state_puzzle(state);
  PM_FOR_EACH_CELL (cell, cells) {
    puzzle.givens.cells[cell] = 0;
    puzzle.offered.cells[cell] = digits ? digits : PM_ALL_DIGITS;
  }
  pm_record_set_puzzle(state->record, &puzzle);
  state->plan.locked = (digits ? pm_cells_or : pm_cells_minus)(state->plan.locked, cells);
}

void pm_edit_state_erase(PmEditState *state, PmCellSet cells) {
  PmPuzzle puzzle = *pm_edit_state_puzzle(state);
  PM_FOR_EACH_CELL (cell, cells)
    if (puzzle.givens.cells[cell])
      puzzle.givens.cells[cell] = 0;
    else
      puzzle.offered.cells[cell] = PM_ALL_DIGITS;
  pm_record_set_puzzle(state->record, &puzzle);
  state->plan.locked = pm_cells_minus(state->plan.locked, cells);
}

void pm_edit_state_toggle_lock(PmEditState *state, PmCellSet cells) {
  const PmCellSet locked = state->plan.locked;
  state->plan.locked =
      pm_cells_within(cells, locked) ? pm_cells_minus(locked, cells) : pm_cells_or(locked, cells);
}

void pm_edit_state_lock_open(PmEditState *state, PmCellSet cells) {
  PmCellSet partners = {0};
  PM_FOR_EACH_CELL (cell, cells)
    pm_cells_add(&partners, pm_symmetry_partner(state->plan.symmetry, cell));
  pm_edit_state_set_clue(state, pm_cells_or(cells, pm_cells_minus(partners, state->plan.locked)),
                         PM_ALL_DIGITS);
}

void pm_edit_state_set_givens(PmEditState *state, const PmValues *givens) {
  const PmPuzzle puzzle = pm_puzzle_from_givens(state->record->puzzle.variants, givens);
  if (pm_puzzle_equal(&puzzle, pm_edit_state_puzzle(state)))
    return;
  g_clear_pointer(&state->record->title, g_free);
  g_clear_pointer(&state->record->author, g_free);
  pm_record_set_puzzle(state->record, &puzzle);
}

void pm_edit_state_type(PmEditState *state, PmCellSet cells, int digit) {
  PmValues givens = state->record->puzzle.givens;
  PM_FOR_EACH_CELL (cell, cells)
    givens.cells[cell] = digit;
  pm_edit_state_set_givens(state, &givens);
  if (digit)
    state->blank = pm_cells_minus(state->blank, cells);
}

void pm_edit_state_arrange(PmEditState *state, int square, int arrangement) {
  PmLayout alone = {0};
  alone.arrangements[square] = state->layout.arrangements[square] = arrangement;
  const PmGrid permitted = pm_layout_permitted(&alone);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int given = state->record->puzzle.givens.cells[cell];
    if (given && !pm_grid_has(&permitted, cell, given))
      pm_edit_state_type(state, pm_cells_of(cell), 0);
  }
}

void pm_edit_state_set_blank(PmEditState *state, PmCellSet blank) {
  state->blank = blank;
  pm_edit_state_type(state, blank, 0);
}

void pm_edit_state_shuffle(PmEditState *state, PmRandom *random) {
  pm_layout_shuffle(&state->layout, state->locked, random);
  pm_edit_state_type(state, pm_cells_all(), 0);
}
