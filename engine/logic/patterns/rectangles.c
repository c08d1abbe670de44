/* Hidden and avoidable rectangles. As with a unique rectangle (see unique-loops.c), the four cells
 * must be free to swap their two digits: both are among the starting candidates of each, and the
 * swap keeps every house and every loose peer. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/deadly.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  CORNERS = 4,
};

#define LOOK                                                                                       \
  .look = N_("Look at the cells that share {first_digits}: could those digits be swapped?"),       \
  .look_cells = PM_ROLE_BIT(FIRST)

static const PmWording hidden_wording = {
    .sentence = N_("If {remove_cells} were {remove_digits}, then {second_houses} would need "
                   "{second_digits} in {second_cells}, leaving {remove_digits} for {key_cells}. "
                   "These four cells could then swap {first_digits} for a second solution. Remove "
                   "{remove}."),
    .notation = "({first_digits}){first_cells} with ({second_digits}) in {second_houses}",
    LOOK};

static const PmWording type_6_wording = {
    .sentence = N_("In {second_houses}, {remove_digits} is either in both of {key_cells} or in "
                   "both of {remove_cells}. In the second case, all four cells would hold only "
                   "{first_digits}, which could be swapped for a second solution. Remove "
                   "{remove}."),
    .notation = "type 6: ({first_digits}){first_cells} with ({remove_digits}) in {second_houses}",
    LOOK};

static PmCellSet filled_cells(const PmStep *step) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (step->filled.cells[cell])
      pm_cells_add(&cells, cell);
  return cells;
}

static PmDigits filled_digits(const PmStep *step) {
  PmDigits digits = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    digits |= pm_digit_bit(step->filled.cells[cell]);
  return digits;
}

static void write_avoidable(const PmStep *step, PmText *text) {
  const PmGrid *open = &step->candidates[PM_ROLE_FIRST];
  PM_TEXT_ADD(text,
              _("With {open}, the rectangle completed by {filled} would hold only {pair}. None of "
                "its cells "
                "was given, so the two could be swapped for a second solution."),
              pm_phrase("open", PM_ROLE_FIRST, pm_name_candidates(open)),
              pm_phrase("filled", PM_ROLE_FIRST, pm_name_cells(filled_cells(step))),
              pm_phrase("pair", PM_ROLE_FIRST,
                        pm_name_digits(filled_digits(step) | pm_step_digits(step, PM_ROLE_FIRST))));
  pm_text_add_template(text, step,
                       step->form == PM_DEADLY_ONE_CELL
                           ? _("So remove {remove}.")
                           : _("So {key_digits} is in one of {key_cells}. Remove {remove}."));
}

static PmCellSet look_avoidable(const PmStep *step, PmText *text) {
  PM_TEXT_ADD(text,
              _("Look at the rectangle that {cells} are part of: could its digits be swapped?"),
              pm_phrase("cells", PM_ROLE_FIRST, pm_name_cells(filled_cells(step))));
  return pm_cells_or(filled_cells(step), pm_step_cells(step, PM_ROLE_FIRST));
}

static char *notate_avoidable(const PmStep *step) {
  g_autofree char *digits =
      pm_notate_digits(filled_digits(step) | pm_step_digits(step, PM_ROLE_FIRST));
  g_autofree char *cells =
      pm_notate_cells(pm_cells_or(filled_cells(step), pm_step_cells(step, PM_ROLE_FIRST)));
  return g_strdup_printf("type %d: (%s)%s", step->form + 1, digits, cells);
}

static const PmWording avoidable_wording = {
    .write_sentence = write_avoidable,
    .write_look = look_avoidable,
    .write_notation = notate_avoidable,
};

typedef struct {
  const PmBoard *board;
  PmStepCollector *collector;
  int corners[CORNERS]; /* In order round it, from the one that the search began with. */
  PmCellSet cells;
  PmDigits pair;
} Rectangle;

