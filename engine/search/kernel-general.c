#include "engine/search/kernel-general.h"

#include <string.h>

#include "engine/search/kernel-lanes.h"

enum {
  HOUSE_LANES = PM_MAX_HOUSE_VECTORS * PM_KERNEL_LANES,
  IMPLIED_WINDOWS = 5,
};

G_STATIC_ASSERT(PM_MAX_HOUSES + IMPLIED_WINDOWS <= HOUSE_LANES);

typedef struct {
  int count;
  guint8 cells[HOUSE_LANES][PM_DIGITS];
} Houses;

/* Three rows hold each digit three times and their two windows hold it twice, so the rest of those
 * rows is a house too. So it is with columns, and with the nine cells that are then left. */
static void add_implied_windows(Houses *houses) {
  static const guint8 lines[3][3] = {{0, 4, 8}, {1, 2, 3}, {5, 6, 7}};
  for (int down = 0; down < 3; down++)
    for (int across = 0; across < (down ? 1 : 3); across++) {
      guint8 *cells = houses->cells[houses->count++];
      for (int place = 0; place < PM_DIGITS; place++)
        cells[place] = pm_cell_at(lines[down][place / 3], lines[across][place % 3]);
    }
}

static Houses list_houses(const PmRules *rules) {
  Houses houses = {rules->n_houses};
  for (int house = 0; house < rules->n_houses; house++)
    memcpy(houses.cells[house], rules->houses[house].cells, PM_DIGITS);
  if (rules->variants.flags & PM_VARIANT_WINDOKU)
    add_implied_windows(&houses);
  return houses;
}

static void list_candidates(PmGeneralSearch *search, const Houses *houses) {
  for (int digit = 0; digit < PM_DIGITS; digit++) {
    for (int cell = 0; cell < PM_CELLS; cell++)
      search->candidates[cell][digit] = (PmGeneralCandidate){cell, digit};
    const int first = pm_general_digit_vector(search->house_vectors, digit) * PM_KERNEL_LANES;
    for (int house = 0; house < houses->count; house++)
      UNROLLED_FOR (place, PM_DIGITS)
        search->candidates[first + house][place] =
            (PmGeneralCandidate){houses->cells[house][place], digit};
  }
}

static void mask_peers(PmGeneralSearch *search, const Houses *houses, int cell, PmCellSet peers) {
  PmGeneralCell *masks = &search->cells[cell];
  for (int house = 0; house < houses->count; house++)
    if (masks->own_places[house]) {
      masks->peer_places[house] = PM_CONSTRAINT_MET;
      for (int place = 0; house >= PM_FIRST_REGION + PM_DIGITS && place < PM_DIGITS; place++)
        pm_cells_add(&peers, houses->cells[house][place]); /* It may be an implied one. */
    }
  pm_cells_remove(&peers, cell);
  PM_FOR_EACH_CELL (peer, peers) {
    masks->peers[peer] = PM_ALL_DIGITS;
    for (int i = 0; i < search->house_vectors; i++)
      ((Lanes *)masks->peer_places)[i] |= ((const Lanes *)search->cells[peer].own_places)[i];
  }
}

static void mask_common_peers(PmGeneralSearch *search, int house, const guint8 *cells) {
  const Lanes rows = {-1, -1, -1, -1, -1, -1, -1, -1, -1};
  for (int third = 0; third < 3; third++) {
    Lanes *common = (Lanes *)search->common_peers[house][third];
    common[0] = rows & PM_ALL_DIGITS;
    for (int places = 1; places < 1 << PM_PLACES_IN_THIRD; places++) {
      const int cell = cells[third * PM_PLACES_IN_THIRD + __builtin_ctz(places)];
      common[places] =
          common[places & (places - 1)] & *(const Lanes *)search->cells[cell].peer_places;
    }
  }
}

void pm_general_search_init(PmGeneralSearch *search, const PmRules *rules) {
  const Houses houses = list_houses(rules);
  search->n_houses = houses.count;
  search->house_vectors = (houses.count + PM_KERNEL_LANES - 1) / PM_KERNEL_LANES;
  list_candidates(search, &houses);
  memset(search->cells, 0, sizeof search->cells);
  for (int house = 0; house < houses.count; house++)
    for (int place = 0; place < PM_DIGITS; place++)
      search->cells[houses.cells[house][place]].own_places[house] = 1 << place;
  for (int cell = 0; cell < PM_CELLS; cell++)
    mask_peers(search, &houses, cell, rules->peers[cell]);
  for (int house = 0; house < houses.count; house++)
    mask_common_peers(search, house, houses.cells[house]);
  search->n_leftovers = pm_find_leftovers(rules, search->leftovers);
}

void pm_general_branch_from_grid(const PmGeneralSearch *search, const PmGrid *grid,
                                 PmGeneralBranch *branch) {
  PmGeneralBoard *board = &branch->board;
  branch->examined = (PmGeneralBoard){0};
  for (gsize i = 0; i < G_N_ELEMENTS(board->at); i++)
    board->at[i] = PM_CONSTRAINT_MET;
  memcpy(board->at, grid->cells, sizeof grid->cells);
  for (int digit = 0; digit < PM_DIGITS; digit++) {
    Lanes *places = (Lanes *)board->at + pm_general_digit_vector(search->house_vectors, digit);
    memset(places, 0, search->n_houses * sizeof(guint16));
    for (int i = 0; i < search->house_vectors; i++) {
      Lanes found = places[i];
      for (int cell = 0; cell < PM_CELLS; cell++)
        found |= ((const Lanes *)search->cells[cell].own_places)[i] &
                 (gint16)(0 - (grid->cells[cell] >> digit & 1));
      places[i] = found;
    }
  }
}

PmGrid pm_general_board_to_grid(const PmGeneralBoard *board) {
  PmGrid grid;
  for (int cell = 0; cell < PM_CELLS; cell++)
    grid.cells[cell] = board->at[cell] & PM_ALL_DIGITS;
  return grid;
}
