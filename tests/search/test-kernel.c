#include "engine/search/kernel.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"

static PmGrid sample_grid(int seed) {
  PmRandom random = pm_random_new(seed, 0);
  const PmValues solution = sample_solution(&random);
  PmGrid grid = sample_candidates(&random, &solution, 35 + seed % 16);
  if (seed % 3 == 0)
    pm_grid_remove(&grid, seed % PM_CELLS, solution.cells[seed % PM_CELLS]);
  return grid;
}

static PmTally count(PmKernel *kernel, const PmGrid *grid, guint64 cap) {
  PmTally tally = {0};
  pm_kernel_start(kernel, grid);
  while (pm_kernel_count_slice(kernel, cap, &tally))
    continue;
  return tally;
}

static void test_board_round_trip(void) {
  const PmGrid grid = sample_grid(1);
  const PmKernelBoard board = pm_kernel_board_from_grid(&grid);
  const PmGrid back = pm_kernel_board_to_grid(&board);
  g_assert_true(pm_grid_equal(&back, &grid));
}

static void test_portable_agrees_with_dlx(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmKernel kernel;
  pm_kernel_init(&kernel);
  kernel.run = pm_kernel_run_portable;
  for (int seed = 0; seed < (g_test_thorough() ? 20000 : 200); seed++) {
    const PmGrid grid = sample_grid(seed);
    g_assert_cmpuint(count(&kernel, &grid, 500).count, ==,
                     pm_count_solutions(rules, &grid, 500, PM_SOLVER_DLX, NULL).count);
  }
}

/* Equal weights at the end mean equal dead ends on the way, through many halvings. */
static void test_avx2_agrees_with_portable(void) {
  if (!pm_kernel_find_avx2()) {
    g_test_skip("This processor has no AVX2");
    return;
  }
  PmKernel avx2, portable;
  pm_kernel_init(&avx2);
  pm_kernel_init(&portable);
  portable.run = pm_kernel_run_portable;
  g_assert_true(avx2.run != portable.run);
  for (int seed = 0; seed < 400; seed++) {
    const PmGrid grid = sample_grid(seed);
    const PmTally first = count(&avx2, &grid, 500), second = count(&portable, &grid, 500);
    g_assert_cmpuint(first.count, ==, second.count);
    g_assert_cmpmem(first.solutions, sizeof first.solutions, second.solutions,
                    sizeof second.solutions);
    g_assert_cmpmem(&avx2.weights, sizeof avx2.weights, &portable.weights, sizeof portable.weights);
  }
}

static void test_pausing_loses_nothing(void) {
  PmKernel kernel;
  pm_kernel_init(&kernel);
  const PmGrid grid = sample_grid(14);
  const guint64 expected = count(&kernel, &grid, 0).count;

  guint64 found = 0, pauses = 0;
  pm_kernel_start(&kernel, &grid);
  for (PmKernelStop stop; (stop = kernel.run(&kernel, &(int){1})) != PM_KERNEL_EXHAUSTED;) {
    found += stop == PM_KERNEL_SOLUTION;
    pauses += stop == PM_KERNEL_PAUSED;
  }
  g_assert_cmpuint(found, ==, expected);
  g_assert_true(found > 0 && pauses > 0);
}

static void test_hand_over_loses_nothing(void) {
  PmKernel kernel, other;
  pm_kernel_init(&kernel);
  const PmGrid grid = sample_grid(14);
  const guint64 expected = count(&kernel, &grid, 0).count;

  PmTally tally = {0};
  int handed_over = 0;
  pm_kernel_start(&kernel, &grid);
  while (kernel.n_pending > 0) {
    tally.count += kernel.run(&kernel, &(int){1}) == PM_KERNEL_SOLUTION;
    if (kernel.n_pending < 2)
      continue;
    pm_kernel_hand_over(&kernel, &other);
    handed_over++;
    while (pm_kernel_count_slice(&other, 0, &tally))
      continue;
  }
  g_assert_cmpuint(tally.count, ==, expected);
  g_assert_cmpint(handed_over, >, 0);
}

static void test_preferred_digits_come_first(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmValues wanted = sample_solution(&random);
  const PmGrid full = pm_grid_full();
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_rules_get(PM_STANDARD_RULES), PM_SOLVER_AUTO);
  pm_searcher_prefer(searcher, &wanted);
  const PmTally tally = pm_searcher_count(searcher, &full, 1, NULL);
  g_assert_true(pm_values_equal(&tally.solutions[0], &wanted));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kernel/board-round-trip", test_board_round_trip);
  g_test_add_func("/kernel/portable-agrees-with-dlx", test_portable_agrees_with_dlx);
  g_test_add_func("/kernel/avx2-agrees-with-portable", test_avx2_agrees_with_portable);
  g_test_add_func("/kernel/pausing-loses-nothing", test_pausing_loses_nothing);
  g_test_add_func("/kernel/hand-over-loses-nothing", test_hand_over_loses_nothing);
  g_test_add_func("/kernel/preferred-digits-come-first", test_preferred_digits_come_first);
  return g_test_run();
}
