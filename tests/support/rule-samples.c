#include "tests/support/rule-samples.h"

#include "engine/core/random.h"

PmValues sample_variant_solution(void) {
  PmValues solution;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int row = pm_cell_row(cell);
    solution.cells[cell] = 1 + (3 * row + row / 3 + pm_cell_column(cell)) % PM_DIGITS;
  }
  return solution;
}

/* Regions trade cells of one digit, so the solution stays one. They need not stay connected. */
static void draw_regions(guint8 *regions, int seed) {
  const PmValues solution = sample_variant_solution();
  PmRandom random = pm_random_new(seed, 0);
  for (int cell = 0; cell < PM_CELLS; cell++)
    regions[cell] = 1 + pm_cell_box(cell);
  for (int tries = 0; tries < 90; tries++) {
    const int a = pm_random_below(&random, PM_CELLS), b = pm_random_below(&random, PM_CELLS);
    if (solution.cells[a] != solution.cells[b])
      continue;
    const int region = regions[a];
    regions[a] = regions[b];
    regions[b] = region;
  }
}

/* Two regions, of the first and of the last cell that holds each digit away from the edge. */
static void draw_extra_regions(guint8 *regions) {
  const PmValues solution = sample_variant_solution();
  PmDigits taken[2] = {0};
  for (int turn = 0; turn < PM_CELLS; turn++)
    for (int region = 0; region < 2; region++) {
      const int cell = region ? PM_CELLS - 1 - turn : turn;
      const PmDigits digit = pm_digit_bit(solution.cells[cell]);
      if (pm_cell_row(cell) % 8 == 0 || pm_cell_column(cell) % 8 == 0 || taken[region] & digit)
        continue;
      taken[region] |= digit;
      regions[cell] = 1 + region;
    }
}

PmVariants sample_variants(int index) {
  static const struct {
    bool jigsaw;
    PmVariants others;
  } samples[N_SAMPLE_VARIANTS] = {
      [SAMPLE_JIGSAW] = {true},
      [SAMPLE_ANTI_KNIGHT] = {false, {.chess_moves = PM_MOVE_OF_KNIGHT}},
      [SAMPLE_ANTI_KING] = {false, {.chess_moves = PM_MOVE_OF_KING}},
      [SAMPLE_KNIGHT_AND_KING] = {false, {.chess_moves = PM_ALL_CHESS_MOVES}},
      [SAMPLE_DISJOINT_JIGSAW] = {true, {.flags = PM_VARIANT_DISJOINT}},
      [SAMPLE_JIGSAW_KNIGHT_AND_KING] = {true, {.chess_moves = PM_ALL_CHESS_MOVES}},
  };
  PmVariants variants = samples[index].others;
  if (samples[index].jigsaw)
    draw_regions(variants.regions, index);
  if (index == SAMPLE_EXTRA_REGIONS)
    draw_extra_regions(variants.extra_regions);
  return variants;
}
