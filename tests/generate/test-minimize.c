#include "engine/core/error.h"
#include "engine/generate/minimize.h"
#include "tests/support/corpus.h"
#include "tests/support/samples.h"

static PmOutcome solve(const PmPuzzle *puzzle) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, NULL);
}

/* By the definition: take the clue away, and count to two. */
static PmGrid spare_by_counting(const PmPuzzle *puzzle) {
  PmGrid spare = {0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
    PmPuzzle loosened = *puzzle;
    pm_grid_add(&loosened.offered, cell, digit);
    if (loosened.givens.cells[cell] == digit)
      loosened.givens.cells[cell] = 0;
    if (!pm_puzzle_equal(&loosened, puzzle) && solve(&loosened).verdict == PM_VERDICT_UNIQUE)
      pm_grid_add(&spare, cell, digit);
  }
  return spare;
}

static void assert_spare_clues(const PmPuzzle *puzzle, bool expect_minimal) {
  const PmGrid expected = spare_by_counting(puzzle);
  g_assert_cmpint(pm_grid_count(&expected) == 0, ==, expect_minimal);
  PmGrid spare;
  g_assert_true(pm_find_spare_clues(puzzle, PM_SOLVER_AUTO, NULL, &spare, NULL));
  g_assert_true(pm_grid_equal(&spare, &expected));
  bool minimal = !expect_minimal;
  g_assert_true(pm_check_minimal(puzzle, PM_SOLVER_AUTO, NULL, &minimal, NULL));
  g_assert_cmpint(minimal, ==, expect_minimal);
}

static void count_event(const PmGeneratorEvent *event, void *counts) {
  ((int *)counts)[event->kind]++;
}

static int count_clues(const PmPuzzle *puzzle) {
  return pm_values_count(&puzzle->givens) + PM_CANDIDATES - pm_grid_count(&puzzle->offered);
}

static void check_minimizes(const PmPuzzle *puzzle, guint64 seed) {
  g_autoptr(PmRecord) record = pm_minimize(puzzle, &(PmGeneration){seed}, NULL);
  const PmOutcome before = solve(puzzle), after = solve(&record->puzzle);
  g_assert_cmpint(after.verdict, ==, PM_VERDICT_UNIQUE);
  g_assert_true(pm_values_equal(&before.solutions[0], &after.solutions[0]));
  g_assert_cmpint(pm_puzzle_is_classic(&record->puzzle), ==, pm_puzzle_is_classic(puzzle));
  assert_spare_clues(&record->puzzle, true);

  int counts[PM_GENERATOR_FINISHED + 1] = {0};
  g_autoptr(PmRecord) watched = pm_minimize(
      puzzle, &(PmGeneration){seed, .observer = count_event, .observer_data = counts}, NULL);
  g_assert_true(pm_puzzle_equal(&watched->puzzle, &record->puzzle));
  g_assert_cmpint(counts[PM_GENERATOR_NEEDED], ==, count_clues(&record->puzzle));
  g_assert_cmpint(counts[PM_GENERATOR_NEEDED] + counts[PM_GENERATOR_RESTORED], ==,
                  count_clues(puzzle));
  g_assert_cmpint(counts[PM_GENERATOR_FINISHED], ==, 1);
}

static void test_classic(void) {
  const PmGrid full = pm_grid_full();
  for (PmVariantFlags flags = 0; flags <= PM_VARIANT_ALL; flags++) {
    const PmVariants variants = pm_variants_of(flags);
    const PmTally any = pm_count_solutions(pm_rules_get(variants), &full, 1, PM_SOLVER_DLX, NULL);
    const PmPuzzle solved = pm_puzzle_from_givens(variants, &any.solutions[0]);
    check_minimizes(&solved, flags);
  }
}

