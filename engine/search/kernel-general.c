#include "engine/search/kernel-general.h"

#include <string.h>

#include "engine/search/kernel-lanes.h"

G_STATIC_ASSERT(PM_MAX_HOUSES <= PM_MAX_HOUSE_VECTORS * PM_KERNEL_LANES);

static void list_candidates(PmGeneralSearch *search, const PmRules *rules) {
  for (int digit = 0; digit < PM_DIGITS; digit++) {
    for (int cell = 0; cell < PM_CELLS; cell++)
      search->candidates[cell][digit] = (PmGeneralCandidate){cell, digit};
    const int first = pm_general_digit_vector(search->house_vectors, digit) * PM_KERNEL_LANES;
    for (int house = 0; house < rules->n_houses; house++)
      UNROLLED_FOR (place, PM_DIGITS)
        search->candidates[first + house][place] =
            (PmGeneralCandidate){rules->houses[house].cells[place], digit};
  }
}

static void mask_peers(PmGeneralSearch *search, const PmRules *rules, int cell) {
  PmGeneralCell *masks = &search->cells[cell];
  PM_FOR_EACH_BIT (house, rules->houses_of[cell])
    masks->peer_places[house] = PM_CONSTRAINT_MET;
  PM_FOR_EACH_CELL (peer, rules->peers[cell]) {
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
  search->n_houses = rules->n_houses;
  search->house_vectors = (rules->n_houses + PM_KERNEL_LANES - 1) / PM_KERNEL_LANES;
  list_candidates(search, rules);
  memset(search->cells, 0, sizeof search->cells);
  for (int house = 0; house < rules->n_houses; house++)
    for (int place = 0; place < PM_DIGITS; place++)
      search->cells[rules->houses[house].cells[place]].own_places[house] = 1 << place;
  for (int cell = 0; cell < PM_CELLS; cell++)
    mask_peers(search, rules, cell);
  for (int house = 0; house < rules->n_houses; house++)
    mask_common_peers(search, house, rules->houses[house].cells);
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
