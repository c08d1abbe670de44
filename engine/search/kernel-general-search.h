/* The kernel's inner loop for any rules, built like kernel-search.h for each set of instructions.
 *
 * A round finds the singles of all constraints at once and then places each, which is a few masks
 * from the tables. When there are none, two rules that remove candidates get a turn. `width` is the
 * number of vectors that a digit's houses take. It is a constant in each copy of the loop, so that
 * the loops over vectors unroll. */
#pragma once

#include "engine/search/kernel-search.h"

enum {
  VECTORS_IN_WORD = 4,
  MET = PM_CONSTRAINT_MET,
  WEIGHT_STEP_OF_LEFTOVER = 8,
  GENERAL_WEIGHT_FLOOR = 8,
  GENERAL_WEIGHT_CEILING = 1 << 11,
};

/* Lanes of several vectors, as bits. */
typedef struct {
  guint64 words[PM_MAX_BOARD_VECTORS / VECTORS_IN_WORD];
  unsigned words_in_use;
} LaneSet;

LANES_INLINE void fill_lane_set(LaneSet *set, const Lanes *masks, int n_masks) {
  set->words_in_use = 0;
  UNROLLED_FOR (word, (n_masks + VECTORS_IN_WORD - 1) / VECTORS_IN_WORD) {
    Lanes parts[VECTORS_IN_WORD];
    UNROLLED_FOR (part, VECTORS_IN_WORD)
      parts[part] = word * VECTORS_IN_WORD + part < n_masks ? masks[word * VECTORS_IN_WORD + part]
                                                            : (Lanes){0};
    set->words[word] = mask_bits(parts[0], parts[1]) | mask_bits(parts[2], parts[3]) << 32;
    set->words_in_use |= (unsigned)(set->words[word] != 0) << word;
  }
}

LANES_INLINE int take_lane(LaneSet *set) {
  const int word = __builtin_ctz(set->words_in_use);
  const guint64 bits = set->words[word];
  set->words[word] = bits & (bits - 1);
  set->words_in_use &= set->words_in_use - (set->words[word] == 0);
  return word * 64 + __builtin_ctzll(bits);
}

LANES_INLINE void reset_general_weights(PmGeneralSearch *search) {
  for (int i = 0; i < PM_MAX_BOARD_VECTORS; i++)
    ((Lanes *)search->weights.at)[i] = (Lanes){0} + 2 * WEIGHT_STEP;
}

/* A dead end adds weight to the constraints that ran empty, and to the singles that led there. */
LANES_INLINE void learn_from_singles(PmGeneralSearch *search, const Lanes *board,
                                     const guint16 *singles, int n_singles, int width) {
  Lanes *weights = (Lanes *)search->weights.at, all = {0};
  UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS)) {
    weights[i] += is_zero(board[i]) & WEIGHT_STEP;
    all |= weights[i];
  }
  if (G_UNLIKELY(any(all & -GENERAL_WEIGHT_CEILING)))
    for (int i = 0; i < pm_general_board_vectors(width); i++)
      weights[i] = (weights[i] + GENERAL_WEIGHT_FLOOR) >> 1;
  for (int i = 0; i < n_singles; i++)
    search->weights.at[singles[i]] += WEIGHT_STEP;
}

/* Takes the `filled` places from every digit first. Returns false if a constraint is empty. */
LANES_INLINE bool find_singles(Lanes *board, const Lanes *filled, LaneSet *singles, int width) {
  Lanes least = (Lanes){0} + MET, is_single[PM_MAX_BOARD_VECTORS];
  UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS)) {
    if (i >= PM_CELL_VECTORS)
      board[i] &= ~filled[(i - PM_CELL_VECTORS) % width];
    least = smaller(least, board[i]);
    is_single[i] = is_zero(without_lowest(board[i]));
  }
  fill_lane_set(singles, is_single, pm_general_digit_vector(width, PM_DIGITS));
  return !any(is_zero(least));
}

/* The cell's other digits stay in their houses, until find_singles() takes `filled` from them. */
LANES_INLINE void place(const PmGeneralSearch *search, Lanes *board, Lanes *filled,
                        PmGeneralCandidate candidate, int width) {
  const PmGeneralCell *masks = &search->cells[candidate.cell];
  const Lanes digit = (Lanes){0} + (gint16)(1 << candidate.digit);
  UNROLLED_FOR (i, PM_CELL_VECTORS)
    board[i] &= ~(((const Lanes *)masks->peers)[i] & digit);
  Lanes *own = &board[candidate.cell / PM_KERNEL_LANES];
  *own ^= (*own ^ (digit | MET)) & only_lane(candidate.cell % PM_KERNEL_LANES);

  Lanes *places = &board[pm_general_digit_vector(width, candidate.digit)];
  UNROLLED_FOR (i, width) {
    const Lanes seen = ((const Lanes *)masks->peer_places)[i];
    places[i] = (places[i] & ~seen) | (seen & MET);
    filled[i] |= ((const Lanes *)masks->own_places)[i];
  }
}

