/* The kernel's inner loop for boxes, with or without X, Windoku and disjoint groups. kernel.c and
 * kernel-avx2.c each build it for their instructions. */
#pragma once

#include "engine/search/kernel-sweeps.h"

enum {
  POSITION_BITS = 15, /* A score carries its position in these. */
  WEIGHT_STEP = 32,
  WEIGHT_CEILING = 1 << 14,
};

typedef enum {
  DEAD_END,
  OPEN,
  SOLVED,
} Standing;

/* One round of sweeps over the lines and boxes, or whatever houses stand in the boxes' place. */
LANES_INLINE Standing sweep(Board *board, bool with_diagonals) {
  sweep_naked_singles(board);
  if (with_diagonals)
    sweep_diagonals(board);
  sweep_lines(board, true);
  sweep_lines(board, false);

  Lanes present = {0}, repeated = {0}, empty = {0};
  UNROLLED_FOR (i, POSITIONS) {
    repeated |= present & board->at[i];
    present |= board->at[i];
    empty |= is_zero(board->at[i]);
  }
  if (any((empty | ~present) & in_boxes(PM_ALL_DIGITS)))
    return DEAD_END;
  sweep_hidden_singles(board, repeated);
  return any(repeated) ? OPEN : SOLVED;
}

LANES_INLINE bool sweep_windows(Board *board) {
  move_windows(board, true);
  const Standing standing = sweep(board, false);
  move_windows(board, false);
  return standing != DEAD_END;
}

LANES_INLINE bool sweep_groups(Board *board) {
  swap_groups_and_boxes(board);
  const Standing standing = sweep(board, false);
  swap_groups_and_boxes(board);
  return standing != DEAD_END;
}

LANES_INLINE Standing propagate(Board *board, PmVariantFlags flags) {
  for (Lanes previous_sum = {0};;) {
    const Standing standing = sweep(board, flags & PM_VARIANT_X);
    if (standing == DEAD_END || (flags & PM_VARIANT_WINDOKU && !sweep_windows(board)) ||
        (flags & PM_VARIANT_DISJOINT && !sweep_groups(board)))
      return DEAD_END;

    /* Bits are only ever cleared, so equal sums mean that nothing has changed. */
    Lanes sum = {0};
    UNROLLED_FOR (i, POSITIONS)
      sum += board->at[i];
    if (!any(sum ^ previous_sum))
      return standing;
    previous_sum = sum;
  }
}

/* Cells that ran out of candidates gain weight. Halving keeps it in range, and lets old news fade.
 */
LANES_INLINE void learn_from_dead_end(PmKernel *kernel, const Board *board) {
  const Lanes *steps = (const Lanes *)kernel->weight_steps.at;
  Lanes *weights = (Lanes *)kernel->weights.at, all = {0};
  UNROLLED_FOR (i, POSITIONS) {
    weights[i] += is_zero(board->at[i]) & steps[i];
    all |= weights[i];
  }
  if (G_UNLIKELY(any(all & WEIGHT_CEILING)))
    UNROLLED_FOR (i, POSITIONS)
      weights[i] = (weights[i] >> 1) + steps[i];
}

/* A cell's weight, halved for a third candidate and again for a fourth; 0 once it is decided. */
LANES_INLINE Lanes score_cells(Lanes digits, Lanes weight) {
  Lanes rest = without_lowest(digits), score = weight & ~is_zero(rest);
  UNROLLED_FOR (extra, 2) {
    rest = without_lowest(rest);
    score -= (weight >> (extra + 1)) & ~is_zero(rest);
  }
  return score;
}

/* Sets aside the board without one candidate, and places that candidate on `board`. */
LANES_INLINE void branch(PmKernel *kernel, Board *board) {
  const Lanes *weights = (const Lanes *)kernel->weights.at;
  Lanes best = {0};
  UNROLLED_FOR (i, POSITIONS)
    best = larger(best, (score_cells(board->at[i], weights[i]) & ~POSITION_BITS) | (gint16)i);
  const int lane = largest_lane(best), position = best[lane] & POSITION_BITS;

  PmKernelBoard *other = &kernel->pending[kernel->n_pending++];
  store(other, board);
  const int digits = other->at[position][lane];
  const int preferred = digits & kernel->preferred.at[position][lane];
  const int choice = preferred ? preferred : digits, digit = choice & -choice;

  const Lanes in_lane = only_lane(lane);
  Lanes *changed = (Lanes *)other->at[position];
  const Lanes before = *changed;
  *changed = before & ~(in_lane & (gint16)~digit);
  *board = load(other);
  *changed = before & ~(in_lane & (gint16)digit);
}

LANES_INLINE PmKernelStop run_slice_under(PmKernel *kernel, int *budget, PmVariantFlags flags) {
  while (kernel->n_pending > 0) {
    if (*budget <= 0)
      return PM_KERNEL_PAUSED;
    Board board = load(&kernel->pending[--kernel->n_pending]);
    Standing standing;
    do {
      --*budget;
      standing = propagate(&board, flags);
      if (standing == OPEN)
        branch(kernel, &board);
    } while (standing == OPEN);
    if (standing == SOLVED) {
      store(&kernel->solution, &board);
      return PM_KERNEL_SOLUTION;
    }
    learn_from_dead_end(kernel, &board);
  }
  return PM_KERNEL_EXHAUSTED;
}

/* The commonest rules get a copy of the loop in which the flags are constant. */
LANES_INLINE PmKernelStop run_slice(PmKernel *kernel, int *budget) {
  const PmVariantFlags flags = kernel->rules->variants.flags;
  if (flags == PM_VARIANT_NONE)
    return run_slice_under(kernel, budget, PM_VARIANT_NONE);
  if (flags == PM_VARIANT_X)
    return run_slice_under(kernel, budget, PM_VARIANT_X);
  return run_slice_under(kernel, budget, flags);
}
