/* The kernel's inner loop, which kernel.c and kernel-avx2.c each build for their instructions.
 *
 * The board is nine vectors, one for each position within a box, with a lane for each box and a bit
 * for each digit. So whatever happens inside a box is plain logic between vectors, for all boxes
 * and digits at once, and only rows and columns need lanes to move. */
#pragma once

#include "engine/search/kernel-lanes.h"

enum {
  POSITIONS = PM_KERNEL_POSITIONS,
  POSITION_BITS = 15, /* A score carries its position in these. */
  WEIGHT_AT_START = 64,
  WEIGHT_STEP = 32,
  WEIGHT_CEILING = 1 << 14,
};

typedef struct {
  Lanes at[POSITIONS];
} Board;

LANES_INLINE Board load(const PmKernelBoard *stored) {
  Board board;
  UNROLLED_FOR (i, POSITIONS)
    board.at[i] = *(const Lanes *)stored->at[i];
  return board;
}

LANES_INLINE void store(PmKernelBoard *stored, const Board *board) {
  UNROLLED_FOR (i, POSITIONS)
    *(Lanes *)stored->at[i] = board->at[i];
}

/* A cell's last digit leaves the rest of its box. The two sweeps below carry that along the lines.
 */
LANES_INLINE void sweep_naked_singles(Board *board) {
  Lanes decided[POSITIONS], placed = {0};
  UNROLLED_FOR (i, POSITIONS) {
    decided[i] = is_zero(without_lowest(board->at[i]));
    placed |= board->at[i] & decided[i];
  }
  UNROLLED_FOR (i, POSITIONS)
    board->at[i] &= decided[i] | ~placed;
}

LANES_INLINE Lanes next_box(Lanes lanes, bool along_rows) {
  return along_rows ? next_in_band(lanes) : next_in_stack(lanes);
}

/* A digit takes the three rows of a band in three different boxes. So it may stay in one row of a
 * box only if the two other boxes can share the two other rows between them, one way or the other.
 * The same goes for columns. This covers every line-box interaction. */
LANES_INLINE void sweep_lines(Board *board, bool along_rows) {
  const int line_step = along_rows ? 3 : 1, cell_step = along_rows ? 1 : 3;
  Lanes here[3], next[3];
  UNROLLED_FOR (line, 3) {
    const Lanes *first = &board->at[line * line_step];
    here[line] = first[0] | first[cell_step] | first[2 * cell_step];
    next[line] = next_box(here[line], along_rows);
  }
  UNROLLED_FOR (line, 3) {
    const int second = (line + 1) % 3, third = (line + 2) % 3;
    const Lanes shared = (here[second] & next[third]) | (here[third] & next[second]);
    const Lanes allowed = next_box(shared, along_rows);
    UNROLLED_FOR (cell, 3)
      board->at[line * line_step + cell * cell_step] &= allowed;
  }
}

/* After the sweep of lines, a digit with one place in a line has one place in its box too. A cell
 * that two digits need keeps the lower, and the next round misses the other. */
LANES_INLINE void sweep_hidden_singles(Board *board, Lanes repeated) {
  UNROLLED_FOR (i, POSITIONS) {
    const Lanes only_here = board->at[i] & ~repeated;
    board->at[i] &= is_zero(only_here) | (only_here & -only_here);
  }
}

typedef enum {
  DEAD_END,
  OPEN,
  SOLVED,
} Standing;

LANES_INLINE Standing propagate(Board *board) {
  for (Lanes previous_sum = {0};;) {
    sweep_naked_singles(board);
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

    /* Bits are only ever cleared, so equal sums mean that nothing has changed. */
    Lanes sum = {0};
    UNROLLED_FOR (i, POSITIONS)
      sum += board->at[i];
    if (!any(sum ^ previous_sum))
      return any(repeated) ? OPEN : SOLVED;
    previous_sum = sum;
  }
}

LANES_INLINE void reset_weights(PmKernel *kernel) {
  UNROLLED_FOR (i, POSITIONS)
    *(Lanes *)kernel->weights.at[i] = in_boxes(WEIGHT_AT_START);
}

/* Cells that ran out of candidates gain weight. Halving keeps it in range, and lets old news fade.
 */
LANES_INLINE void learn_from_dead_end(PmKernel *kernel, const Board *board) {
  Lanes *weights = (Lanes *)kernel->weights.at, all = {0};
  UNROLLED_FOR (i, POSITIONS) {
    weights[i] += is_zero(board->at[i]) & in_boxes(WEIGHT_STEP);
    all |= weights[i];
  }
  if (G_UNLIKELY(any(all & WEIGHT_CEILING)))
    UNROLLED_FOR (i, POSITIONS)
      weights[i] = (weights[i] + in_boxes(WEIGHT_AT_START)) >> 1;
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

LANES_INLINE PmKernelStop run_slice(PmKernel *kernel, int *budget) {
  while (kernel->n_pending > 0) {
    if (*budget <= 0)
      return PM_KERNEL_PAUSED;
    Board board = load(&kernel->pending[--kernel->n_pending]);
    Standing standing;
    do {
      --*budget;
      standing = propagate(&board);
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