/* If the candidate was placed, its cell is left empty. */
LANES_INLINE void rule_out(const PmGeneralSearch *search, Lanes *board,
                           PmGeneralCandidate candidate, int width) {
  Lanes *own = &board[candidate.cell / PM_KERNEL_LANES];
  const gint16 digit = (gint16)(1 << candidate.digit);
  *own &= ~(only_lane(candidate.cell % PM_KERNEL_LANES) & ~is_zero(*own & digit) &
            (gint16)(digit | MET));
  Lanes *places = &board[pm_general_digit_vector(width, candidate.digit)];
  UNROLLED_FOR (i, width)
    places[i] &= ~((const Lanes *)search->cells[candidate.cell].own_places)[i];
}

/* Returns false if the constraint has lost its candidate since it was found. One that is the single
 * of two constraints is placed twice, which costs less than asking. */
LANES_INLINE bool place_single(const PmGeneralSearch *search, PmGeneralBoard *board, Lanes *filled,
                               int constraint, int width) {
  const unsigned left = board->at[constraint] & PM_ALL_DIGITS;
  const PmGeneralCandidate candidate =
      search->candidates[constraint][__builtin_ctz(left | 1 << (PM_DIGITS - 1))];
  if (!left || !(board->at[candidate.cell] >> candidate.digit & 1))
    return false;
  place(search, (Lanes *)board->at, filled, candidate, width);
  return true;
}

/* A cell that sees every place of a digit in a house cannot hold that digit. This covers line-box
 * interactions for regions of any shape, and their like under chess moves. Only houses that have
 * changed are looked up. Returns whether a candidate went. */
LANES_INLINE bool remove_common_peers(const PmGeneralSearch *search, PmGeneralBranch *branch,
                                      int width) {
  Lanes *places = (Lanes *)branch->board.at + PM_CELL_VECTORS;
  Lanes *examined = (Lanes *)branch->examined.at + PM_CELL_VECTORS;
  Lanes changed[PM_DIGITS * PM_MAX_HOUSE_VECTORS], doomed[PM_DIGITS] = {0};
  UNROLLED_FOR (i, PM_DIGITS * width) {
    changed[i] = is_zero(places[i] & MET) & ~is_zero(places[i] ^ examined[i]);
    examined[i] = places[i];
  }
  LaneSet houses;
  fill_lane_set(&houses, changed, PM_DIGITS * width);
  while (houses.words_in_use) {
    const unsigned lane = take_lane(&houses), n_lanes = width * PM_KERNEL_LANES;
    const unsigned left = branch->board.at[PM_CELL_VECTORS * PM_KERNEL_LANES + lane];
    const PmGeneralRows(*common)[1 << PM_PLACES_IN_THIRD] = search->common_peers[lane % n_lanes];
    doomed[lane / n_lanes] |= *(const Lanes *)&common[0][left & 7] &
                              *(const Lanes *)&common[1][left >> 3 & 7] &
                              *(const Lanes *)&common[2][left >> 6];
  }

  Lanes hit[PM_DIGITS];
  UNROLLED_FOR (digit, PM_DIGITS) {
    doomed[digit] &= places[digit * width];
    hit[digit] = ~is_zero(doomed[digit]);
  }
  LaneSet rows;
  fill_lane_set(&rows, hit, PM_DIGITS);
  const bool found = rows.words_in_use;
  while (rows.words_in_use) {
    const unsigned lane = take_lane(&rows), digit = lane / PM_KERNEL_LANES,
                   row = lane % PM_KERNEL_LANES;
    PM_FOR_EACH_BIT (column, doomed[digit][row])
      rule_out(search, (Lanes *)branch->board.at,
               (PmGeneralCandidate){pm_cell_at(row, column), digit}, width);
  }
  return found;
}

/* A digit that one side of a leftover lacks leaves the other. The cells that caused it gain weight,
 * since a guess there reaches far. Returns whether a candidate went. */
LANES_INLINE bool match_leftovers(PmGeneralSearch *search, PmGeneralBoard *board, int width) {
  bool found = false;
  for (int i = 0; i < search->n_leftovers; i++) {
    const PmLeftover *leftover = &search->leftovers[i];
    unsigned digits[2] = {0};
    UNROLLED_FOR (side, 2)
      UNROLLED_FOR (member, PM_LEFTOVER_CELLS)
        digits[side] |= board->at[leftover->sides[side][member]];
    PM_FOR_EACH_BIT (digit, (digits[0] ^ digits[1]) & PM_ALL_DIGITS) {
      const unsigned side = digits[1] >> digit & 1;
      found = true;
      UNROLLED_FOR (member, PM_LEFTOVER_CELLS) {
        rule_out(search, (Lanes *)board->at,
                 (PmGeneralCandidate){leftover->sides[side][member], digit}, width);
        guint16 *weight = &search->weights.at[leftover->sides[!side][member]];
        *weight += *weight < 2 * GENERAL_WEIGHT_CEILING ? WEIGHT_STEP_OF_LEFTOVER : 0;
      }
    }
  }
  return found;
}

