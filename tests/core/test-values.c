#include "engine/core/position.h"
#include "tests/support/samples.h"

static void test_lines_round_trip(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmValues solution = sample_solution(&random);
  const PmGrid grid = sample_candidates(&random, &solution, 50);

  g_autofree char *long_line = pm_grid_to_line(&grid);
  g_autofree char *short_line = pm_values_to_line(&solution);
  PmGrid read_grid;
  PmValues read_values;
  g_assert_true(pm_grid_from_line(long_line, &read_grid));
  g_assert_true(pm_grid_equal(&grid, &read_grid));
  g_assert_true(pm_values_from_line(short_line, &read_values));
  g_assert_true(pm_values_equal(&solution, &read_values));

  long_line[0] = '2';
  g_assert_false(pm_grid_from_line(long_line, &read_grid));
  g_assert_false(pm_values_from_line(short_line + 1, &read_values));
}

static void test_cell_set_crosses_words(void) {
  const int cells[] = {0, 62, 63, 64, 80};
  PmCellSet set = {0};
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
    pm_cells_add(&set, cells[i]);

  int visited[PM_CELLS];
  gsize count = 0;
  PM_FOR_EACH_CELL (cell, set)
    visited[count++] = cell;
  g_assert_cmpmem(visited, count * sizeof(int), cells, sizeof cells);
  g_assert_cmpint(pm_cells_count(pm_cells_all()), ==, PM_CELLS);
}

static void test_given_eliminates_28(void) {
  const PmValues givens = {.cells[40] = 5};
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  const PmGrid start = pm_puzzle_candidates(&puzzle);
  g_assert_cmpint(pm_grid_count(&start), ==, PM_CANDIDATES - 28);
  g_assert_true(pm_puzzle_is_classic(&puzzle));
}

static void test_position_stays_inside_the_puzzle(void) {
  PmGrid offered = pm_grid_full();
  pm_grid_remove(&offered, 0, 1);
  const PmPuzzle puzzle = pm_puzzle_from_candidates(PM_STANDARD_RULES, &offered);

  PmPosition position = {.placed.cells[0] = 2};
  pm_grid_add(&position.struck, 1, 3);
  const PmGrid shown = pm_position_candidates(&position, &puzzle);
  g_assert_true(pm_position_fits(&position, &puzzle));
  g_assert_cmphex(shown.cells[0], ==, pm_digit_bit(2));
  g_assert_cmphex(shown.cells[1], ==, PM_ALL_DIGITS & ~pm_digit_bit(2) & ~pm_digit_bit(3));

  position.placed.cells[0] = 1;
  g_assert_false(pm_position_fits(&position, &puzzle));
}

static void test_random_is_splitmix64(void) {
  PmRandom random = {0};
  g_assert_cmphex(pm_random_next(&random), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex(pm_random_next(&random), ==, 0x6e789e6aa1b965f4U);
}

static void test_a_loop_over_bits_ends_at_the_highest(void) {
  int sum = 0;
  PM_FOR_EACH_BIT (bit, G_GUINT64_CONSTANT(1) << 63 | 5)
    sum += bit;
  g_assert_cmpint(sum, ==, 65);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/values/lines-round-trip", test_lines_round_trip);
  g_test_add_func("/values/highest-bit", test_a_loop_over_bits_ends_at_the_highest);
  g_test_add_func("/values/cell-set-crosses-words", test_cell_set_crosses_words);
  g_test_add_func("/values/given-eliminates-28", test_given_eliminates_28);
  g_test_add_func("/values/position-stays-inside", test_position_stays_inside_the_puzzle);
  g_test_add_func("/values/random-is-splitmix64", test_random_is_splitmix64);
  return g_test_run();
}
