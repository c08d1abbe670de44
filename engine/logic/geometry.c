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

static void classify_slots(guint8 *slot_kinds, const PmCrossing *crossings, int n_crossings) {
  PmSlots nodes[PM_ALL_DIGITS];
  int n_nodes = 0;
  for (unsigned slots = 1; slots <= PM_ALL_DIGITS; slots++) {
    bool node = pm_count_nine(slots) == 1;
    for (int i = 0; i < n_crossings; i++)
      node |= !(slots & ~crossings[i].here);
    if (node)
      nodes[n_nodes++] = slots;
  }
  for (int i = 0; i < n_nodes; i++)
    for (int j = 0; j < i; j++)
      slot_kinds[nodes[i] | nodes[j]] = PM_SLOTS_TWO_NODES;
  for (int i = 0; i < n_nodes; i++)
    slot_kinds[nodes[i]] = PM_SLOTS_ONE_NODE;
}

static void add_house(PmGeometry *geometry, const PmRules *rules, int index) {
  const PmHouse *house = &rules->houses[index];
  for (int slot = 0; slot < PM_DIGITS; slot++) {
    const int cell = house->cells[slot];
    geometry->positions[cell][geometry->n_positions[cell]++] = (PmHouseSlot){index, 1 << slot};
  }
  for (int other = 0; other < rules->n_houses; other++) {
    const PmSlots here = slots_within(house, rules->houses[other].set);
    if (other == index || pm_count_nine(here) < 2)
      continue;
    g_assert(geometry->n_crossings[index] < PM_MAX_CROSSINGS);
    geometry->crossings[index][geometry->n_crossings[index]++] =
        (PmCrossing){other, here, slots_within(&rules->houses[other], house->set)};
  }
  classify_slots(geometry->slot_kinds[index], geometry->crossings[index],
                 geometry->n_crossings[index]);
}

const PmGeometry *pm_geometry_get(const PmRules *rules) {
  static PmGeometry table[PM_VARIANT_ALL + 1];
  static gsize built[PM_VARIANT_ALL + 1];
  if (g_once_init_enter(&built[rules->variants.flags])) {
    for (int house = 0; house < rules->n_houses; house++)
      add_house(&table[rules->variants.flags], rules, house);
    g_once_init_leave(&built[rules->variants.flags], 1);
  }
  return &table[rules->variants.flags];
}
