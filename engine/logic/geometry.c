#include "engine/logic/geometry.h"

#define COUNTS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2((n) + 1), COUNTS_2((n) + 1), COUNTS_2((n) + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
#define COUNTS_8(n) COUNTS_6(n), COUNTS_6((n) + 1), COUNTS_6((n) + 1), COUNTS_6((n) + 2)

const guint8 pm_bit_counts[PM_ALL_DIGITS + 1] = {COUNTS_8(0), COUNTS_8(1)};

static PmSlots slots_within(const PmHouse *house, PmCellSet cells) {
  PmSlots slots = 0;
  for (int slot = 0; slot < PM_DIGITS; slot++)
    if (pm_cells_has(cells, house->cells[slot]))
      slots |= 1 << slot;
  return slots;
}

static void add_house(PmGeometry *geometry, const PmRules *rules, int index) {
  const PmHouse *house = &rules->houses[index];
  for (int slot = 0; slot < PM_DIGITS; slot++) {
    const int cell = house->cells[slot];
    geometry->seats[cell][geometry->n_seats[cell]++] = (PmSeat){index, 1 << slot};
  }
  for (int other = 0; other < rules->n_houses; other++) {
    const PmSlots here = slots_within(house, rules->houses[other].set);
    if (other == index || pm_count_nine(here) < 2)
      continue;
    g_assert(geometry->n_crossings[index] < PM_MAX_CROSSINGS);
    geometry->crossings[index][geometry->n_crossings[index]++] =
        (PmCrossing){other, here, slots_within(&rules->houses[other], house->set)};
  }
}

const PmGeometry *pm_geometry_get(const PmRules *rules) {
  static PmGeometry table[PM_VARIANT_ALL + 1];
  static gsize built[PM_VARIANT_ALL + 1];
  if (g_once_init_enter(&built[rules->variants])) {
    for (int house = 0; house < rules->n_houses; house++)
      add_house(&table[rules->variants], rules, house);
    g_once_init_leave(&built[rules->variants], 1);
  }
  return &table[rules->variants];
}
