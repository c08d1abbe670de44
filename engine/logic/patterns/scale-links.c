/* In a line or a diagonal, each end lies in one box. In any other house each lies in one row or
 * column, and where the house is three by three, the two usually form a cross. The scale gives the
 * centre of that cross to the longer arm, whether or not the digit can go there. In a window or a
 * group it looks for the centre in only one line of the three. */
#include "engine/logic/patterns/scale-links.h"

enum {
  FIRST_ROW_OF_SLOTS = 0007,
  FIRST_COLUMN_OF_SLOTS = 0111,
};

static bool ends_lie_in(const PmRules *rules, const PmHouse *house, const PmSlots ends[2],
                        PmHouseSet houses) {
  return (pm_common_houses(rules, pm_slots_cells(house, ends[0])) & houses) &&
         (pm_common_houses(rules, pm_slots_cells(house, ends[1])) & houses);
}

/* The two hidden windows that lie along rows count as turned on their side. */
static bool is_turned(const PmHouse *house) {
  return pm_house_is_implied(house) && pm_cell_row(house->cells[0]) != 0;
}

static PmSlots possible_centres(const PmHouse *house) {
  if (house->kind == PM_HOUSE_BOX)
    return PM_ALL_DIGITS;
  return is_turned(house) ? FIRST_COLUMN_OF_SLOTS : FIRST_ROW_OF_SLOTS;
}

static bool suits_cross(const PmHouse *house, PmSlots ends[2]) {
  const PmSlots places = ends[0] | ends[1];
  PM_FOR_EACH_BIT (slot, possible_centres(house)) {
    const PmSlots centre = 1U << slot;
    const PmSlots arms[2] = {places & ~centre & FIRST_ROW_OF_SLOTS << slot / 3 * 3,
                             places & ~centre & FIRST_COLUMN_OF_SLOTS << slot % 3};
    if (places & ~(arms[0] | arms[1] | centre))
      continue;
    const int first = is_turned(house);
    const PmSlots lone = pm_count_nine(arms[first]) == 1 ? arms[first] : arms[!first];
    if (pm_count_nine(lone) != 1)
      return arms[0] && arms[1];
    if (!arms[0] || !arms[1] || (ends[0] != lone && ends[1] != lone))
      return false;
    ends[ends[0] == lone] |= centre;
    return true;
  }
  return house->kind == PM_HOUSE_BOX;
}

bool pm_scale_has_link(const PmRules *rules, int index, PmSlots ends[2]) {
  const PmHouse *house = &rules->houses[index];
  if (pm_count_nine(ends[0] | ends[1]) == 2)
    return true;
  if (index < PM_FIRST_REGION || house->kind == PM_HOUSE_DIAGONAL)
    return ends_lie_in(rules, house, ends, PM_ALL_REGIONS);
  const bool irregular = house->kind == PM_HOUSE_EXTRA ||
                         (house->kind == PM_HOUSE_BOX && pm_variants_have_regions(rules->variants));
  return ends_lie_in(rules, house, ends, PM_ALL_LINES) && (irregular || suits_cross(house, ends));
}
