#include "engine/search/kernel.h"

#include <string.h>

#include "engine/search/kernel-general-search.h"
#include "engine/search/relax.h"

enum {
  WEIGHT_STEP_OF_DIAGONAL = 48,
  NODES_IN_SLICE = 4096,

  /* The relaxation gets a small share of the time, and none of a short search's. */
  SLICES_BEFORE_RELAXING = 4,
  MOST_SLICES_BETWEEN_RELAXING = 128,
  ROUNDS_FOR_EACH_SLICE = 16,
};

PmKernelStop pm_kernel_run_portable(PmKernel *kernel, int *budget) {
  return kernel->general ? run_general_slice(kernel, budget) : run_slice(kernel, budget);
}

static PmGeneralSearch *new_general_search(void) {
  return g_aligned_alloc(1, sizeof(PmGeneralSearch), _Alignof(PmGeneralSearch));
}

/* A guess on a diagonal reaches further than others, so dead ends there count for more. */
static void reset_weights(PmKernel *kernel) {
  static const guint16 plain[PM_KERNEL_LANES] = {WEIGHT_STEP, WEIGHT_STEP, WEIGHT_STEP, 0,
                                                 WEIGHT_STEP, WEIGHT_STEP, WEIGHT_STEP, 0,
                                                 WEIGHT_STEP, WEIGHT_STEP, WEIGHT_STEP};
  guint16(*steps)[PM_KERNEL_LANES] = kernel->weight_steps.at;
  UNROLLED_FOR (i, POSITIONS)
    memcpy(steps[i], plain, sizeof plain);
  for (int row = 0; kernel->rules->variants.flags & PM_VARIANT_X && row < PM_DIGITS; row++) {
    const int cells[] = {pm_cell_at(row, row), pm_cell_at(row, PM_DIGITS - 1 - row)};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
      steps[pm_kernel_position(cells[i])][pm_kernel_lane(cells[i])] += WEIGHT_STEP_OF_DIAGONAL;
  }
  UNROLLED_FOR (i, POSITIONS)
    for (int lane = 0; lane < PM_KERNEL_LANES; lane++)
      kernel->weights.at[i][lane] = 2 * kernel->weight_steps.at[i][lane];
}

void pm_kernel_init(PmKernel *kernel, const PmRules *rules) {
  const PmKernelRun avx2 = pm_kernel_find_avx2();
  kernel->run = avx2 ? avx2 : pm_kernel_run_portable;
  kernel->rules = rules;
  kernel->general = NULL;
  kernel->n_pending = 0;
  kernel->prefers_latest = false;
  kernel->preferred = (PmKernelBoard){0};
  reset_weights(kernel);
  if (pm_variants_are_flags(rules->variants))
    return;
  kernel->general = new_general_search();
  pm_general_search_init(kernel->general, rules);
  reset_general_weights(kernel->general);
}

void pm_kernel_clear(PmKernel *kernel) {
  g_clear_pointer(&kernel->general, g_aligned_free);
}

void pm_kernel_copy(const PmKernel *kernel, PmKernel *copy) {
  *copy = *kernel;
  if (!kernel->general)
    return;
  copy->general = new_general_search();
  *copy->general = *kernel->general;
}

static PmGrid get_pending(const PmKernel *kernel, int index) {
  return kernel->general ? pm_general_board_to_grid(&kernel->general->pending[index].board)
                         : pm_kernel_board_to_grid(&kernel->pending[index]);
}

static void set_pending(PmKernel *kernel, int index, const PmGrid *grid) {
  if (kernel->general)
    pm_general_branch_from_grid(kernel->general, grid, &kernel->general->pending[index]);
  else
    kernel->pending[index] = pm_kernel_board_from_grid(grid);
}

void pm_kernel_start(PmKernel *kernel, const PmGrid *grid) {
  set_pending(kernel, 0, grid);
  kernel->n_pending = 1;
  kernel->n_slices = 0;
  kernel->nodes_left = G_MAXINT64;
}

void pm_kernel_hand_over(PmKernel *kernel, PmKernel *other) {
  pm_kernel_copy(kernel, other);
  other->n_pending = 1;
  const int n_kept = --kernel->n_pending;
  if (kernel->general)
    memmove(kernel->general->pending, &kernel->general->pending[1],
            n_kept * sizeof(PmGeneralBranch));
  else
    memmove(kernel->pending, &kernel->pending[1], n_kept * sizeof(PmKernelBoard));
}

PmKernelBoard pm_kernel_board_from_grid(const PmGrid *grid) {
  PmKernelBoard board = {0};
  UNROLLED_FOR (cell, PM_CELLS)
    board.at[pm_kernel_position(cell)][pm_kernel_lane(cell)] = grid->cells[cell];
  return board;
}

PmGrid pm_kernel_board_to_grid(const PmKernelBoard *board) {
  PmGrid grid;
  UNROLLED_FOR (cell, PM_CELLS)
    grid.cells[cell] = pm_kernel_board_cell(board, cell);
  return grid;
}

static PmValues latest_solution(const PmKernel *kernel) {
  PmValues values;
  UNROLLED_FOR (cell, PM_CELLS)
    values.cells[cell] = 1 + __builtin_ctz(pm_kernel_board_cell(&kernel->solution, cell));
  return values;
}

/* What is in no solution of all the branches together is in no solution of any. */
static void relax_pending(PmKernel *kernel, int rounds) {
  PmGrid all = {0};
  for (int i = 0; i < kernel->n_pending; i++) {
    const PmGrid grid = get_pending(kernel, i);
    all = pm_grid_union(&all, &grid);
  }
  pm_relax(kernel->rules, &all, rounds);
  for (int i = 0; i < kernel->n_pending; i++) {
    const PmGrid grid = get_pending(kernel, i);
    const PmGrid kept = pm_grid_intersection(&grid, &all);
    set_pending(kernel, i, &kept);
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
