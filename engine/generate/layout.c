#include "engine/generate/layout.h"

#include <string.h>

enum {
  SHUFFLE_DRAWS = 2000, /* About one draw in 200 is balanced. */
};

const char *pm_arrangement_id(int arrangement) {
  static const char *const ids[PM_ARRANGEMENTS] = {"123", "132", "213", "231", "312", "321"};
  return ids[arrangement - 1];
}

PmSquare pm_arrangement_slots(int arrangement) {
  if (arrangement == PM_ANY_ARRANGEMENT)
    return PM_ALL_DIGITS;
  const char *columns = pm_arrangement_id(arrangement);
  PmSquare slots = 0;
  for (int row = 0; row < 3; row++)
    slots |= 1U << (row * 3 + columns[row] - '1');
  return slots;
}

PmArrangementSet pm_arrangements_fitting(PmSquare slots) {
  PmArrangementSet fitting = 0;
  for (int arrangement = 1; arrangement <= PM_ARRANGEMENTS; arrangement++)
    if (!(slots & ~pm_arrangement_slots(arrangement)))
      fitting |= 1U << arrangement;
  return fitting;
}

PmCellSet pm_box_cells(int box, PmSquare slots) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (slot, slots)
    pm_cells_add(&cells, pm_box_cell(box, slot));
  return cells;
}

static bool in_line(int slot, int other) {
  return slot / 3 == other / 3 || slot % 3 == other % 3;
}

PmLayoutRules pm_layout_clash(int candidate, int other) {
  const int cell = pm_candidate_cell(candidate), other_cell = pm_candidate_cell(other);
  const int box = pm_cell_box(cell), other_box = pm_cell_box(other_cell);
  PmLayoutRules broken = PM_LAYOUT_NO_RULE;
  if (box == other_box && in_line(pm_cell_slot(cell), pm_cell_slot(other_cell)))
    broken |= PM_LAYOUT_CELL_RULE;
  if (pm_candidate_digit(candidate) == pm_candidate_digit(other) && in_line(box, other_box))
    broken |= PM_LAYOUT_DIGIT_RULE;
  return broken;
}

void pm_layout_find_slots(const PmValues *givens, PmSquare slots[PM_LAYOUT_SQUARES]) {
  memset(slots, 0, PM_LAYOUT_SQUARES * sizeof *slots);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (!givens->cells[cell])
      continue;
    slots[pm_cell_box(cell)] |= 1U << pm_cell_slot(cell);
    slots[pm_digit_square(givens->cells[cell])] |= 1U << pm_cell_box(cell);
  }
}

PmGrid pm_layout_permitted(const PmLayout *layout) {
  PmGrid permitted = {0};
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    PM_FOR_EACH_BIT (box, pm_arrangement_slots(layout->arrangements[pm_digit_square(digit)]))
      PM_FOR_EACH_BIT (slot, pm_arrangement_slots(layout->arrangements[box]))
        pm_grid_add(&permitted, pm_box_cell(box, slot), digit);
  return permitted;
}

/* How many givens there is room for: 27 when every box has three digits. */
static int count_room(const PmLayout *layout) {
  int n_digits[PM_DIGITS] = {0};
  int room = 0;
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    PM_FOR_EACH_BIT (box, pm_arrangement_slots(layout->arrangements[pm_digit_square(digit)]))
      room += ++n_digits[box] <= 3;
  return room;
}

void pm_layout_shuffle(PmLayout *layout, guint32 locked, PmRandom *random) {
  int most_room = 0;
  for (int draw = 0; draw < SHUFFLE_DRAWS && most_room < 3 * PM_DIGITS; draw++) {
    PmLayout drawn = *layout;
    for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
      if (!(locked >> square & 1))
        drawn.arrangements[square] = 1 + pm_random_below(random, PM_ARRANGEMENTS);
    const int room = count_room(&drawn);
    if (room > most_room) {
      most_room = room;
      *layout = drawn;
    }
  }
}
