#include "engine/search/kernel.h"

#include <string.h>

#include "engine/search/kernel-search.h"
#include "engine/search/relax.h"

enum {
  NODES_IN_SLICE = 4096,

  /* The relaxation gets a small share of the time, and none of a short search's. */
  SLICES_BEFORE_RELAXING = 4,
  MOST_SLICES_BETWEEN_RELAXING = 128,
  ROUNDS_FOR_EACH_SLICE = 16,
};

/* Where a cell lies in a PmKernelBoard. */
#define POSITION(row, column) ((row) % 3 * 3 + (column) % 3)
#define LANE(row, column) ((row) / 3 * 4 + (column) / 3)

bool pm_kernel_supports(const PmRules *rules) {
  return pm_variants_are_standard(rules->variants);
}

PmKernelStop pm_kernel_run_portable(PmKernel *kernel, int *budget) {
  return run_slice(kernel, budget);
}

void pm_kernel_init(PmKernel *kernel) {
  const PmKernelRun avx2 = pm_kernel_find_avx2();
  kernel->run = avx2 ? avx2 : pm_kernel_run_portable;
  kernel->n_pending = 0;
  kernel->prefers_latest = false;
  kernel->preferred = (PmKernelBoard){0};
  reset_weights(kernel);
}

void pm_kernel_start(PmKernel *kernel, const PmGrid *grid) {
  kernel->pending[0] = pm_kernel_board_from_grid(grid);
  kernel->n_pending = 1;
  kernel->n_slices = 0;
  kernel->nodes_left = G_MAXINT64;
}

void pm_kernel_hand_over(PmKernel *kernel, PmKernel *other) {
  *other = *kernel;
  other->n_pending = 1;
  memmove(&kernel->pending[0], &kernel->pending[1], --kernel->n_pending * sizeof(PmKernelBoard));
}

PmKernelBoard pm_kernel_board_from_grid(const PmGrid *grid) {
  PmKernelBoard board = {0};
  UNROLLED_FOR (row, PM_DIGITS)
    UNROLLED_FOR (column, PM_DIGITS)
      board.at[POSITION(row, column)][LANE(row, column)] = grid->cells[pm_cell_at(row, column)];
  return board;
}

PmGrid pm_kernel_board_to_grid(const PmKernelBoard *board) {
  PmGrid grid;
  UNROLLED_FOR (row, PM_DIGITS)
    UNROLLED_FOR (column, PM_DIGITS)
      grid.cells[pm_cell_at(row, column)] = board->at[POSITION(row, column)][LANE(row, column)];
  return grid;
}

static PmValues latest_solution(const PmKernel *kernel) {
  const PmGrid grid = pm_kernel_board_to_grid(&kernel->solution);
  PmValues values;
  for (int cell = 0; cell < PM_CELLS; cell++)
    values.cells[cell] = pm_digits_first(grid.cells[cell]);
  return values;
}

/* What is in no solution of all the branches together is in no solution of any. */
static void relax_pending(PmKernel *kernel, int rounds) {
  PmGrid all = {0};
  for (int i = 0; i < kernel->n_pending; i++) {
    const PmGrid grid = pm_kernel_board_to_grid(&kernel->pending[i]);
    all = pm_grid_union(&all, &grid);
  }
  pm_relax(pm_rules_get(PM_STANDARD_RULES), &all, rounds);
  for (int i = 0; i < kernel->n_pending; i++) {
    const PmGrid grid = pm_kernel_board_to_grid(&kernel->pending[i]);
    const PmGrid kept = pm_grid_intersection(&grid, &all);
    kernel->pending[i] = pm_kernel_board_from_grid(&kept);
  }
}

/* Each time the search has doubled in length, and later at a steady pace. */
static void relax_if_due(PmKernel *kernel) {
  const guint64 done = kernel->n_slices++;
  if (done >= SLICES_BEFORE_RELAXING &&
      ((done & (done - 1)) == 0 || done % MOST_SLICES_BETWEEN_RELAXING == 0))
    relax_pending(kernel, ROUNDS_FOR_EACH_SLICE * (int)MIN(done, MOST_SLICES_BETWEEN_RELAXING));
}

bool pm_kernel_count_slice(PmKernel *kernel, guint64 cap, PmTally *tally) {
  relax_if_due(kernel);
  int budget = (int)MIN(kernel->nodes_left, NODES_IN_SLICE);
  kernel->nodes_left -= budget;
  while (kernel->run(kernel, &budget) == PM_KERNEL_SOLUTION) {
    if (kernel->prefers_latest)
      kernel->preferred = kernel->solution;
    if (tally->count < G_N_ELEMENTS(tally->solutions))
      tally->solutions[tally->count] = latest_solution(kernel);
    if (++tally->count == cap)
      return false;
  }
  return kernel->n_pending > 0;
}