/* Every house that it enters must hold one of each digit, from one side. */
static bool can_swap(const Rectangle *rectangle) {
  const PmBoard *board = rectangle->board;
  PmHouseSet houses[CORNERS];
  for (int i = 0; i < CORNERS; i++) {
    if (rectangle->pair & ~board->start.cells[rectangle->corners[i]])
      return false;
    houses[i] = board->rules->houses_of[rectangle->corners[i]];
  }
  return !(houses[0] & houses[2]) && !(houses[1] & houses[3]) &&
         (houses[0] | houses[2]) == (houses[1] | houses[3]) &&
         pm_swap_suits_loose_peers(board, rectangle->cells, houses[0] | houses[2], rectangle->pair);
}

/* Calls `func` for each rectangle with one corner at `first` and the opposite among `opposites`. */
static void for_each_rectangle(const PmBoard *board, int first, PmCellSet opposites,
                               void (*func)(Rectangle *), PmStepCollector *collector) {
  const int row = pm_cell_row(first);
  const int column = pm_cell_column(first);
  PM_FOR_EACH_CELL (opposite, opposites) {
    if (pm_cells_has(board->rules->peers[first], opposite) || opposite == first)
      continue;
    Rectangle rectangle = {board,
                           collector,
                           {first, pm_cell_at(row, pm_cell_column(opposite)), opposite,
                            pm_cell_at(pm_cell_row(opposite), column)}};
    for (int i = 0; i < CORNERS; i++)
      pm_cells_add(&rectangle.cells, rectangle.corners[i]);
    func(&rectangle);
  }
}

static PmCellSet two_corners(const Rectangle *rectangle, int one, int other) {
  return pm_cells_or(pm_cells_of(rectangle->corners[one]), pm_cells_of(rectangle->corners[other]));
}

/* A house in which the digit has just these two corners for places, or none. */
static PmHouseSet strong_side(const Rectangle *rectangle, int one, int other, int digit) {
  const PmCellSet side = two_corners(rectangle, one, other);
  if (!pm_cells_within(side, rectangle->board->places[digit]))
    return 0;
  PM_FOR_EACH_BIT (house, pm_common_houses(rectangle->board->rules, side))
    if (pm_count_nine(rectangle->board->slots[house][digit - 1]) == 2)
      return pm_house_bit(house);
  return 0;
}

static PmStep start_hidden(const Rectangle *rectangle, const PmWording *wording,
                           PmHouseSet houses) {
  PmStep step = {.technique = PM_TECHNIQUE_HIDDEN_RECTANGLE,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_HIDDEN_RECTANGLE),
                 .wording = wording,
                 .houses[PM_ROLE_SECOND] = houses};
  pm_step_mark(&step, PM_ROLE_FIRST, &rectangle->board->grid, rectangle->cells, rectangle->pair);
  return step;
}

/* The digit is strong along both sides that meet opposite the first corner. */
static void try_hidden(const Rectangle *rectangle, int digit) {
  const PmGrid *grid = &rectangle->board->grid;
  const PmDigits other = rectangle->pair & ~pm_digit_bit(digit);
  const PmHouseSet one = strong_side(rectangle, 1, 2, digit);
  const PmHouseSet two = one ? strong_side(rectangle, 2, 3, digit) : 0;
  if (!two || !(grid->cells[rectangle->corners[2]] & other) || !can_swap(rectangle))
    return;
  PmStep step = start_hidden(rectangle, &hidden_wording, one | two);
  pm_step_mark(&step, PM_ROLE_SECOND, grid, two_corners(rectangle, 1, 3), pm_digit_bit(digit));
  pm_step_mark(&step, PM_ROLE_KEY, grid, pm_cells_of(rectangle->corners[0]), other);
  pm_step_mark(&step, PM_ROLE_REMOVE, grid, pm_cells_of(rectangle->corners[2]), other);
  pm_step_collector_offer(rectangle->collector, &step, 1);
}

/* Two opposite corners have just the pair, and the digit is strong along two parallel sides. */
static void try_type_6(const Rectangle *rectangle, int digit, int side) {
  const PmGrid *grid = &rectangle->board->grid;
  if (grid->cells[rectangle->corners[2]] != rectangle->pair)
    return;
  const PmHouseSet one = strong_side(rectangle, 0, side, digit);
  const PmHouseSet two = strong_side(rectangle, 2, CORNERS - side, digit);
  if (!one || !two || !can_swap(rectangle))
    return;
  PmStep step = start_hidden(rectangle, &type_6_wording, one | two);
  pm_step_mark(&step, PM_ROLE_KEY, grid, two_corners(rectangle, 0, 2), pm_digit_bit(digit));
  pm_step_mark(&step, PM_ROLE_REMOVE, grid, two_corners(rectangle, 1, 3), pm_digit_bit(digit));
  pm_step_collector_offer(rectangle->collector, &step, 0);
}

