#include "engine/core/rules.h"

static const struct {
  PmHouseKind kind;
  int count;
  PmVariantFlags needs;
} house_families[] = {
    {PM_HOUSE_ROW, 9, PM_VARIANT_NONE},       {PM_HOUSE_COLUMN, 9, PM_VARIANT_NONE},
    {PM_HOUSE_BOX, 9, PM_VARIANT_NONE},       {PM_HOUSE_DIAGONAL, 2, PM_VARIANT_X},
    {PM_HOUSE_WINDOW, 4, PM_VARIANT_WINDOKU}, {PM_HOUSE_GROUP, 9, PM_VARIANT_DISJOINT},
};

static int house_cell(PmHouseKind kind, int number, int index) {
  switch (kind) {
  case PM_HOUSE_ROW:
    return pm_cell_at(number, index);
  case PM_HOUSE_COLUMN:
    return pm_cell_at(index, number);
  case PM_HOUSE_BOX:
    return pm_cell_at(number / 3 * 3 + index / 3, number % 3 * 3 + index % 3);
  case PM_HOUSE_DIAGONAL:
    return pm_cell_at(index, number == 0 ? index : 8 - index);
  case PM_HOUSE_WINDOW:
    return pm_cell_at(1 + number / 2 * 4 + index / 3, 1 + number % 2 * 4 + index % 3);
  case PM_HOUSE_GROUP:
    return pm_cell_at(index / 3 * 3 + number / 3, index % 3 * 3 + number % 3);
  }
  g_assert_not_reached();
}

static void add_house(PmRules *rules, PmHouseKind kind, int number) {
  PmHouse *house = &rules->houses[rules->n_houses];
  *house = (PmHouse){.kind = kind, .number = number};
  for (int index = 0; index < PM_DIGITS; index++) {
    house->cells[index] = house_cell(kind, number, index);
    pm_cells_add(&house->set, house->cells[index]);
  }
  PM_FOR_EACH_CELL (cell, house->set) {
    rules->houses_of[cell] |= (PmHouseSet)1 << rules->n_houses;
    rules->peers[cell] = pm_cells_or(rules->peers[cell], house->set);
    pm_cells_remove(&rules->peers[cell], cell);
  }
  rules->n_houses++;
}

static void build_rules(PmRules *rules, PmVariants variants) {
  rules->variants = variants;
  for (gsize family = 0; family < G_N_ELEMENTS(house_families); family++) {
    if (house_families[family].needs & ~variants.flags)
      continue;
    for (int number = 0; number < house_families[family].count; number++)
      add_house(rules, house_families[family].kind, number);
  }
}

const PmRules *pm_rules_get(PmVariants variants) {
  static PmRules table[PM_VARIANT_ALL + 1];
  static gsize built;
  if (g_once_init_enter(&built)) {
    for (int each = 0; each <= PM_VARIANT_ALL; each++)
      build_rules(&table[each], pm_variants_of(each));
    g_once_init_leave(&built, 1);
  }
  return &table[variants.flags & PM_VARIANT_ALL];
}

PmCellSet pm_house_places(const PmHouse *house, const PmGrid *grid, int digit) {
  PmCellSet places = {0};
  for (int index = 0; index < PM_DIGITS; index++)
    if (pm_grid_has(grid, house->cells[index], digit))
      pm_cells_add(&places, house->cells[index]);
  return places;
}

void pm_rules_place(const PmRules *rules, PmGrid *grid, int cell, int digit) {
  grid->cells[cell] &= pm_digit_bit(digit);
  PM_FOR_EACH_CELL (peer, rules->peers[cell])
    pm_grid_remove(grid, peer, digit);
}

int pm_rules_min_size(const PmRules *rules, const PmGrid *grid) {
  int smallest = PM_DIGITS;
  for (int cell = 0; cell < PM_CELLS; cell++)
    smallest = MIN(smallest, pm_digits_count(grid->cells[cell]));
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const int size = pm_cells_count(pm_house_places(&rules->houses[house], grid, digit));
      smallest = MIN(smallest, size);
    }
  return smallest;
}

PmCellSet pm_rules_conflicts(const PmRules *rules, const PmValues *values) {
  PmCellSet holding[PM_DIGITS + 1] = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    pm_cells_add(&holding[values->cells[cell]], cell);

  PmCellSet conflicts = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (values->cells[cell] && pm_cells_overlap(rules->peers[cell], holding[values->cells[cell]]))
      pm_cells_add(&conflicts, cell);
  return conflicts;
}

bool pm_rules_is_solution(const PmRules *rules, const PmValues *values) {
  return pm_values_count(values) == PM_CELLS && pm_cells_empty(pm_rules_conflicts(rules, values));
}
