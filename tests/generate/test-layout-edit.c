#include "engine/core/error.h"
#include "engine/generate/layout-edit.h"
#include "engine/generate/layout-examples.h"
#include "engine/generate/minimize.h"
#include "engine/generate/toughness.h"
#include "engine/logic/rating.h"

static PmPuzzle generate(const PmDiagonalOptions *options, guint64 index) {
  g_autoptr(PmRecord) record = pm_diagonal(options, &(PmGeneration){5, index}, NULL);
  return record->puzzle;
}

static guint64 count_solutions(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_count_solutions(pm_puzzle_rules(puzzle), &grid, 10000, PM_SOLVER_AUTO, NULL).count;
}

static int first_given(const PmPuzzle *puzzle) {
  return pm_cells_first(pm_layout_find_clashes(&puzzle->givens).givens);
}

static void test_add_anomaly(void) {
  for (int i = 0; i < 20; i++) {
    PmPuzzle puzzle = generate(&(PmDiagonalOptions){0}, i);
    if (i % 2)
      puzzle.givens.cells[first_given(&puzzle)] = 0;
    const PmPuzzle before = puzzle;
    PmRandom random = pm_random_new(1, i);
    const PmDiagonalOptions options = {.blank = {G_MAXUINT16}};
    g_assert_true(pm_layout_add_anomaly(&options, &random, NULL, &puzzle, NULL));
    g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), ==, 1);
    g_assert_cmpint(pm_values_count(&puzzle.givens), ==, pm_values_count(&before.givens) + 1);
    g_assert_cmpmem(puzzle.givens.cells, 16, before.givens.cells, 16);
    g_assert_cmpint(count_solutions(&puzzle), >, 0);
    g_assert_cmpint(count_solutions(&puzzle), <, MAX(count_solutions(&before), 2));
  }
}

static void test_no_anomaly_to_add(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmValues hopeless[] = {{{0}}, {{1, 1}}};
  for (gsize i = 0; i < G_N_ELEMENTS(hopeless); i++) {
    g_autoptr(GError) error = NULL;
    PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &hopeless[i]);
    g_assert_false(pm_layout_add_anomaly(&PM_DIAGONAL_DEFAULTS, &random, NULL, &puzzle, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
    g_assert_true(pm_values_equal(&puzzle.givens, &hopeless[i]));
  }
}

static void assert_finished(const PmPuzzle *puzzle, const PmPuzzle *start) {
  g_assert_cmpint(count_solutions(puzzle), ==, 1);
  PmGrid spare;
  g_assert_true(pm_find_spare_clues(puzzle, PM_SOLVER_AUTO, NULL, &spare, NULL));
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (start->givens.cells[cell])
      g_assert_cmpint(puzzle->givens.cells[cell], ==, start->givens.cells[cell]);
    else
      g_assert_cmpint(spare.cells[cell], ==, 0);
}

static void test_finish_stays_pure(void) {
  for (int i = 0; i < 10; i++) {
    PmPuzzle start = generate(&(PmDiagonalOptions){0}, i);
    for (int erased = 0; erased <= 2 * i; erased++)
      start.givens.cells[first_given(&start)] = 0;
    PmPuzzle puzzle = start;
    PmRandom random = pm_random_new(1, i);
    g_assert_true(pm_layout_finish(&PM_DIAGONAL_DEFAULTS, &random, NULL, &puzzle, NULL));
    assert_finished(&puzzle, &start);
    g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), ==, 0);
  }
}

/* Easter Monster without one anomaly, and with only that cell left to fill. */
static void test_finish_needs_an_anomaly(void) {
  g_autoptr(PmRecord) record = pm_layout_example(PM_EXAMPLE_EASTER_MONSTER);
  PmPuzzle start = record->puzzle;
  const int cell = pm_cells_first(pm_layout_analyse(&start.givens).anomalies);
  start.givens.cells[cell] = 0;
  PmDiagonalOptions options = {.max_anomalies = 1,
                               .blank = pm_cells_minus(pm_cells_all(), pm_cells_of(cell))};
  PmPuzzle puzzle = start;
  PmRandom random = pm_random_new(1, 0);
  g_autoptr(GError) error = NULL;
  g_assert_false(pm_layout_finish(&options, &random, NULL, &puzzle, &error));
  g_assert_error(error, PM_ERROR, PM_ERROR_IMPOSSIBLE);
  g_assert_true(pm_puzzle_equal(&puzzle, &start));

  options.max_anomalies = 2;
  g_assert_true(pm_layout_finish(&options, &random, NULL, &puzzle, NULL));
  assert_finished(&puzzle, &start);
  g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), ==, 2);
}

typedef struct {
  PmHardening last;
  GCancellable *stop;
} Watch;

static void watch_hardening(const PmHardening *hardening, void *data) {
  Watch *watch = data;
  g_assert_cmpint(hardening->best_rating, >=, watch->last.best_rating);
  watch->last = *hardening;
  if (hardening->n_tried == 60)
    g_cancellable_cancel(watch->stop);
}

