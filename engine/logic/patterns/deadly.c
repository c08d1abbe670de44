#include "engine/logic/patterns/deadly.h"

#include "engine/logic/patterns/house-subsets.h"
#include "engine/logic/wording.h"

/* A cell in one of the houses is no danger: if the pattern held only the pair, that house would
 * have both digits in the pattern. */
bool pm_swap_suits_loose_peers(const PmBoard *board, PmCellSet cells, PmHouseSet houses,
                               PmDigits pair) {
  PM_FOR_EACH_CELL (cell, cells)
    PM_FOR_EACH_CELL (peer, board->rules->loose_peers[cell]) {
      const PmDigits digits = board->grid.cells[peer] | pm_digit_bit(board->values.cells[peer]);
      if ((digits & pair) && !(board->rules->houses_of[peer] & houses))
        return false;
    }
  return true;
}

static PmStep start_step(const PmDeadly *deadly, PmDeadlyForm form, int more) {
  PmStep step = {
      .technique = deadly->technique,
      .form = form,
      .rating = deadly->rating + (form == PM_DEADLY_ONE_CELL ? 0 : deadly->surcharge) + more,
      .wording = &deadly->wordings[form],
      .candidates[PM_ROLE_FIRST] = deadly->pattern,
  };
  PM_FOR_EACH_CELL (cell, deadly->roof)
    step.candidates[PM_ROLE_KEY].cells[cell] =
        deadly->board->grid.cells[cell] & ~deadly->pattern.cells[cell];
  return step;
}

/* Of equal ratings, the lower type comes first. */
static void offer(const PmDeadly *deadly, PmStep *step) {
  if (pm_step_digits(step, PM_ROLE_REMOVE))
    pm_step_collector_offer(deadly->collector, step, step->form);
}

static void offer_one_cell(const PmDeadly *deadly) {
  const int cell = pm_cells_first(deadly->roof);
  PmStep step = start_step(deadly, PM_DEADLY_ONE_CELL, 0);
  step.candidates[PM_ROLE_REMOVE].cells[cell] = deadly->pattern.cells[cell];
  offer(deadly, &step);
}

static void offer_one_digit(const PmDeadly *deadly) {
  const PmBoard *board = deadly->board;
  PmStep step = start_step(deadly, PM_DEADLY_ONE_DIGIT, 0);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, pm_common_peers(board->rules, deadly->roof),
               deadly->extras);
  offer(deadly, &step);
}

/* One roof cell takes the locked digit and the other an extra, which leaves no room for more. */
static void offer_locked_digits(const PmDeadly *deadly, int house) {
  const PmBoard *board = deadly->board;
  const int one = pm_cells_first(deadly->roof);
  const int other = pm_cells_next(deadly->roof, one);
  PM_FOR_EACH_DIGIT (digit, deadly->pattern.cells[one] & deadly->pattern.cells[other]) {
    if (!pm_cells_within(pm_board_places(board, house, digit), deadly->roof))
      continue;
    PmStep step = start_step(deadly, PM_DEADLY_LOCKED_DIGIT, 0);
    step.houses[PM_ROLE_SECOND] = pm_house_bit(house);
    pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, deadly->roof, pm_digit_bit(digit));
    pm_step_mark(&step, PM_ROLE_REMOVE, &deadly->pattern, deadly->roof, ~pm_digit_bit(digit));
    offer(deadly, &step);
  }
}

void pm_deadly_offer_simple(const PmDeadly *deadly) {
  const int size = pm_cells_count(deadly->roof);
  if (size == 1)
    offer_one_cell(deadly);
  if (size > 1 && pm_count_nine(deadly->extras) == 1)
    offer_one_digit(deadly);
  if (size == 2)
    PM_FOR_EACH_BIT (house, pm_common_houses(deadly->board->rules, deadly->roof))
      offer_locked_digits(deadly, house);
}

/* The roof acts as one more cell, whose candidates are the extras. */
void pm_deadly_offer_naked(const PmDeadly *deadly, int house, int largest) {
  const PmBoard *board = deadly->board;
  PmHouseSubsets subsets;
  pm_house_subsets_init(&subsets, board, house, deadly->roof);

  for (int i = 1; i < subsets.count; i++) {
    const PmDigits digits = subsets.digits[i] | deadly->extras;
    const int size = pm_count_nine(digits);
    if (size > largest || size != pm_count_nine(subsets.slots[i]) + 1)
      continue;
    PmStep step = start_step(deadly, PM_DEADLY_NAKED_SUBSET, size - 1);
    step.houses[PM_ROLE_SECOND] = pm_house_bit(house);
    const PmCellSet cells = pm_slots_cells(&board->rules->houses[house], subsets.slots[i]);
    const PmCellSet seen = pm_common_peers(board->rules, pm_cells_or(cells, deadly->roof));
    pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, cells, digits);
    pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid,
                 deadly->wide ? seen : pm_cells_and(seen, board->rules->houses[house].set), digits);
    offer(deadly, &step);
  }
}

/* The roof has room for only one of the pair, so it acts as one place. */
void pm_deadly_offer_hidden(const PmDeadly *deadly, int house, PmDigits pair, int largest) {
  const PmBoard *board = deadly->board;
  const PmCellSet outside = pm_cells_minus(board->rules->houses[house].set, deadly->roof);
  const PmDigits options = pm_board_digits(board, outside) & ~(pair | deadly->extras);
  PmDigits more = 0;
  do {
    const PmDigits digits = pair | more;
    const int size = pm_count_nine(digits);
    const PmCellSet cells = pm_cells_and(outside, pm_board_cells(board, digits));
    if (size <= largest && pm_cells_count(cells) == size - 1) {
      PmStep step = start_step(deadly, PM_DEADLY_HIDDEN_SUBSET, size - 2);
      step.houses[PM_ROLE_SECOND] = pm_house_bit(house);
      pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, cells, digits);
      pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, cells, ~digits);
      offer(deadly, &step);
    }
    more = (more - options) & options;
  } while (more);
}
