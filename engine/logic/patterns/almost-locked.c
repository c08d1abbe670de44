#include "engine/logic/patterns/almost-locked.h"

#include "engine/logic/patterns/house-subsets.h"

/* A set before the work of describing it. */
typedef struct {
  guint8 house;
  PmSlots slots;
  PmDigits digits;
} BareSet;

typedef struct {
  PmCellSet cells;
  PmDigits digits;
  int smallest;
  int largest;
  PmCellSet too_large; /* The cells with more digits than the largest set has. */
} Wanted;

static bool in_earlier_house(const PmBoard *board, int house, PmSlots slots) {
  if (pm_count_nine(slots) == 1)
    return board->geometry->positions[board->rules->houses[house].cells[__builtin_ctz(slots)]][0]
               .house < house;
  for (int i = 0; i < board->geometry->n_crossings[house]; i++) {
    const PmCrossing *crossing = &board->geometry->crossings[house][i];
    if (crossing->other < house && !(slots & ~crossing->here))
      return true;
  }
  return false;
}

static void describe(PmAls *als, const PmBoard *board, BareSet bare) {
  const PmHouse *house = &board->rules->houses[bare.house];
  *als = (PmAls){.size = pm_count_nine(bare.slots), .house = bare.house, .digits = bare.digits};
  als->cells = pm_slots_cells(house, bare.slots);
  PM_FOR_EACH_DIGIT (digit, bare.digits) {
    PmCellSet seen = board->places[digit];
    for (unsigned rest = board->slots[bare.house][digit - 1] & bare.slots; rest; rest &= rest - 1)
      seen = pm_cells_and(seen, board->rules->peers[house->cells[__builtin_ctz(rest)]]);
    als->seen[digit] = seen;
    if (!pm_cells_empty(seen))
      als->exposed |= pm_digit_bit(digit);
  }
}

/* A cell's first house is its row. */
PmAls pm_als_of_cell(const PmBoard *board, int cell) {
  const PmHouseSlot position = board->geometry->positions[cell][0];
  PmAls als;
  describe(&als, board, (BareSet){position.house, position.slot, board->grid.cells[cell]});
  return als;
}

GArray *pm_als_gather(const PmBoard *board, int smallest, int largest) {
  return pm_als_gather_near(board, pm_cells_all(), 0, smallest, largest);
}

static void add_sets_of_house(const PmBoard *board, int house, const Wanted *wanted, GArray *sets) {
  PmSlots near = 0;
  PmDigits digits = 0;
  for (int slot = 0; slot < PM_DIGITS; slot++) {
    const int cell = board->rules->houses[house].cells[slot];
    near |= pm_cells_has(wanted->cells, cell) << slot;
    digits |= board->grid.cells[cell];
  }
  if (pm_count_nine(digits) <= wanted->smallest ||
      (!near && pm_count_nine(digits & wanted->digits) < 2))
    return;
  PmHouseSubsets subsets;
  pm_house_subsets_init(&subsets, board, house, wanted->too_large);
  /* With no `if`, which the processor could not predict. */
  guint16 found[G_N_ELEMENTS(subsets.slots)];
  int count = 0;
  for (int i = 1; i < subsets.count; i++) {
    const int size = pm_count_nine(subsets.slots[i]);
    found[count] = i;
    count += (pm_count_nine(subsets.digits[i]) == size + 1) & (size >= wanted->smallest) &
             (size <= wanted->largest);
  }
  for (int i = 0; i < count; i++) {
    const BareSet bare = {house, subsets.slots[found[i]], subsets.digits[found[i]]};
    if (((bare.slots & near) || pm_count_nine(bare.digits & wanted->digits) >= 2) &&
        !in_earlier_house(board, house, bare.slots))
      g_array_append_val(sets, bare);
  }
}

GArray *pm_als_gather_near(const PmBoard *board, PmCellSet cells, PmDigits digits, int smallest,
                           int largest) {
  Wanted wanted = {cells, digits, smallest, largest};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_count_nine(board->grid.cells[cell]) > largest + 1)
      pm_cells_add(&wanted.too_large, cell);
  g_autoptr(GArray) bare_sets = g_array_sized_new(FALSE, FALSE, sizeof(BareSet), 256);
  for (int house = 0; house < board->rules->n_houses; house++)
    if (digits || pm_cells_overlap(cells, board->rules->houses[house].set))
      add_sets_of_house(board, house, &wanted, bare_sets);

  /* A counting sort by size. */
  guint next_of_size[PM_LARGEST_ALS + 2] = {0};
  for (guint i = 0; i < bare_sets->len; i++)
    next_of_size[pm_count_nine(g_array_index(bare_sets, BareSet, i).slots) + 1]++;
  for (int size = 1; size <= PM_LARGEST_ALS; size++)
    next_of_size[size] += next_of_size[size - 1];
  GArray *sets = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(PmAls)), bare_sets->len);
  for (guint i = 0; i < bare_sets->len; i++) {
    const BareSet bare = g_array_index(bare_sets, BareSet, i);
    describe(&g_array_index(sets, PmAls, next_of_size[pm_count_nine(bare.slots)]++), board, bare);
  }
  return sets;
}

void pm_als_mark(PmStep *step, PmRole role, const PmBoard *board, const PmAls *als,
                 PmDigits links) {
  pm_step_mark(step, role, &board->grid, als->cells, PM_ALL_DIGITS);
  pm_step_mark(step, PM_ROLE_KEY, &board->grid, als->cells, links);
}

void pm_als_name_link(PmStep *step, guint link, const PmAls *als) {
  const PmBranch *branch = &g_array_index(step->branches, PmBranch, step->branches->len - 1);
  PmLink *named = &g_array_index(branch->links, PmLink, link);
  named->set.cells = als->cells;
  named->set.digits = als->digits;
  named->set.house = als->house;
}

void pm_als_remove(PmStep *step, const PmAls *a, const PmAls *b, PmDigits digits) {
  PM_FOR_EACH_DIGIT (digit, digits) {
    const PmCellSet removals = pm_cells_and(a->seen[digit], b->seen[digit]);
    PM_FOR_EACH_CELL (cell, removals)
      pm_grid_add(&step->candidates[PM_ROLE_REMOVE], cell, digit);
  }
}
