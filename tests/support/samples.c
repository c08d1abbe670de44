#include "tests/support/samples.h"

/* An order of the nine lines that keeps each band together. */
static void shuffle_lines(PmRandom *random, int lines[PM_DIGITS]) {
  int bands[3];
  pm_random_order(random, bands, 3);
  for (int band = 0; band < 3; band++) {
    pm_random_order(random, &lines[band * 3], 3);
    for (int line = 0; line < 3; line++)
      lines[band * 3 + line] += bands[band] * 3;
  }
}

PmValues sample_solution(PmRandom *random) {
  int rows[PM_DIGITS], columns[PM_DIGITS], digits[PM_DIGITS];
  shuffle_lines(random, rows);
  shuffle_lines(random, columns);
  pm_random_order(random, digits, PM_DIGITS);

  PmValues solution;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int row = rows[pm_cell_row(cell)];
    const int shift = row % 3 * 3 + row / 3;
    solution.cells[cell] = 1 + digits[(columns[pm_cell_column(cell)] + shift) % PM_DIGITS];
  }
  return solution;
}

PmGrid sample_candidates(PmRandom *random, const PmValues *solution, int percent) {
  PmGrid grid = pm_grid_from_values(solution);
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (pm_random_below(random, 100) < percent)
      pm_grid_add(&grid, pm_candidate_cell(candidate), pm_candidate_digit(candidate));
  return grid;
}
