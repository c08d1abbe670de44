#include "engine/core/error.h"
#include "engine/generate/diagonal.h"
#include "engine/generate/layout-analysis.h"
#include "engine/generate/minimize.h"
#include "engine/logic/rating.h"

/* Every puzzle is checked by the other solver: unique, and with no spare given. */
static PmPuzzle generate(const PmDiagonalOptions *options, guint64 index) {
  g_autoptr(GError) error = NULL;
  g_autoptr(PmRecord) record = pm_diagonal(options, &(PmGeneration){7, index}, &error);
  g_assert_no_error(error);
  g_assert_true(pm_puzzle_is_classic(&record->puzzle));
  bool minimal = false;
  pm_check_minimal(&record->puzzle, PM_SOLVER_DLX, NULL, &minimal, &error);
  g_assert_no_error(error);
  g_assert_true(minimal);
  return record->puzzle;
}

/* Straight from the two rules, without the engine's idea of a clash. */
static PmLayoutRules rules_kept(const PmValues *givens) {
  int box_rows[9][3] = {0}, box_columns[9][3] = {0}, bands[10][3] = {0}, stacks[10][3] = {0};
  PmLayoutRules kept = PM_LAYOUT_PURE;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int digit = givens->cells[cell], row = cell / 9, column = cell % 9;
    if (!digit)
      continue;
    if (box_rows[pm_cell_box(cell)][row % 3]++ + box_columns[pm_cell_box(cell)][column % 3]++)
      kept &= ~PM_LAYOUT_CELL_RULE;
    if (bands[digit][row / 3]++ + stacks[digit][column / 3]++)
      kept &= ~PM_LAYOUT_DIGIT_RULE;
  }
  return kept;
}

static void test_pure(void) {
  for (int i = 0; i < (g_test_thorough() ? 5000 : 100); i++) {
    const PmPuzzle puzzle = generate(&(PmDiagonalOptions){0}, i);
    g_assert_cmpint(rules_kept(&puzzle.givens), ==, PM_LAYOUT_PURE);
  }
}

static void test_anomalies(void) {
  for (int most = 1; most <= 3; most++) {
    int n_impure = 0;
    for (int i = 0; i < 30; i++) {
      const PmPuzzle puzzle = generate(&(PmDiagonalOptions){.max_anomalies = most}, i);
      g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), <=, most);
      n_impure += rules_kept(&puzzle.givens) != PM_LAYOUT_PURE;
    }
    g_assert_cmpint(n_impure, >, 0);
  }
}

static void test_waived_rules(void) {
  for (PmLayoutRules waived = PM_LAYOUT_CELL_RULE; waived <= PM_LAYOUT_PURE; waived++) {
    const PmPuzzle puzzle = generate(&(PmDiagonalOptions){.waived = waived}, 0);
    g_assert_cmpint(rules_kept(&puzzle.givens), ==, PM_LAYOUT_PURE & ~waived);
  }
}

static void test_fixed_layout(void) {
  for (int i = 0; i < 20; i++) {
    PmRandom random = pm_random_new(1, i);
    PmDiagonalOptions options = {.max_anomalies = i % 2};
    pm_layout_shuffle(&options.layout, 0, &random);
    const PmPuzzle puzzle = generate(&options, i);
    const PmGrid givens = pm_grid_from_values(&puzzle.givens);
    const PmGrid permitted = pm_layout_permitted(&options.layout);
    const PmGrid strays = pm_grid_difference(&givens, &permitted);
    g_assert_cmpint(pm_grid_count(&strays), <=, options.max_anomalies);
  }
}

static void test_pattern(void) {
  PmDiagonalOptions options = PM_DIAGONAL_DEFAULTS;
  for (int cell = 1; cell < PM_CELLS; cell += 2)
    pm_cells_add(&options.blank, cell);
  for (int i = 0; i < 10; i++) {
    const PmPuzzle puzzle = generate(&options, i);
    g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), <=, options.max_anomalies);
    PM_FOR_EACH_CELL (cell, options.blank)
      g_assert_cmpint(puzzle.givens.cells[cell], ==, 0);
  }
}

static void test_levels(void) {
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    const PmDiagonalOptions options = {.max_anomalies = 2, .has_level = true, .level = level};
    const PmPuzzle puzzle = generate(&options, 0);
    g_assert_cmpint(pm_level_of(pm_rate_unique(&puzzle, PM_NO_CEILING, NULL).er), ==, level);
  }
}

static void test_variant(void) {
  const PmPuzzle puzzle =
      generate(&(PmDiagonalOptions){.variants = pm_variants_of(PM_VARIANT_X)}, 0);
  g_assert_cmpint(puzzle.variants.flags, ==, PM_VARIANT_X);
  g_assert_cmpint(rules_kept(&puzzle.givens), ==, PM_LAYOUT_PURE);
}

static void test_same_on_every_solver(void) {
  for (int i = 0; i < 5; i++) {
    const PmPuzzle puzzle = generate(&PM_DIAGONAL_DEFAULTS, i);
    g_autoptr(PmRecord) again =
        pm_diagonal(&PM_DIAGONAL_DEFAULTS, &(PmGeneration){7, i, PM_SOLVER_DLX}, NULL);
    g_assert_true(pm_puzzle_equal(&puzzle, &again->puzzle));
  }
}

static void assert_fails(const PmDiagonalOptions *options, const PmLimit *limit, GQuark domain,
                         int code) {
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_diagonal(options, &(PmGeneration){.limit = limit}, &error));
  g_assert_error(error, domain, code);
}

static void test_refusals(void) {
  assert_fails(&(PmDiagonalOptions){.max_anomalies = -1}, NULL, PM_ERROR, PM_ERROR_INVALID);
  assert_fails(&(PmDiagonalOptions){.blank = {G_MAXUINT64}}, NULL, PM_ERROR, PM_ERROR_IMPOSSIBLE);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  assert_fails(&PM_DIAGONAL_DEFAULTS, &(PmLimit){cancellable}, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/diagonal/pure", test_pure);
  g_test_add_func("/diagonal/anomalies", test_anomalies);
  g_test_add_func("/diagonal/waived-rules", test_waived_rules);
  g_test_add_func("/diagonal/fixed-layout", test_fixed_layout);
  g_test_add_func("/diagonal/pattern", test_pattern);
  g_test_add_func("/diagonal/levels", test_levels);
  g_test_add_func("/diagonal/variant", test_variant);
  g_test_add_func("/diagonal/same-on-every-solver", test_same_on_every_solver);
  g_test_add_func("/diagonal/refusals", test_refusals);
  return g_test_run();
}
