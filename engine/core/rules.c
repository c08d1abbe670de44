#include "engine/core/rules.h"

#include "engine/core/chess.h"

/* The houses of one kind that the rules have, as a bit for each number. */
static unsigned house_numbers(const PmVariants *variants, PmHouseKind kind) {
  unsigned extra = 0;
  switch (kind) {
  case PM_HOUSE_ROW:
  case PM_HOUSE_COLUMN:
  case PM_HOUSE_BOX:
    return PM_ALL_DIGITS;
  case PM_HOUSE_DIAGONAL:
    return pm_variants_diagonals(*variants);
  case PM_HOUSE_WINDOW:
    return variants->flags & PM_VARIANT_WINDOKU ? PM_ALL_DIGITS : 0;
  case PM_HOUSE_GROUP:
    return variants->flags & PM_VARIANT_DISJOINT ? PM_ALL_DIGITS : 0;
  case PM_HOUSE_EXTRA:
    for (int cell = 0; cell < PM_CELLS; cell++)
      extra |= 1U << variants->extra_regions[cell];
    return extra >> 1;
  }
  g_assert_not_reached();
}

/* Rows 2 to 4, rows 6 to 8 and the three other rows each hold every digit three times, and so do
 * such columns. Two of the three lie in drawn windows, so the cells left over hold the third. */
static int window_at(int row, int column) {
  static const int third_of_line[PM_DIGITS] = {2, 0, 0, 0, 2, 1, 1, 1, 2};
  static const int windows[3][3] = {{0, 1, 6}, {2, 3, 7}, {4, 5, 8}};
  return windows[third_of_line[row]][third_of_line[column]];
}

static bool house_has(const PmVariants *variants, PmHouseKind kind, int number, int cell) {
  const int row = pm_cell_row(cell), column = pm_cell_column(cell);
  switch (kind) {
  case PM_HOUSE_ROW:
    return row == number;
  case PM_HOUSE_COLUMN:
    return column == number;
  case PM_HOUSE_BOX:
    return number == (variants->regions[cell] ? variants->regions[cell] - 1 : pm_cell_box(cell));
  case PM_HOUSE_DIAGONAL:
    return column == (number == 0 ? row : 8 - row);
  case PM_HOUSE_WINDOW:
    return window_at(row, column) == number;
  case PM_HOUSE_GROUP:
    return row % 3 * 3 + column % 3 == number;
  case PM_HOUSE_EXTRA:
    return variants->extra_regions[cell] == number + 1;
  }
  g_assert_not_reached();
}

static void add_house(PmRules *rules, PmHouseKind kind, int number) {
  PmHouse *house = &rules->houses[rules->n_houses];
  *house = (PmHouse){.kind = kind, .number = number};
  for (int cell = 0, size = 0; cell < PM_CELLS; cell++)
    if (house_has(&rules->variants, kind, number, cell)) {
      house->cells[size++] = cell;
      pm_cells_add(&house->set, cell);
    }
  PM_FOR_EACH_CELL (cell, house->set) {
    rules->houses_of[cell] |= (PmHouseSet)1 << rules->n_houses;
    const PmCellSet others = pm_cells_minus(house->set, pm_cells_of(cell));
    rules->peers[cell] = pm_cells_or(rules->peers[cell], others);
    if (!pm_house_is_implied(house))
      rules->stated_peers[cell] = pm_cells_or(rules->stated_peers[cell], others);
  }
  rules->n_houses++;
}

static void add_loose_peers(PmRules *rules, int cell) {
  const PmCellSet reached = pm_chess_reach(rules->variants.chess_moves, cell);
  rules->loose_peers[cell] = pm_cells_minus(reached, rules->peers[cell]);
  rules->peers[cell] = pm_cells_or(rules->peers[cell], reached);
  rules->stated_peers[cell] = pm_cells_or(rules->stated_peers[cell], reached);
}

void pm_rules_init(PmRules *rules, PmVariants variants) {
  g_assert(pm_variants_are_valid(variants));
  *rules = (PmRules){.variants = variants};
  for (PmHouseKind kind = PM_HOUSE_ROW; kind <= PM_HOUSE_EXTRA; kind++)
    PM_FOR_EACH_BIT (number, house_numbers(&variants, kind))
      add_house(rules, kind, number);
  for (int cell = 0; variants.chess_moves && cell < PM_CELLS; cell++)
    add_loose_peers(rules, cell);
}

static PmRules *new_rules(PmVariants variants) {
  PmRules *rules = g_new(PmRules, 1);
  pm_rules_init(rules, variants);
  return rules;
}

static bool have_map(PmVariants variants) {
  return pm_variants_have_regions(variants) || pm_variants_have_extra_regions(variants);
}

/* These are few and asked for in inner loops, so they are found without a lock. */
static const PmRules *rules_without_map(PmVariants variants) {
  static PmRules *table[PM_BOTH_DIAGONALS][PM_ALL_CHESS_MOVES + 1][PM_VARIANT_ALL + 1];
  variants.flags &= PM_VARIANT_ALL;
  variants.chess_moves &= PM_ALL_CHESS_MOVES;
  PmRules **slot =
      &table[variants.lone_diagonal % PM_BOTH_DIAGONALS][variants.chess_moves][variants.flags];
  if (g_once_init_enter(slot))
    g_once_init_leave(slot, new_rules(variants));
  return *slot;
}

const PmRules *pm_rules_get(PmVariants variants) {
  if (!have_map(variants))
    return rules_without_map(variants);

  static GMutex mutex;
  static GHashTable *by_variants;
  g_mutex_lock(&mutex);
  if (!by_variants)
    by_variants = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  g_autoptr(GBytes) key = g_bytes_new(&variants, sizeof variants);
  PmRules *rules = g_hash_table_lookup(by_variants, key);
  if (!rules) {
    rules = new_rules(variants);
    g_hash_table_insert(by_variants, g_bytes_ref(key), rules);
  }
  g_mutex_unlock(&mutex);
  return rules;
}

const PmRules *pm_rules_peek(PmVariants variants, PmRules *storage) {
  if (!have_map(variants))
    return rules_without_map(variants);
  pm_rules_init(storage, variants);
  return storage;
}

bool pm_rules_have_loose_peers(const PmRules *rules) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_cells_empty(rules->loose_peers[cell]))
      return true;
  return false;
}

PmCellSet pm_house_places(const PmHouse *house, const PmGrid *grid, int digit) {
  PmCellSet places = {0};
  for (int index = 0; index < PM_DIGITS; index++)
    if (pm_grid_has(grid, house->cells[index], digit))
      pm_cells_add(&places, house->cells[index]);
  return places;
}

static void place(PmGrid *grid, int cell, int digit, PmCellSet peers) {
  grid->cells[cell] &= pm_digit_bit(digit);
  PM_FOR_EACH_CELL (peer, peers)
    pm_grid_remove(grid, peer, digit);
}

void pm_rules_place(const PmRules *rules, PmGrid *grid, int cell, int digit) {
  place(grid, cell, digit, rules->peers[cell]);
}

void pm_rules_place_as_stated(const PmRules *rules, PmGrid *grid, int cell, int digit) {
  place(grid, cell, digit, rules->stated_peers[cell]);
}

int pm_rules_min_size(const PmRules *rules, const PmGrid *grid) {
  int smallest = PM_DIGITS;
  for (int cell = 0; cell < PM_CELLS; cell++)
    smallest = MIN(smallest, pm_digits_count(grid->cells[cell]));
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS && !pm_house_is_implied(&rules->houses[house]);
         digit++) {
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
