/* A search under the standard rules that works on the whole board at once with vector instructions.
 * It runs in slices, so that limits, counting and threads are the caller's business. */
#pragma once

#include "engine/core/rules.h"
#include "engine/search/tally.h"

enum {
  PM_KERNEL_POSITIONS = 9,
  PM_KERNEL_LANES = 16,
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
  int n_pending;
  guint64 n_slices;        /* Since the start. */
  gint64 nodes_left;       /* Unbounded at the start. */
  bool prefers_latest;     /* Each solution becomes `preferred`. */
  PmKernelBoard weights;   /* How often each cell has run out of candidates. */
  PmKernelBoard preferred; /* The digits to try first. */
  PmKernelBoard solution;  /* The latest. */

  /* The candidates of the branches still to be searched, the next one last. Each has one more cell
   * decided than the one before it had when that was set aside, which bounds their number. */
  PmKernelBoard pending[PM_CELLS + 1];
};

/* Rows, columns and boxes are built into its vectors, and nothing else is. */
bool pm_kernel_supports(const PmRules *rules);

/* The same code built twice: both visit the same nodes. The second is NULL without AVX2. */
PmKernelStop pm_kernel_run_portable(PmKernel *kernel, int *budget);
PmKernelRun pm_kernel_find_avx2(void);

/* Sets the fastest `run` that the processor has. */
void pm_kernel_init(PmKernel *kernel);

/* Drops what is pending and begins on `grid`. The weights are kept. */
void pm_kernel_start(PmKernel *kernel, const PmGrid *grid);

/* Moves the oldest pending branch to `other`, which also inherits the weights. */
void pm_kernel_hand_over(PmKernel *kernel, PmKernel *other);

/* Searches for a few milliseconds or `nodes_left` at most, and adds what it finds to `tally`.
 * Returns whether there is more to do: that is, branches are pending and the count is short of
 * `cap` (0 for none). */
bool pm_kernel_count_slice(PmKernel *kernel, guint64 cap, PmTally *tally);

PmKernelBoard pm_kernel_board_from_grid(const PmGrid *grid);
PmGrid pm_kernel_board_to_grid(const PmKernelBoard *board);
