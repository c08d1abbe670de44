/* The kernel's inner loop for any rules, built like kernel-search.h for each set of instructions.
 *
 * A round finds the singles of all constraints at once and then places each, which is a few masks
 * from the tables. `width` is the number of vectors that a digit's houses take. It is a constant in
 * each copy of the loop, so that the loops over vectors unroll. */
#pragma once

#include "engine/search/kernel-search.h"

enum {
  VECTORS_IN_WORD = 4,
  MET = PM_CONSTRAINT_MET,
  GENERAL_WEIGHT_FLOOR = 8,
  GENERAL_WEIGHT_CEILING = 1 << 11,
};

/* Constraints with one candidate, as bits. */
typedef struct {
  guint64 words[PM_MAX_BOARD_VECTORS / VECTORS_IN_WORD];
  unsigned words_in_use;
} Singles;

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
LANES_INLINE bool find_singles(Lanes *board, const Lanes *filled, Singles *singles, int width) {
  Lanes least = (Lanes){0} + MET;
  singles->words_in_use = 0;
  UNROLLED_FOR (word, pm_general_board_vectors(width) / VECTORS_IN_WORD) {
    Lanes is_single[VECTORS_IN_WORD] = {0};
    UNROLLED_FOR (part, VECTORS_IN_WORD) {
      const int i = word * VECTORS_IN_WORD + part;
      if (i >= pm_general_digit_vector(width, PM_DIGITS))
        continue;
      if (i >= PM_CELL_VECTORS)
        board[i] &= ~filled[(i - PM_CELL_VECTORS) % width];
      least = smaller(least, board[i]);
      is_single[part] = is_zero(without_lowest(board[i]));
    }
    singles->words[word] =
        mask_bits(is_single[0], is_single[1]) | mask_bits(is_single[2], is_single[3]) << 32;
    singles->words_in_use |= (unsigned)(singles->words[word] != 0) << word;
  }
  return !any(is_zero(least));
}

LANES_INLINE int take_single(Singles *singles) {
  const int word = __builtin_ctz(singles->words_in_use);
  const guint64 bits = singles->words[word];
  singles->words[word] = bits & (bits - 1);
  singles->words_in_use &= singles->words_in_use - (singles->words[word] == 0);
  return word * 64 + __builtin_ctzll(bits);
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

LANES_INLINE void rule_out(const PmGeneralSearch *search, Lanes *board,
                           PmGeneralCandidate candidate, int width) {
  board[candidate.cell / PM_KERNEL_LANES] &=
      ~(only_lane(candidate.cell % PM_KERNEL_LANES) & (gint16)(1 << candidate.digit));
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

/* Returns false at a dead end. */
LANES_INLINE bool place_singles(PmGeneralSearch *search, PmGeneralBoard *board, Lanes *filled,
                                int width) {
  guint16 taken[G_N_ELEMENTS(board->at)];
  int n_taken = 0;
  Singles singles;
  for (bool alive = true; alive && find_singles((Lanes *)board->at, filled, &singles, width);) {
    if (!singles.words_in_use)
      return true;
    do {
      const int constraint = taken[n_taken++] = take_single(&singles);
      alive = place_single(search, board, filled, constraint, width);
    } while (alive && singles.words_in_use);
  }
  learn_from_singles(search, (Lanes *)board->at, taken, n_taken, width);
  return false;
}

/* The open constraint with the most weight for its size, or -1 if all are met. */
LANES_INLINE int choose_constraint(const PmGeneralSearch *search, const Lanes *board, int width) {
  const Lanes *weights = (const Lanes *)search->weights.at;
  Lanes best = {0}, best_vector = {0};
  UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS)) {
    const Lanes score = score_cells(board[i] & is_zero(board[i] & MET), weights[i]);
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

/* It works on the last pending board in place. A guess goes on a copy above it. */
LANES_INLINE PmKernelStop run_general_slice_of_width(PmKernel *kernel, int *budget, int width) {
  PmGeneralSearch *search = kernel->general;
  while (kernel->n_pending > 0) {
    if (*budget <= 0)
      return PM_KERNEL_PAUSED;
    PmGeneralBoard *board = &search->pending[--kernel->n_pending];
    Lanes filled[PM_MAX_HOUSE_VECTORS] = {0};
    for (--*budget; place_singles(search, board, filled, width); --*budget) {
      const int constraint = choose_constraint(search, (Lanes *)board->at, width);
      if (constraint < 0) {
        const PmGrid solution = pm_general_board_to_grid(board);
        kernel->solution = pm_kernel_board_from_grid(&solution);
        return PM_KERNEL_SOLUTION;
      }
      const PmGeneralCandidate guess = choose_candidate(kernel, constraint, board->at[constraint]);
      Lanes *other = (Lanes *)board->at;
      board = &search->pending[++kernel->n_pending];
      UNROLLED_FOR (i, pm_general_digit_vector(width, PM_DIGITS))
        ((Lanes *)board->at)[i] = other[i];
      rule_out(search, other, guess, width);
      place(search, (Lanes *)board->at, filled, guess, width);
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
