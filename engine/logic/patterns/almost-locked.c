#include "engine/logic/patterns/almost-locked.h"

#include "engine/logic/patterns/house-subsets.h"

/* A set before the work of describing it. */
typedef struct {
  guint8 house;
  PmSlots slots;
  PmDigits digits;
} Sighting;

static bool in_earlier_house(const PmBoard *board, int house, PmSlots slots) {
  if (pm_count_nine(slots) == 1)
    return board->geometry->seats[board->rules->houses[house].cells[__builtin_ctz(slots)]][0]
               .house < house;
  for (int i = 0; i < board->geometry->n_crossings[house]; i++) {
    const PmCrossing *crossing = &board->geometry->crossings[house][i];
    if (crossing->other < house && !(slots & ~crossing->here))
      return true;
  }
  return false;
}

static void describe(PmAls *als, const PmBoard *board, Sighting sighting) {
  const PmHouse *house = &board->rules->houses[sighting.house];
  *als = (PmAls){
      .size = pm_count_nine(sighting.slots), .house = sighting.house, .digits = sighting.digits};
  als->cells = pm_slots_cells(house, sighting.slots);
  PM_FOR_EACH_DIGIT (digit, sighting.digits) {
    PmCellSet seen = board->places[digit];
    for (unsigned rest = board->slots[sighting.house][digit - 1] & sighting.slots; rest;
         rest &= rest - 1)
      seen = pm_cells_and(seen, board->rules->peers[house->cells[__builtin_ctz(rest)]]);
    als->seen[digit] = seen;
    if (!pm_cells_empty(seen))
      als->exposed |= pm_digit_bit(digit);
  }
}

GArray *pm_als_gather(const PmBoard *board, int smallest, int largest) {
  g_autoptr(GArray) sightings = g_array_sized_new(FALSE, FALSE, sizeof(Sighting), 256);
  guint next_of_size[PM_LARGEST_ALS + 2] = {0};
  for (int house = 0; house < board->rules->n_houses; house++) {
    PmHouseSubsets subsets;
    pm_house_subsets_init(&subsets, board, house, (PmCellSet){0});
    for (int i = 1; i < subsets.count; i++) {
      const int size = pm_count_nine(subsets.slots[i]);
      if (pm_count_nine(subsets.digits[i]) != size + 1 || size < smallest || size > largest ||
          in_earlier_house(board, house, subsets.slots[i]))
        continue;
      const Sighting sighting = {house, subsets.slots[i], subsets.digits[i]};
      g_array_append_val(sightings, sighting);
      next_of_size[size + 1]++;
    }
  }

  /* A counting sort by size. */
  for (int size = 1; size <= PM_LARGEST_ALS; size++)
    next_of_size[size] += next_of_size[size - 1];
  GArray *sets = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(PmAls)), sightings->len);
  for (guint i = 0; i < sightings->len; i++) {
    const Sighting sighting = g_array_index(sightings, Sighting, i);
    describe(&g_array_index(sets, PmAls, next_of_size[pm_count_nine(sighting.slots)]++), board,
             sighting);
  }
  return sets;
}

void pm_als_mark(PmStep *step, PmRole role, const PmBoard *board, const PmAls *als,
                 PmDigits links) {
  pm_step_mark(step, role, &board->grid, als->cells, PM_ALL_DIGITS);
  pm_step_mark(step, PM_ROLE_KEY, &board->grid, als->cells, links);
  if (als->size > 1)
    step->houses[role] |= pm_house_bit(als->house);
}

void pm_als_remove(PmStep *step, const PmAls *a, const PmAls *b, PmDigits digits) {
  PM_FOR_EACH_DIGIT (digit, digits) {
    const PmCellSet victims = pm_cells_and(a->seen[digit], b->seen[digit]);
    PM_FOR_EACH_CELL (cell, victims)
      pm_grid_add(&step->candidates[PM_ROLE_REMOVE], cell, digit);
  }
}