static PmPuzzle sample_puzzle(guint64 seed) {
  PmRandom random = pm_random_new(seed, 0);
  const PmValues solution = sample_solution(&random);
  for (;;) {
    const PmPuzzle puzzle = {.offered = sample_candidates(&random, &solution, 35)};
    if (solve(&puzzle).verdict == PM_VERDICT_UNIQUE)
      return puzzle;
  }
}

static void test_pencilmark(void) {
  for (int seed = 0; seed < (g_test_thorough() ? 10 : 1); seed++) {
    const PmPuzzle puzzle = sample_puzzle(seed);
    assert_spare_clues(&puzzle, false);
    check_minimizes(&puzzle, seed);
  }
}

static void test_givens_among_candidates(void) {
  PmPuzzle puzzle = sample_puzzle(1);
  puzzle.givens.cells[40] = solve(&puzzle).solutions[0].cells[40];
  g_autoptr(PmRecord) record = pm_minimize(&puzzle, &(PmGeneration){0}, NULL);
  g_assert_cmpint(pm_values_count(&record->puzzle.givens), ==, 0);
  g_assert_cmpint(solve(&record->puzzle).verdict, ==, PM_VERDICT_UNIQUE);
  g_assert_cmpint(solve(&record->puzzle).solutions[0].cells[40], ==, puzzle.givens.cells[40]);
}

/* If this line has to change, so does PM_MINIMIZE_VERSION. */
static void test_seed_means_one_puzzle(void) {
  PmRandom random = pm_random_new(1, 0);
  const PmPuzzle solved = {.offered = pm_grid_full(), .givens = sample_solution(&random)};
  g_autoptr(PmRecord) record = pm_minimize(&solved, &(PmGeneration){.seed = 5}, NULL);
  g_autofree char *line = pm_values_to_line(&record->puzzle.givens);
  g_assert_cmpstr(
      line, ==,
      "..8...6.....8...21....79....67...29.1....47...4..5...........43...1.....43...258.");
  g_autoptr(PmRecord) other = pm_minimize(&solved, &(PmGeneration){.seed = 6}, NULL);
  g_assert_false(pm_puzzle_equal(&record->puzzle, &other->puzzle));
}

static void cancel(const PmGeneratorEvent *event, void *cancellable) {
  g_assert_false(g_cancellable_is_cancelled(cancellable));
  g_cancellable_cancel(cancellable);
}

static void test_errors(void) {
  const PmPuzzle not_unique[] = {{.offered = pm_grid_full()}, {.offered = {{0}}}};
  for (gsize i = 0; i < G_N_ELEMENTS(not_unique); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(pm_minimize(&not_unique[i], &(PmGeneration){0}, &error));
    g_assert_error(error, PM_ERROR, PM_ERROR_INVALID);
  }

  const PmPuzzle puzzle = sample_puzzle(0);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const PmLimit limit = pm_limit_new(cancellable, 0);
  const PmGeneration generation = {
      .limit = &limit, .observer = cancel, .observer_data = cancellable};
  g_autoptr(GError) error = NULL;
  g_assert_null(pm_minimize(&puzzle, &generation, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_corpus(void) {
  g_auto(GStrv) lines = corpus_lines("pencilmark/minimal.txt");
  for (int i = 0; lines && lines[i] && (i < 2 || g_test_thorough()); i++) {
    PmPuzzle puzzle = {0};
    bool minimal = false;
    g_assert_true(pm_grid_from_line(lines[i], &puzzle.offered));
    g_assert_true(pm_check_minimal(&puzzle, PM_SOLVER_AUTO, NULL, &minimal, NULL));
    g_assert_true(minimal);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/minimize/classic", test_classic);
  g_test_add_func("/minimize/pencilmark", test_pencilmark);
  g_test_add_func("/minimize/givens-among-candidates", test_givens_among_candidates);
  g_test_add_func("/minimize/errors", test_errors);
  g_test_add_func("/minimize/corpus", test_corpus);
  g_test_add_func("/minimize/seed-means-one-puzzle", test_seed_means_one_puzzle);
  return g_test_run();
}
