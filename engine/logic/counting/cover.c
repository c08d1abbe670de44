#include "engine/logic/counting/cover.h"

/* Some house must hold the first cell. One that has failed at that is of no use later either. */
static bool cover_with(const PmRules *rules, PmCellSet cells, PmHouseSet allowed, int count,
                       PmHouseSet *cover) {
  if (pm_cells_empty(cells))
    return true;
  PM_FOR_EACH_BIT (house, count ? rules->houses_of[pm_cells_first(cells)] & allowed : 0) {
    if (cover_with(rules, pm_cells_minus(cells, rules->houses[house].set), allowed, count - 1,
                   cover)) {
      *cover |= pm_house_bit(house);
      return true;
    }
    allowed &= ~pm_house_bit(house);
  }
  return false;
}

int pm_cover_cells(const PmRules *rules, PmCellSet cells, PmHouseSet allowed, int most,
                   PmHouseSet *cover) {
  *cover = 0;
  int count = 0;
  while (count <= most && !cover_with(rules, cells, allowed, count, cover))
    count++;
  return count;
}

bool pm_cover_digits(const PmBoard *board, PmCellSet cells, PmHouseSet allowed, PmPrices *prices) {
  PmHouseSet covers[PM_DIGITS];
  int left = pm_cells_count(cells);
  for (int i = 0; i < PM_DIGITS && left >= 0; i++)
    left -= pm_cover_cells(board->rules, pm_cells_and(cells, board->places[i + 1]), allowed, left,
                           &covers[i]);
  if (left != 0)
    return false;
  *prices = (PmPrices){0};
  for (int i = 0; i < PM_DIGITS; i++)
    PM_FOR_EACH_BIT (house, covers[i])
      prices->houses[house][i] = 1;
  return true;
}
