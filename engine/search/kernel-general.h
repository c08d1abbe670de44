/* What the kernel needs to search under any rules. Its board has a number for each constraint: the
 * digits of a cell, or the places of a digit in a house. The rules are tables of masks over it. */
#pragma once

#include "engine/search/leftovers.h"

enum {
  PM_KERNEL_LANES = 16,
  PM_CELL_VECTORS = 6,
  PM_MAX_HOUSE_VECTORS = 4,
  PM_MAX_BOARD_VECTORS = 44, /* With one for each digit and vector of houses, in whole fours. */

  PM_PLACES_IN_THIRD = 3,

  /* Marks a constraint that a placed candidate meets, and a lane that is no constraint. It has two
   * bits, so that such a lane never looks like a single. */
  PM_CONSTRAINT_MET = 3 << 13,
};

/* The cells in reading order; then, from a new vector for each digit, its houses. */
typedef struct {
  _Alignas(32) guint16 at[PM_MAX_BOARD_VECTORS * PM_KERNEL_LANES];
} PmGeneralBoard;

typedef struct {
  PmGeneralBoard board;
  PmGeneralBoard examined; /* The houses as they were when their common peers were last removed. */
} PmGeneralBranch;

/* A set of cells, as the lanes of the rows are on a board. */
typedef struct {
  _Alignas(32) guint16 at[PM_KERNEL_LANES];
} PmGeneralRows;

typedef struct {
  guint8 cell;
  guint8 digit; /* From 0. */
} PmGeneralCandidate;

typedef struct {
  /* All bits in the lanes of the cell's peers. */
  _Alignas(32) guint16 peers[PM_CELL_VECTORS * PM_KERNEL_LANES];

  /* For each house, the place of the cell itself, and the places of its peers. The latter is also
   * marked as met in the cell's own houses. */
  guint16 own_places[PM_MAX_HOUSE_VECTORS * PM_KERNEL_LANES];
  guint16 peer_places[PM_MAX_HOUSE_VECTORS * PM_KERNEL_LANES];
} PmGeneralCell;

typedef struct {
  int n_houses, house_vectors;
  PmGeneralCell cells[PM_CELLS];
  PmGeneralCandidate candidates[PM_MAX_BOARD_VECTORS * PM_KERNEL_LANES][PM_DIGITS]; /* By bit. */

  /* For each third of a house, and each set of its places, the cells that see all of those. */
  PmGeneralRows common_peers[PM_MAX_HOUSE_VECTORS * PM_KERNEL_LANES][3][1 << PM_PLACES_IN_THIRD];

  int n_leftovers;
  PmLeftover leftovers[PM_MAX_LEFTOVERS];

  PmGeneralBoard weights;
  PmGeneralBranch pending[PM_CELLS + 1]; /* As in PmKernel. */
} PmGeneralSearch;

/* The first vector of a digit's houses. The digit is from 0. */
static inline int pm_general_digit_vector(int house_vectors, int digit) {
  return PM_CELL_VECTORS + digit * house_vectors;
}

static inline int pm_general_board_vectors(int house_vectors) {
  return (pm_general_digit_vector(house_vectors, PM_DIGITS) + 3) / 4 * 4;
}

/* Fills the tables, and leaves the weights and the pending boards alone. */
void pm_general_search_init(PmGeneralSearch *search, const PmRules *rules);

void pm_general_branch_from_grid(const PmGeneralSearch *search, const PmGrid *grid,
                                 PmGeneralBranch *branch);
PmGrid pm_general_board_to_grid(const PmGeneralBoard *board);
