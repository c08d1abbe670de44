/* Every subset of some cells of a house, with the digits that it has between its cells. */
#pragma once

#include "engine/logic/board.h"

typedef struct {
  int count; /* The first is the empty set. */
  PmSlots slots[PM_ALL_DIGITS + 1];
  PmDigits digits[PM_ALL_DIGITS + 1];
} PmHouseSubsets;

/* Of the house's open cells that are not in `without`. */
static inline void pm_house_subsets_init(PmHouseSubsets *subsets, const PmBoard *board, int house,
                                         PmCellSet without) {
  int count = 1;
  subsets->slots[0] = 0;
  subsets->digits[0] = 0;
  for (int slot = 0; slot < PM_DIGITS; slot++) {
    const int cell = board->rules->houses[house].cells[slot];
    const PmDigits digits = board->grid.cells[cell];
    if (!digits || pm_cells_has(without, cell))
      continue;
    for (int i = 0; i < count; i++) {
      subsets->slots[count + i] = subsets->slots[i] | 1U << slot;
      subsets->digits[count + i] = subsets->digits[i] | digits;
    }
    count *= 2;
  }
  subsets->count = count;
}
