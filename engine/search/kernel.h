/* A search that works on the whole board at once with vector instructions: on a board of its own
 * for the standard rules, X, Windoku and disjoint groups, and on that of kernel-general.h for any
 * others. It runs in slices, so that limits, counting and threads are the caller's business. */
#pragma once

#include "engine/search/kernel-general.h"
#include "engine/search/tally.h"

enum {
  PM_KERNEL_POSITIONS = 9,
};

/* A number for each cell. One vector holds the cells at one position of every box; a box's lane is
 * 4 * band + stack, and the seven other lanes stay 0. */
typedef struct {
  _Alignas(32) guint16 at[PM_KERNEL_POSITIONS][PM_KERNEL_LANES];
} PmKernelBoard;

typedef enum {
  PM_KERNEL_PAUSED,
  PM_KERNEL_SOLUTION,
  PM_KERNEL_EXHAUSTED,
} PmKernelStop;

typedef struct PmKernel PmKernel;

/* Searches until it finds a solution, has nothing left, or has spent `*budget` nodes. */
typedef PmKernelStop (*PmKernelRun)(PmKernel *kernel, int *budget);

struct PmKernel {
  PmKernelRun run;
  const PmRules *rules;
  PmGeneralSearch *general; /* If not NULL, this has the weights and the pending boards. */
  int n_pending;
  guint64 n_slices;           /* Since the start. */
  gint64 nodes_left;          /* Unbounded at the start. */
  bool prefers_latest;        /* Each solution becomes `preferred`. */
  PmKernelBoard weight_steps; /* What a dead end adds to the weight of a cell. */
  PmKernelBoard weights;      /* How often each cell has run out of candidates. */
  PmKernelBoard preferred;    /* The digits to try first. */
  PmKernelBoard solution;     /* The latest. */

  /* The candidates of the branches still to be searched, the next one last. Each has one more cell
   * decided than the one before it had when that was set aside, which bounds their number. */
  PmKernelBoard pending[PM_CELLS + 1];
};

/* The same code built twice: both visit the same nodes. The second is NULL without AVX2. */
PmKernelStop pm_kernel_run_portable(PmKernel *kernel, int *budget);
PmKernelRun pm_kernel_find_avx2(void);

/* Sets the fastest `run` that the processor has. */
void pm_kernel_init(PmKernel *kernel, const PmRules *rules);
void pm_kernel_clear(PmKernel *kernel);

/* `copy` need not be initialized, and has to be cleared. */
void pm_kernel_copy(const PmKernel *kernel, PmKernel *copy);

/* Drops what is pending and begins on `grid`. The weights are kept. */
void pm_kernel_start(PmKernel *kernel, const PmGrid *grid);

/* Moves the oldest pending branch to `other`, which is otherwise a copy. */
void pm_kernel_hand_over(PmKernel *kernel, PmKernel *other);

/* Searches for a few milliseconds or `nodes_left` at most, and adds what it finds to `tally`.
 * Returns whether there is more to do: that is, branches are pending and the count is short of
 * `cap` (0 for none). */
bool pm_kernel_count_slice(PmKernel *kernel, guint64 cap, PmTally *tally);

static inline int pm_kernel_position(int cell) {
  return pm_cell_row(cell) % 3 * 3 + cell % 3;
}

static inline int pm_kernel_lane(int cell) {
  return pm_cell_row(cell) / 3 * 4 + pm_cell_column(cell) / 3;
}

static inline PmDigits pm_kernel_board_cell(const PmKernelBoard *board, int cell) {
  return board->at[pm_kernel_position(cell)][pm_kernel_lane(cell)];
}

PmKernelBoard pm_kernel_board_from_grid(const PmGrid *grid);
PmGrid pm_kernel_board_to_grid(const PmKernelBoard *board);
