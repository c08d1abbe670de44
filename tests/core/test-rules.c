#include "engine/core/error.h"
#include "tests/support/samples.h"

static void test_houses(void) {
  g_assert_cmpint(pm_rules_get(PM_STANDARD_RULES)->n_houses, ==, 27);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_X))->n_houses, ==, 29);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_WINDOKU))->n_houses, ==, 31);
  g_assert_cmpint(pm_rules_get(pm_variants_of(PM_VARIANT_DISJOINT))->n_houses, ==, 36);

  const PmRules *rules = pm_rules_get(pm_variants_of(PM_VARIANT_ALL));
  for (int house = 0; house < rules->n_houses; house++)
    g_assert_cmpint(pm_cells_count(rules->houses[house].set), ==, PM_DIGITS);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    g_assert_cmpint(__builtin_popcountll(rules->houses_of[cell]), <=, PM_MAX_HOUSES_OF_CELL);
    g_assert_cmpint(pm_cells_count(pm_rules_get(PM_STANDARD_RULES)->peers[cell]), ==, 20);
  }
}

static void test_conflicts(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  PmRandom random = pm_random_new(2, 0);
  const PmValues solution = sample_solution(&random);
  g_assert_true(pm_rules_is_solution(rules, &solution));

  const PmValues corners = {.cells[0] = 4, .cells[80] = 4};
  g_assert_true(pm_cells_empty(pm_rules_conflicts(rules, &corners)));
  g_assert_cmpint(
      pm_cells_count(pm_rules_conflicts(pm_rules_get(pm_variants_of(PM_VARIANT_X)), &corners)), ==,
      2);
}

static void test_min_size_counts_houses(void) {
  PmGrid grid = pm_grid_full();
  for (int column = 0; column < 6; column++)
    pm_grid_remove(&grid, pm_cell_at(0, column), 7);
  g_assert_cmpint(pm_rules_min_size(pm_rules_get(PM_STANDARD_RULES), &grid), ==, 3);
}

static void test_variant_ids(void) {
  PmVariants read = PM_STANDARD_RULES;
  for (PmVariantFlags flags = 0; flags <= PM_VARIANT_ALL; flags++) {
    const PmVariants variants = pm_variants_of(flags);
    g_autofree char *ids = pm_variants_to_string(variants);
    g_assert_true(pm_variants_from_string(ids, &read, NULL));
    g_assert_true(pm_variants_equal(read, variants));
  }
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_variants_from_string("x,killer", &read, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/houses", test_houses);
  g_test_add_func("/rules/conflicts", test_conflicts);
  g_test_add_func("/rules/min-size-counts-houses", test_min_size_counts_houses);
  g_test_add_func("/rules/variant-ids", test_variant_ids);
  return g_test_run();
}
