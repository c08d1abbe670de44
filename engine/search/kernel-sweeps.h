/* Deductions on the whole board at once.
 *
 * The board is nine vectors, one for each position within a box, with a lane for each box and a bit
 * for each digit. So whatever happens inside a box is plain logic between vectors, for all boxes
 * and digits at once, and only rows and columns need lanes to move. */
#pragma once

#include "engine/search/kernel-lanes.h"

enum {
  POSITIONS = PM_KERNEL_POSITIONS,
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

/* The digits that each box may keep on a diagonal, and off it. */
typedef struct {
  Lanes on, off;
} Allowed;

/* What the two other boxes on a diagonal have between them. */
LANES_INLINE Lanes rest_of_diagonal(Lanes lanes, bool falling) {
  const Lanes below = next_in_stack(lanes), above = previous_in_stack(lanes);
  return falling ? next_in_band(below) | previous_in_band(above)
                 : previous_in_band(below) | next_in_band(above);
}

/* A digit that one box has only on the diagonal leaves the rest of the diagonal, and one that the
 * diagonal has only in one box leaves the rest of that box. */
LANES_INLINE Allowed cross_diagonal(Lanes on, Lanes off, bool falling) {
  const Lanes crossed = only_lane(falling ? 0 : 2) | only_lane(5) | only_lane(falling ? 10 : 8);
  return (Allowed){~rest_of_diagonal(~off & crossed, falling),
                   rest_of_diagonal(on, falling) | ~crossed};
}

LANES_INLINE void sweep_diagonals(Board *board) {
  Lanes *at = board->at;
  const Lanes sides = at[1] | at[3] | at[5] | at[7];
  const Allowed falling = cross_diagonal(at[0] | at[8] | at[4], at[2] | at[6] | sides, true);
  const Allowed rising = cross_diagonal(at[2] | at[6] | at[4], at[0] | at[8] | sides, false);
  UNROLLED_FOR (i, POSITIONS)
    at[i] &=
        (i / 3 == i % 3 ? falling.on : falling.off) & (i / 3 + i % 3 == 2 ? rising.on : rising.off);
}

/* Windoku's four windows imply five more. With the lines in the order 234, 678, 159 the nine are
 * boxes, so the same sweeps serve. Each of those triples has a first, a middle and a last line of
 * some box: the first lines move back one box, the later two middle ones trade places, and the
 * last ones stay. */
LANES_INLINE void move_windows(Board *board, bool to_boxes) {
  UNROLLED_FOR (i, 3) {
    Lanes *first_row = &board->at[i], *first_column = &board->at[3 * i];
    *first_row = to_boxes ? next_in_stack(*first_row) : previous_in_stack(*first_row);
    *first_column = to_boxes ? next_in_band(*first_column) : previous_in_band(*first_column);
    board->at[3 + i] = swap_later_bands(board->at[3 + i]);
    board->at[3 * i + 1] = swap_later_stacks(board->at[3 * i + 1]);
  }
}

/* A disjoint group is one vector. When vectors and lanes trade places, the groups are boxes, and
 * rows and columns are still rows and columns. */
LANES_INLINE void swap_groups_and_boxes(Board *board) {
  Lanes *at = board->at;
  UNROLLED_FOR (i, 3)
    transpose_stacks(&at[3 * i], &at[3 * i + 1], &at[3 * i + 2]);
  UNROLLED_FOR (i, 3)
    transpose_bands(&at[i], &at[3 + i], &at[6 + i]);
}