static void test_harden_tells_its_best(void) {
  PmPuzzle puzzle = generate(&(PmDiagonalOptions){.has_level = true, .level = PM_LEVEL_EXPERT}, 0);
  PmRandom random = pm_random_new(1, 0);
  g_autoptr(GCancellable) stop = g_cancellable_new();
  Watch watch = {.stop = stop};
  g_assert_false(pm_layout_harden(&PM_DIAGONAL_DEFAULTS, 125, &random, &(PmLimit){stop},
                                  &(PmHardeningObserver){watch_hardening, &watch}, &puzzle, NULL));
  const PmPuzzle best = pm_puzzle_from_givens(PM_STANDARD_RULES, &watch.last.best);
  g_assert_cmpint(count_solutions(&best), ==, 1);
  g_assert_cmpint(pm_rate_unique(&best, PM_NO_CEILING, NULL).er, ==, watch.last.best_rating);
}

static void test_harden(void) {
  for (int i = 0; i < 6; i++) {
    const PmDiagonalOptions options = {.variants = i == 5 ? pm_variants_of(PM_VARIANT_X)
                                                          : PM_STANDARD_RULES,
                                       .max_anomalies = i % 2,
                                       .has_level = true,
                                       .level = PM_LEVEL_EXPERT};
    PmPuzzle puzzle = generate(&options, i);
    const int before = pm_rate_unique(&puzzle, PM_NO_CEILING, NULL).er;
    PmRandom random = pm_random_new(2, i);
    g_assert_true(
        pm_layout_harden(&options, i < 3 ? before : 0, &random, NULL, NULL, &puzzle, NULL));
    bool minimal = false;
    g_assert_true(pm_check_minimal(&puzzle, PM_SOLVER_DLX, NULL, &minimal, NULL) && minimal);
    g_assert_cmpint(pm_layout_count_anomalies(&puzzle.givens), <=, options.max_anomalies);
    g_assert_cmpint(pm_rate_unique(&puzzle, before, NULL).er, >, before);
  }
}

static void test_harden_keeps_to_layout(void) {
  for (int i = 0; i < 8; i++) {
    PmRandom random = pm_random_new(3, i);
    PmDiagonalOptions options = {.max_anomalies = 1, .has_level = true, .level = PM_LEVEL_EXPERT};
    pm_layout_shuffle(&options.layout, 0, &random);
    PmPuzzle puzzle = generate(&options, i);
    g_assert_true(pm_layout_harden(&options, 85, &random, NULL, NULL, &puzzle, NULL));
    const PmGrid givens = pm_grid_from_values(&puzzle.givens);
    const PmGrid permitted = pm_layout_permitted(&options.layout);
    const PmGrid strays = pm_grid_difference(&givens, &permitted);
    g_assert_cmpint(pm_grid_count(&strays), <=, 1);
  }
}

static void test_mends(void) {
  int n_mended = 0, n_beyond_mending = 0;
  for (int i = 0; i < 20; i++) {
    const PmPuzzle puzzle = generate(&(PmDiagonalOptions){.waived = 1 + i % 3}, i);
    const PmLayoutAnalysis analysis = pm_layout_analyse(&puzzle.givens);
    PM_FOR_EACH_CELL (anomaly, analysis.anomalies) {
      const PmMend mend = pm_layout_find_mend(&puzzle, &analysis, anomaly, NULL);
      n_beyond_mending += !mend.digit;
      if (!mend.digit)
        continue;
      n_mended++;
      PmPuzzle mended = puzzle;
      mended.givens.cells[mend.cell] = mend.digit;
      g_assert_cmpint(pm_values_count(&mended.givens), ==, pm_values_count(&puzzle.givens));
      g_assert_cmpint(pm_layout_count_anomalies(&mended.givens), <,
                      pm_cells_count(analysis.anomalies));
      g_assert_cmpint(mend.verdict, ==, PM_VERDICT_NONE + MIN(count_solutions(&mended), 2));
    }
  }
  g_assert_cmpint(n_mended, >, 0);
  g_assert_cmpint(n_beyond_mending, >, 0);
}

static void test_toughness(void) {
  const PmPuzzle easy = generate(
      &(PmDiagonalOptions){.waived = PM_LAYOUT_PURE, .has_level = true, .level = PM_LEVEL_EASY}, 1);
  const PmPuzzle expert =
      generate(&(PmDiagonalOptions){.has_level = true, .level = PM_LEVEL_EXPERT}, 1);
  g_autoptr(PmRecord) monster = pm_layout_example(PM_EXAMPLE_EASTER_MONSTER);
  g_assert_cmpint(pm_toughness(&easy), <, pm_toughness(&expert));
  g_assert_cmpint(pm_toughness(&expert), <, pm_toughness(&monster->puzzle));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout-edit/add-anomaly", test_add_anomaly);
  g_test_add_func("/layout-edit/no-anomaly-to-add", test_no_anomaly_to_add);
  g_test_add_func("/layout-edit/finish-stays-pure", test_finish_stays_pure);
  g_test_add_func("/layout-edit/finish-needs-an-anomaly", test_finish_needs_an_anomaly);
  g_test_add_func("/layout-edit/harden-tells-its-best", test_harden_tells_its_best);
  g_test_add_func("/layout-edit/harden", test_harden);
  g_test_add_func("/layout-edit/harden-keeps-to-layout", test_harden_keeps_to_layout);
  g_test_add_func("/layout-edit/mends", test_mends);
  g_test_add_func("/layout-edit/toughness", test_toughness);
  return g_test_run();
}
