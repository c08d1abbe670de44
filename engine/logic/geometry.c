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

static void classify_slots(guint8 *packed, const PmCrossing *crossings, int n_crossings) {
  guint8 slot_kinds[PM_ALL_DIGITS + 1] = {0};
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
  for (unsigned slots = 0; slots <= PM_ALL_DIGITS; slots++)
    packed[slots / 4] |= slot_kinds[slots] << (slots % 4 * 2);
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
    geometry->largest_crossing = MAX(geometry->largest_crossing, pm_count_nine(here));
    geometry->crossings[index][geometry->n_crossings[index]++] =
        (PmCrossing){other, here, slots_within(&rules->houses[other], house->set)};
  }
  classify_slots(geometry->slot_kinds[index], geometry->crossings[index],
                 geometry->n_crossings[index]);
}

static int lines_seen(const PmRules *rules, int cell) {
  unsigned rows = 0;
  unsigned columns = 0;
  PM_FOR_EACH_CELL (peer, rules->peers[cell])
    if (pm_cell_row(peer) != pm_cell_row(cell) && pm_cell_column(peer) != pm_cell_column(cell)) {
      rows |= 1U << pm_cell_row(peer);
      columns |= 1U << pm_cell_column(peer);
    }
  return MAX(pm_count_nine(rows), pm_count_nine(columns));
}

static PmGeometry *new_geometry(const PmRules *rules) {
  PmGeometry *geometry = g_new0(PmGeometry, 1);
  for (int house = 0; house < rules->n_houses; house++)
    add_house(geometry, rules, house);
  for (int cell = 0; cell < PM_CELLS; cell++)
    geometry->most_lines_seen = MAX(geometry->most_lines_seen, lines_seen(rules, cell));
  geometry->has_loose_peers = pm_rules_have_loose_peers(rules);
  geometry->is_variant = !pm_variants_are_standard(rules->variants);
  return geometry;
}

static const PmGeometry *shared_geometry(const PmRules *rules) {
  static GMutex mutex;
  static GHashTable *by_variants;
  g_mutex_lock(&mutex);
  if (!by_variants)
    by_variants = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  g_autoptr(GBytes) key = g_bytes_new(&rules->variants, sizeof rules->variants);
  PmGeometry *geometry = g_hash_table_lookup(by_variants, key);
  if (!geometry) {
    geometry = new_geometry(rules);
    g_hash_table_insert(by_variants, g_bytes_ref(key), geometry);
  }
  g_mutex_unlock(&mutex);
  return geometry;
}

/* Keyed by value, since rules on the stack reuse addresses. Generators set up board after board
 * under the same rules, so each thread keeps its last answer and seldom takes the lock. */
const PmGeometry *pm_geometry_get(const PmRules *rules) {
  static _Thread_local const PmGeometry *last;
  static _Thread_local PmVariants last_variants;
  if (!last || !pm_variants_equal(last_variants, rules->variants)) {
    last = shared_geometry(rules);
    last_variants = rules->variants;
  }
  return last;
}
