#include "engine/search/kernel.h"

#include "engine/search/kernel-search.h"

enum {
  NODES_IN_SLICE = 4096,
};

/* Where a cell lies in a PmKernelBoard. */
#define POSITION(row, column) ((row) % 3 * 3 + (column) % 3)
#define LANE(row, column) ((row) / 3 * 4 + (column) / 3)

PmKernelStop pm_kernel_run_portable(PmKernel *kernel, int *budget) {
  return run_slice(kernel, budget);
}

void pm_kernel_init(PmKernel *kernel) {
  const PmKernelRun avx2 = pm_kernel_find_avx2();
  kernel->run = avx2 ? avx2 : pm_kernel_run_portable;
  kernel->n_pending = 0;
  kernel->preferred = (PmKernelBoard){0};
  reset_weights(kernel);
}

void pm_kernel_start(PmKernel *kernel, const PmGrid *grid) {
  kernel->pending[0] = pm_kernel_board_from_grid(grid);
  kernel->n_pending = 1;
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

bool pm_kernel_count_slice(PmKernel *kernel, guint64 cap, PmTally *tally) {
  int budget = NODES_IN_SLICE;
  while (kernel->run(kernel, &budget) == PM_KERNEL_SOLUTION) {
    if (tally->count < G_N_ELEMENTS(tally->solutions))
      tally->solutions[tally->count] = latest_solution(kernel);
    if (++tally->count == cap)
      return false;
  }
  return kernel->n_pending > 0;
}