/* Returns false at a dead end. */
LANES_INLINE bool propagate_general(PmGeneralSearch *search, PmGeneralBranch *branch, Lanes *filled,
                                    int width) {
  PmGeneralBoard *board = &branch->board;
  guint16 taken[G_N_ELEMENTS(board->at)];
  int n_taken = 0;
  LaneSet singles;
  for (bool alive = true; alive && find_singles((Lanes *)board->at, filled, &singles, width);) {
    if (!singles.words_in_use && !match_leftovers(search, board, width) &&
        !remove_common_peers(search, branch, width))
      return true;
    while (alive && singles.words_in_use) {
      const int constraint = taken[n_taken++] = take_lane(&singles);
      alive = place_single(search, board, filled, constraint, width);
    }
  }
  learn_from_singles(search, (Lanes *)board->at, taken, n_taken, width);
  return false;
}

/* The open constraint with the most weight for its size, or -1 if all are met. Cells count half as
 * much again as houses, which makes for shorter searches. */
LANES_INLINE int choose_constraint(const PmGeneralSearch *search, const Lanes *board, int width) {
  const Lanes *weights = (const Lanes *)search->weights.at;
  Lanes best = {0}, best_vector = {0};
  UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS)) {
    Lanes weight = weights[i];
    if (i < PM_CELL_VECTORS)
      weight += weight >> 1;
    const Lanes score = score_cells(board[i] & is_zero(board[i] & MET), weight);
    best = larger(best, score);
    best_vector = larger(best_vector, is_zero(best ^ score) & (gint16)i);
  }
  const int lane = largest_lane(best);
  return best[lane] ? best_vector[lane] * PM_KERNEL_LANES + lane : -1;
}

/* A preferred candidate if the constraint has one, or else its first. */
LANES_INLINE PmGeneralCandidate choose_candidate(const PmKernel *kernel, int constraint,
                                                 unsigned left) {
  const PmGeneralCandidate *candidates = kernel->general->candidates[constraint];
  for (unsigned rest = left; rest; rest &= rest - 1) {
    const PmGeneralCandidate candidate = candidates[__builtin_ctz(rest)];
    if (pm_kernel_board_cell(&kernel->preferred, candidate.cell) >> candidate.digit & 1)
      return candidate;
  }
  return candidates[__builtin_ctz(left)];
}

LANES_INLINE void copy_examined_board(const PmGeneralBoard *board, PmGeneralBranch *copy,
                                      int width) {
  UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS)) {
    const Lanes lanes = ((const Lanes *)board->at)[i];
    ((Lanes *)copy->board.at)[i] = ((Lanes *)copy->examined.at)[i] = lanes;
  }
}

/* It works on the last pending board in place. A guess goes on a copy above it. */
LANES_INLINE PmKernelStop run_general_slice_of_width(PmKernel *kernel, int *budget, int width) {
  PmGeneralSearch *search = kernel->general;
  while (kernel->n_pending > 0) {
    if (*budget <= 0)
      return PM_KERNEL_PAUSED;
    PmGeneralBranch *branch = &search->pending[--kernel->n_pending];
    Lanes filled[PM_MAX_HOUSE_VECTORS] = {0};
    for (--*budget; propagate_general(search, branch, filled, width); --*budget) {
      PmGeneralBoard *board = &branch->board;
      const int constraint = choose_constraint(search, (Lanes *)board->at, width);
      if (constraint < 0) {
        const PmGrid solution = pm_general_board_to_grid(board);
        kernel->solution = pm_kernel_board_from_grid(&solution);
        return PM_KERNEL_SOLUTION;
      }
      const PmGeneralCandidate guess = choose_candidate(kernel, constraint, board->at[constraint]);
      branch = &search->pending[++kernel->n_pending];
      copy_examined_board(board, branch, width);
      rule_out(search, (Lanes *)board->at, guess, width);
      place(search, (Lanes *)branch->board.at, filled, guess, width);
    }
  }
  return PM_KERNEL_EXHAUSTED;
}

LANES_INLINE PmKernelStop run_general_slice(PmKernel *kernel, int *budget) {
  switch (kernel->general->house_vectors) {
  case 2:
    return run_general_slice_of_width(kernel, budget, 2);
  case 3:
    return run_general_slice_of_width(kernel, budget, 3);
  default:
    return run_general_slice_of_width(kernel, budget, PM_MAX_HOUSE_VECTORS);
  }
}
