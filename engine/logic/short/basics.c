/* Most removals lead to nothing. A new basic step has to use a constraint that lost a member, so
 * those are looked at first, and the finders run only if one of them shows a step. */
#include "engine/logic/short/basics.h"

#include "engine/logic/sweep.h"

enum {
  LARGEST_SUBSET = 4,
};

/* `options` are the digits of a house's cells, or the places of its digits. Whether those in
 * `chosen`, with others from `next` on, are a subset that removes something. */
static bool grows_into_subset(const guint16 *options, unsigned chosen, unsigned united, int next) {
  if (pm_count_nine(united) > LARGEST_SUBSET)
    return false;
  const bool subset = pm_count_nine(united) <= pm_count_nine(chosen);
  for (int i = subset ? 0 : next; i < PM_DIGITS; i++)
    if (options[i] && !(chosen >> i & 1) &&
        (subset ? (options[i] & united) != 0
                : grows_into_subset(options, chosen | 1U << i, united | options[i], i + 1)))
      return true;
  return false;
}

static bool in_subset(const guint16 *options, int index) {
  return pm_count_nine(options[index]) <= 1 ||
         grows_into_subset(options, 1U << index, options[index], 0);
}

static bool may_lead_on(const PmBoard *board, int cell, int digit) {
  for (int i = 0; i < board->geometry->n_positions[cell]; i++) {
    const PmHouseSlot position = board->geometry->positions[cell][i];
    guint16 digits[PM_DIGITS];
    for (int slot = 0; slot < PM_DIGITS; slot++)
      digits[slot] = board->grid.cells[board->rules->houses[position.house].cells[slot]];
    if (in_subset(digits, __builtin_ctz(position.slot)) ||
        in_subset(board->slots[position.house], digit - 1))
      return true;
    const PmCellSet seeing =
        pm_common_peers(board->rules, pm_board_places(board, position.house, digit));
    if (!pm_cells_empty(pm_cells_and(seeing, board->places[digit])))
      return true;
  }
  return false;
}

bool pm_follow_basics(PmBoard *board, const PmGrid *before, PmTechniqueSet basics) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, before->cells[cell] & ~board->grid.cells[cell])
      if (may_lead_on(board, cell, digit)) {
        pm_sweep(board, basics, PM_NO_CEILING, NULL);
        return true;
      }
  return false;
}
