#include "engine/search/relax.h"
#include "engine/search/solve.h"
#include "tests/support/rule-samples.h"
#include "tests/support/samples.h"

static guint64 count(const PmRules *rules, const PmGrid *grid) {
  return pm_count_solutions(rules, grid, 0, PM_SOLVER_DLX, NULL).count;
}

static void test_keeps_every_solution(void) {
  const PmGrid full = pm_grid_full();
  for (int each = 0; each <= PM_VARIANT_ALL + N_SAMPLE_VARIANTS; each++) {
    const int sample = each - PM_VARIANT_ALL - 1;
    const PmRules *rules =
        pm_rules_get(sample < 0 ? pm_variants_of(each) : sample_variants(sample));
    const PmValues solution =
        sample >= 0 ? sample_variant_solution()
                    : pm_count_solutions(rules, &full, 1, PM_SOLVER_DLX, NULL).solutions[0];
    int removed = 0;
    for (int seed = 0; seed < (g_test_thorough() ? 600 : 12); seed++) {
      PmRandom random = pm_random_new(each, seed);
      PmGrid grid = sample_candidates(&random, &solution, 20 + pm_random_below(&random, 28));
      if (seed % 4 == 3)
        pm_grid_remove(&grid, seed % PM_CELLS, solution.cells[seed % PM_CELLS]);
      PmGrid relaxed = grid;
      pm_relax(rules, &relaxed, 64 << seed % 5);
      const PmGrid added = pm_grid_difference(&relaxed, &grid);
      g_assert_cmpint(pm_grid_count(&added), ==, 0);
      g_assert_cmpuint(count(rules, &relaxed), ==, count(rules, &grid));
      removed += pm_grid_count(&grid) - pm_grid_count(&relaxed);
    }
    g_assert_cmpint(removed, >, 0);
  }
}

/* The first cells of the top row may hold only the digits 1 to 5. */
static PmGrid relax_crowded_row(int n_cells) {
  PmGrid grid = pm_grid_full();
  for (int cell = 0; cell < n_cells; cell++)
    grid.cells[cell] = 0x1f;
  pm_relax(pm_rules_get(PM_STANDARD_RULES), &grid, 512);
  return grid;
}

static void test_counts_pigeons(void) {
  const PmGrid roomy = relax_crowded_row(4), tight = relax_crowded_row(5);
  const PmGrid crowded = relax_crowded_row(6);
  g_assert_cmpint(pm_grid_count(&roomy), ==, PM_CANDIDATES - 4 * 4);
  for (int cell = 5; cell < PM_DIGITS; cell++)
    g_assert_cmphex(tight.cells[cell], ==, PM_ALL_DIGITS & ~0x1f);
  g_assert_cmpint(pm_grid_count(&crowded), ==, 0);
}

static void test_empty_constraints(void) {
  PmGrid no_cell = pm_grid_full(), no_digit = pm_grid_full();
  no_cell.cells[40] = 0;
  for (int cell = 0; cell < PM_DIGITS; cell++)
    pm_grid_remove(&no_digit, cell, 1);
  pm_relax(pm_rules_get(PM_STANDARD_RULES), &no_cell, 64);
  pm_relax(pm_rules_get(PM_STANDARD_RULES), &no_digit, 64);
  g_assert_cmpint(pm_grid_count(&no_cell), ==, 0);
  g_assert_cmpint(pm_grid_count(&no_digit), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/relax/keeps-every-solution", test_keeps_every_solution);
  g_test_add_func("/relax/counts-pigeons", test_counts_pigeons);
  g_test_add_func("/relax/empty-constraints", test_empty_constraints);
  return g_test_run();
}
