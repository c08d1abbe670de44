#include "engine/logic/patterns/almost-hidden.h"

enum {
  MOST_DIGITS = 4,
};

/* Adds the sets that have `digits`, with their `slots`, and further digits from `next` up. */
static void gather(const PmBoard *board, int house, int most, PmDigits digits, PmSlots slots,
                   int next, GArray *sets) {
  const int size = pm_count_nine(digits);
  if (size > 1 && pm_count_nine(slots) == size + 1) {
    const PmAlmostSet set = {pm_slots_cells(&board->rules->houses[house], slots), digits, house};
    g_array_append_val(sets, set);
  }
  for (int digit = next; digit <= PM_DIGITS && size < most; digit++) {
    const PmSlots places = board->slots[house][digit - 1];
    if (places && pm_count_nine(slots | places) <= most + 1)
      gather(board, house, most, digits | pm_digit_bit(digit), slots | places, digit + 1, sets);
  }
}

GArray *pm_almost_hidden_gather(const PmBoard *board) {
  GArray *sets = g_array_new(FALSE, FALSE, sizeof(PmAlmostSet));
  for (int house = 0; house < board->rules->n_houses; house++) {
    const int open = pm_cells_count(pm_cells_and(board->open, board->rules->houses[house].set));
    gather(board, house, MIN((open - 1) / 2, MOST_DIGITS), 0, 0, 1, sets);
  }
  return sets;
}
