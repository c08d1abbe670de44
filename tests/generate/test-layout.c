#include "engine/generate/layout-analysis.h"
#include "engine/generate/layout-examples.h"
#include "tests/support/samples.h"

static bool is_pure(const PmValues *givens, PmCellSet removed) {
  for (int a = 0; a < PM_CELLS; a++)
    for (int b = 0; b < a && givens->cells[a] && !pm_cells_has(removed, a); b++)
      if (givens->cells[b] && !pm_cells_has(removed, b) &&
          pm_layout_clash(pm_candidate(a, givens->cells[a]), pm_candidate(b, givens->cells[b])))
        return false;
  return true;
}

/* Tries every set of `count` more givens, in reading order. */
static bool find_by_definition(const PmValues *givens, int from, int count, PmCellSet *removed) {
  if (count == 0)
    return is_pure(givens, *removed);
  for (int cell = from; cell < PM_CELLS; cell++) {
    if (!givens->cells[cell])
      continue;
    pm_cells_add(removed, cell);
    if (find_by_definition(givens, cell + 1, count - 1, removed))
      return true;
    pm_cells_remove(removed, cell);
  }
  return false;
}

static void assert_matches_definition(const PmValues *givens) {
  PmCellSet expected = {0};
  int count = 0;
  while (!find_by_definition(givens, 0, count, &expected))
    count++;
  g_assert_true(pm_cells_equal(pm_layout_analyse(givens).anomalies, expected));
  g_assert_cmpint(pm_layout_count_anomalies(givens), ==, count);
}

static void test_arrangements(void) {
  int n_pure = 0;
  for (int slots = 0; slots <= PM_ALL_DIGITS; slots++)
    n_pure += pm_arrangements_fitting(slots) != 0;
  g_assert_cmpint(n_pure, ==, 1 + 9 + 18 + 6); /* The ways to place rooks on three by three. */
  g_assert_cmpint(pm_arrangement_slots(1), ==, 0421);
  g_assert_cmpint(pm_arrangements_fitting(1 << 4), ==, 1 << 1 | 1 << 6);
}

static void test_clashes(void) {
  const int five = pm_candidate(pm_cell_at(0, 0), 5);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(2, 6)), ==, PM_LAYOUT_CELL_RULE);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(18, 6)), ==, PM_LAYOUT_CELL_RULE);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(3, 6)), ==, PM_LAYOUT_NO_RULE);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(17, 5)), ==, PM_LAYOUT_DIGIT_RULE);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(73, 5)), ==, PM_LAYOUT_DIGIT_RULE);
  g_assert_cmpint(pm_layout_clash(five, pm_candidate(40, 5)), ==, PM_LAYOUT_NO_RULE);
}

static void test_examples(void) {
  const int expected[PM_N_EXAMPLES] = {2, 3};
  for (int example = 0; example < PM_N_EXAMPLES; example++) {
    g_autoptr(PmRecord) record = pm_layout_example(example);
    g_assert_cmpint(pm_layout_count_anomalies(&record->puzzle.givens), ==, expected[example]);
    assert_matches_definition(&record->puzzle.givens);
  }
}

/* Few digits in few rows make for many clashes. */
static void test_fewest_and_first(void) {
  for (int i = 0; i < 300; i++) {
    PmRandom random = pm_random_new(1, i);
    PmValues givens = {0};
    for (int j = 0; j < 13; j++)
      givens.cells[pm_random_below(&random, 27 * (1 + i % 3))] =
          1 + pm_random_below(&random, 2 + i % 8);
    assert_matches_definition(&givens);
  }
}

static void test_crowded_boards(void) {
  for (int i = 0; i < 60; i++) {
    PmRandom random = pm_random_new(2, i);
    PmValues givens = sample_solution(&random);
    for (int j = 0; j < 2 * i; j++)
      givens.cells[pm_random_below(&random, PM_CELLS)] = 0;
    const PmLayoutAnalysis analysis = pm_layout_analyse(&givens);
    g_assert_true(is_pure(&givens, analysis.anomalies));
    PM_FOR_EACH_CELL (cell, analysis.anomalies)
      g_assert_false(is_pure(&givens, pm_cells_minus(analysis.anomalies, pm_cells_of(cell))));
    for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
      g_assert_cmpint(analysis.fitting[square], !=, 0);
  }
}

static void test_shuffle(void) {
  const guint32 locked = 1U << 4 | 1U << pm_digit_square(7);
  for (int i = 0; i < 20; i++) {
    PmRandom random = pm_random_new(3, i);
    PmLayout layout = {0};
    layout.arrangements[4] = 2;
    layout.arrangements[pm_digit_square(7)] = 5;
    pm_layout_shuffle(&layout, locked, &random);
    g_assert_cmpint(layout.arrangements[4], ==, 2);
    g_assert_cmpint(layout.arrangements[pm_digit_square(7)], ==, 5);
    const PmGrid permitted = pm_layout_permitted(&layout);
    g_assert_cmpint(pm_grid_count(&permitted), ==, 27 * 3);
    for (int cell = 0; cell < PM_CELLS; cell++)
      g_assert_cmpint(pm_digits_count(permitted.cells[cell]) % 3, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/arrangements", test_arrangements);
  g_test_add_func("/layout/clashes", test_clashes);
  g_test_add_func("/layout/examples", test_examples);
  g_test_add_func("/layout/fewest-and-first", test_fewest_and_first);
  g_test_add_func("/layout/crowded-boards", test_crowded_boards);
  g_test_add_func("/layout/shuffle", test_shuffle);
  return g_test_run();
}
