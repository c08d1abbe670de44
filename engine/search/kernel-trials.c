#include "engine/search/kernel-trials.h"

#include "engine/search/kernel-search.h"

enum {
  ROUNDS = 3,
};

/* Beyond the one that each cell needs. */
static int count_surplus(const Board *board) {
  Lanes counts = {0};
  UNROLLED_FOR (i, POSITIONS) {
    Lanes bits = without_lowest(board->at[i]);
    bits -= (bits >> 1) & 0x5555;
    bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
    counts += (bits & 15) + ((bits >> 4) & 15) + (bits >> 8);
  }
  int count = 0;
  for (int lane = 0; lane < PM_KERNEL_LANES; lane++)
    count += counts[lane];
  return count;
}

static int run_trials(Board *board) {
  const Board before = *board;
  int open = 0;
  for (int position = 0; position < POSITIONS; position++)
    for (int lane = 0; lane < PM_KERNEL_LANES; lane++) {
      const PmDigits digits = before.at[position][lane];
      if (pm_digits_count(digits) < 2)
        continue;
      PM_FOR_EACH_DIGIT (digit, digits) {
        Board trial = before;
        trial.at[position][lane] = (gint16)pm_digit_bit(digit);
        if (propagate(&trial, PM_VARIANT_NONE) == DEAD_END)
          board->at[position][lane] &= (gint16)~pm_digit_bit(digit);
        else
          open += count_surplus(&trial);
      }
    }
  return open;
}

bool pm_kernel_run_trials(const PmRules *rules, const PmGrid *grid, int *left_open) {
  if (!pm_variants_are_standard(rules->variants))
    return false;
  const PmKernelBoard start = pm_kernel_board_from_grid(grid);
  Board board = load(&start);
  *left_open = 0;
  for (int round = 0; round < ROUNDS && propagate(&board, PM_VARIANT_NONE) == OPEN; round++)
    *left_open += run_trials(&board) << round;
  return true;
}