static void try_strong_sides(Rectangle *rectangle) {
  rectangle->pair = rectangle->board->grid.cells[rectangle->corners[0]];
  PM_FOR_EACH_DIGIT (digit, rectangle->pair) {
    try_type_6(rectangle, digit, 1);
    try_type_6(rectangle, digit, 3);
    try_hidden(rectangle, digit);
  }
}

void pm_find_hidden_rectangles(const PmBoard *board, int size, PmStepCollector *collector) {
  if (!board->unique)
    return;
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  PM_FOR_EACH_CELL (first, bivalue) {
    PmCellSet opposites = board->open;
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[first])
      opposites = pm_cells_and(opposites, board->places[digit]);
    for_each_rectangle(board, first, opposites, try_strong_sides, collector);
  }
}

/* `digits` are those of the even corners and of the odd ones. The first corner is open. */
static void try_avoidable(Rectangle *rectangle, const int digits[2]) {
  const PmBoard *board = rectangle->board;
  PmCellSet open = {0};
  PmDigits extras = 0;
  for (int i = 0; i < CORNERS; i++) {
    const int cell = rectangle->corners[i];
    if (pm_grid_has(&board->grid, cell, digits[i % 2])) {
      pm_cells_add(&open, cell);
      extras |= board->grid.cells[cell] & ~pm_digit_bit(digits[i % 2]);
    } else if (board->values.cells[cell] != digits[i % 2]) {
      return;
    }
  }
  const bool one_cell = pm_cells_count(open) == 1;
  rectangle->pair = pm_digit_bit(digits[0]) | pm_digit_bit(digits[1]);
  if ((!one_cell && (pm_cells_count(open) > 2 || pm_count_nine(extras) != 1)) ||
      !can_swap(rectangle))
    return;

  PmStep step = {.technique = PM_TECHNIQUE_AVOIDABLE_RECTANGLE,
                 .form = one_cell ? PM_DEADLY_ONE_CELL : PM_DEADLY_ONE_DIGIT,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_AVOIDABLE_RECTANGLE),
                 .wording = &avoidable_wording};
  for (int i = 0; i < CORNERS; i++) {
    const int cell = rectangle->corners[i];
    step.filled.cells[cell] = board->values.cells[cell];
    pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, pm_cells_of(cell),
                 pm_digit_bit(digits[i % 2]));
  }
  if (one_cell) {
    step.candidates[PM_ROLE_REMOVE] = step.candidates[PM_ROLE_FIRST];
  } else {
    pm_step_mark(&step, PM_ROLE_KEY, &board->grid, open, extras);
    pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, pm_common_peers(board->rules, open), extras);
  }
  if (pm_step_digits(&step, PM_ROLE_REMOVE))
    pm_step_collector_offer(rectangle->collector, &step, step.form);
}

static void try_filled_corners(Rectangle *rectangle) {
  const PmBoard *board = rectangle->board;
  const guint8 *values = board->values.cells;
  const int odd = MAX(values[rectangle->corners[1]], values[rectangle->corners[3]]);
  const int even = values[rectangle->corners[2]];
  if (odd)
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[rectangle->corners[0]] &
                                  (even ? pm_digit_bit(even) : PM_ALL_DIGITS))
      try_avoidable(rectangle, (int[]){digit, odd});
}

void pm_find_avoidable_rectangles(const PmBoard *board, int size, PmStepCollector *collector) {
  if (!board->unique)
    return;
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  const PmCellSet filled = pm_cells_minus(pm_cells_all(), board->open);
  PM_FOR_EACH_CELL (first, board->open)
    for_each_rectangle(board, first,
                       pm_cells_has(bivalue, first) ? pm_cells_or(filled, bivalue) : filled,
                       try_filled_corners, collector);
}
