#include <string.h>

#include "engine/generate/solution.h"
#include "engine/search/solve.h"
#include "tests/search/brute-force.h"
#include "tests/support/corpus.h"
#include "tests/support/rule-samples.h"
#include "tests/support/samples.h"

static const PmSolver solvers[] = {PM_SOLVER_AUTO, PM_SOLVER_DLX};

static PmValues any_solution(const PmRules *rules) {
  const PmGrid full = pm_grid_full();
  const PmTally tally = pm_count_solutions(rules, &full, 1, PM_SOLVER_DLX, NULL);
  g_assert_cmpuint(tally.count, ==, 1);
  assert_solves(rules, &full, &tally.solutions[0]);
  return tally.solutions[0];
}

/* Noise around a solution, sometimes with a relabelled twin added or a true candidate taken away.
 */
static PmGrid varied_grid(PmRandom *random, const PmValues *solution) {
  PmGrid grid = sample_candidates(random, solution, 10 + pm_random_below(random, 25));
  for (int swaps = pm_random_below(random, 3); swaps > 0; swaps--) {
    const PmDigits pair = 3U << pm_random_below(random, PM_DIGITS - 1);
    for (int cell = 0; cell < PM_CELLS; cell++)
      if (pm_digit_bit(solution->cells[cell]) & pair)
        grid.cells[cell] |= pair;
  }
  if (pm_random_below(random, 3) == 0) {
    const int cell = pm_random_below(random, PM_CELLS);
    pm_grid_remove(&grid, cell, solution->cells[cell]);
  }
  return grid;
}

static void assert_outcome(const PmRules *rules, const PmGrid *grid, const PmOutcome *outcome,
                           guint64 count) {
  g_assert_cmpint(outcome->verdict, ==, PM_VERDICT_NONE + MIN(count, 2));
  for (guint64 i = 0; i < MIN(count, 2); i++)
    assert_solves(rules, grid, &outcome->solutions[i]);
  if (count > 1)
    g_assert_false(pm_values_equal(&outcome->solutions[0], &outcome->solutions[1]));
}

static void compare_with_brute_force(const PmRules *rules, PmSolver solver, int rounds) {
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, solver);
  PmValues solution = any_solution(rules);
  int seen[3] = {0};
  for (int round = 0; round < rounds; round++) {
    PmRandom random = pm_random_new(rules->variants.flags, round);
    if (pm_variants_are_standard(rules->variants))
      solution = sample_solution(&random);
    const PmGrid grid = varied_grid(&random, &solution);
    const guint64 count = brute_force_count(rules, &grid);
    seen[MIN(count, 2)]++;

    g_assert_cmpuint(pm_searcher_count(searcher, &grid, 0, NULL).count, ==, count);
    g_assert_cmpuint(pm_searcher_count(searcher, &grid, 3, NULL).count, ==, MIN(count, 3));
    const PmOutcome outcome = pm_solve(rules, &grid, solver, NULL);
    assert_outcome(rules, &grid, &outcome, count);
  }
  g_assert_true(seen[0] && seen[1] && seen[2]);
}

static void test_against_brute_force(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(solvers); i++)
    for (PmVariantFlags flags = 0; flags <= PM_VARIANT_ALL; flags++)
      compare_with_brute_force(pm_rules_get(pm_variants_of(flags)), solvers[i],
                               (flags ? 40 : 200) * (g_test_thorough() ? 50 : 1));
}

static void test_extreme_grids(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  const PmValues solution = any_solution(rules);
  const PmGrid empty = {0}, full = pm_grid_full(), solved = pm_grid_from_values(&solution);
  PmGrid clashing = solved;
  clashing.cells[0] = clashing.cells[1];
  const struct {
    const PmGrid *grid;
    int count;
  } cases[] = {{&empty, 0}, {&clashing, 0}, {&solved, 1}, {&full, 2}};

  for (gsize i = 0; i < G_N_ELEMENTS(solvers); i++)
    for (gsize each = 0; each < G_N_ELEMENTS(cases); each++) {
      const PmOutcome outcome = pm_solve(rules, cases[each].grid, solvers[i], NULL);
      assert_outcome(rules, cases[each].grid, &outcome, cases[each].count);
    }
}

static void test_limit(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  const PmGrid full = pm_grid_full();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  const PmLimit cancelled = pm_limit_new(cancellable, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(solvers); i++) {
    g_assert_cmpint(pm_solve(rules, &full, solvers[i], &cancelled).verdict, ==, PM_VERDICT_UNKNOWN);
    const PmLimit brief = pm_limit_new(NULL, 0.01);
    g_assert_true(pm_count_solutions(rules, &full, 0, solvers[i], &brief).interrupted);
  }
}

/* The first three rows are open, and the rest have a few candidates. */
static PmGrid roomy_grid(int seed) {
  PmRandom random = pm_random_new(seed, 0);
  const PmValues solution = sample_solution(&random);
  PmGrid grid = sample_candidates(&random, &solution, 38);
  for (int cell = 0; cell < 3 * PM_DIGITS; cell++)
    grid.cells[cell] = PM_ALL_DIGITS;
  return grid;
}

static void test_threads(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, PM_SOLVER_AUTO);
  guint64 most = 0;
  for (int seed = 0; seed < (g_test_thorough() ? 40 : 2); seed++) {
    const PmGrid grid = roomy_grid(seed);
    const guint64 count = pm_count_solutions(rules, &grid, 0, PM_SOLVER_DLX, NULL).count;
    most = MAX(most, count);
    for (int n_threads = 1; n_threads <= 4; n_threads++) {
      pm_searcher_set_threads(searcher, n_threads);
      g_assert_cmpuint(pm_searcher_count(searcher, &grid, 0, NULL).count, ==, count);
      const PmTally capped = pm_searcher_count(searcher, &grid, count - 1, NULL);
      g_assert_cmpuint(capped.count, ==, count - 1);
      g_assert_false(capped.interrupted);
    }
  }
  g_assert_cmpuint(most, >, 25000); /* At two nodes each, that outlasts the time on one thread. */

  const PmGrid full = pm_grid_full();
  const PmLimit brief = pm_limit_new(NULL, 0.05);
  g_assert_true(pm_searcher_count(searcher, &full, 0, &brief).interrupted);
}

static PmGrid grid_of_line(const char *line) {
  g_autofree char *word = g_strdelimit(g_strndup(line, strcspn(line, " \t")), "0", '.');
  PmGrid grid;
  if (pm_grid_from_line(word, &grid))
    return grid;
  PmValues givens;
  g_assert_true(pm_values_from_line(word, &givens));
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  return pm_puzzle_candidates(&puzzle);
}

static void test_corpus(const void *name) {
  g_auto(GStrv) lines = corpus_lines(name);
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  for (int line = 0; lines && lines[line] && (line < 5 || g_test_thorough()); line++)
    for (gsize i = 0; i < G_N_ELEMENTS(solvers); i++) {
      const PmGrid grid = grid_of_line(lines[line]);
      const PmOutcome outcome = pm_solve(rules, &grid, solvers[i], NULL);
      assert_outcome(rules, &grid, &outcome, 1);
    }
}

/* Too hard for Dancing Links, and long enough to be split. */
static void test_hard_corpus(const void *name) {
  g_auto(GStrv) lines = corpus_lines(name);
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  for (int line = 0; lines && lines[line] && (line < 3 || g_test_thorough()); line++) {
    const PmGrid grid = grid_of_line(lines[line]);
    const PmOutcome outcome = pm_solve_on_threads(rules, &grid, PM_SOLVER_AUTO, 1 + line % 3, NULL);
    assert_outcome(rules, &grid, &outcome, 1);
  }
}

/* Each grid also holds a solution of the standard rules, so a solver that fell back on those would
 * count too many. */
static void test_regions_and_chess_moves(void) {
  const PmValues solution = sample_variant_solution();
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++) {
    const PmRules *rules = pm_rules_get(sample_variants(sample));
    g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, PM_SOLVER_AUTO);
    int seen[3] = {0}, n_unlike_standard = 0;
    for (int round = 0; round < (g_test_thorough() ? 2000 : 40); round++) {
      PmRandom random = pm_random_new(sample, round);
      const PmValues other = sample_solution(&random);
      const PmGrid varied = varied_grid(&random, &solution), decoy = pm_grid_from_values(&other);
      const PmGrid grid = pm_grid_union(&varied, &decoy);
      const guint64 count = brute_force_count(rules, &grid);
      seen[MIN(count, 2)]++;
      g_assert_cmpuint(pm_searcher_count(searcher, &grid, 0, NULL).count, ==, count);
      const PmOutcome outcome = pm_solve_on_threads(rules, &grid, PM_SOLVER_AUTO, 2, NULL);
      assert_outcome(rules, &grid, &outcome, count);
      n_unlike_standard +=
          count !=
          pm_count_solutions(pm_rules_get(PM_STANDARD_RULES), &grid, 0, PM_SOLVER_AUTO, NULL).count;
    }
    g_assert_true(seen[0] && seen[1] && seen[2]);
    g_assert_cmpint(n_unlike_standard, >, 20);
  }
}

static void test_random_solutions(void) {
  const PmGeneration generation = {0};
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++) {
    const PmRules *rules = pm_rules_get(sample_variants(sample));
    PmRandom random = pm_random_new(sample, 0);
    PmValues solution = sample_variant_solution();
    PmGrid grid = sample_candidates(&random, &solution, 55);
    g_assert_true(pm_random_solution(rules, &grid, &random, &generation, &solution));
    assert_solves(rules, &grid, &solution);
    grid.cells[79] = grid.cells[80] = pm_digit_bit(1);
    g_assert_false(pm_random_solution(rules, &grid, &random, &generation, &solution));
  }
}

/* Also a budget of many slices, which threads must not evade. */
static void test_budget(void) {
  const PmRules *rules = pm_rules_get(PM_STANDARD_RULES);
  const PmGrid full = pm_grid_full();
  for (gsize i = 0; i < G_N_ELEMENTS(solvers); i++) {
    guint64 before = 0;
    for (int budget = 50; budget <= 50000; budget *= 10) {
      guint64 counts[2];
      for (int run = 0; run < 2; run++) {
        g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, solvers[i]);
        pm_searcher_set_threads(searcher, 1 + run);
        pm_searcher_set_budget(searcher, budget);
        const PmTally tally = pm_searcher_count(searcher, &full, 0, NULL);
        g_assert_true(tally.interrupted);
        counts[run] = tally.count;
      }
      g_assert_cmpuint(counts[0], ==, counts[1]);
      g_assert_cmpuint(counts[0], >, before);
      before = counts[0];
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solve/against-brute-force", test_against_brute_force);
  g_test_add_func("/solve/extreme-grids", test_extreme_grids);
  g_test_add_func("/solve/threads", test_threads);
  g_test_add_func("/solve/limit", test_limit);
  g_test_add_data_func("/solve/corpus/size-2", "pencilmark/size-2.txt", test_corpus);
  g_test_add_data_func("/solve/corpus/size-4", "pencilmark/size-4.txt", test_corpus);
  g_test_add_data_func("/solve/corpus/minimal", "pencilmark/minimal.txt", test_corpus);
  g_test_add_data_func("/solve/corpus/17-clue", "classic/17-clue.txt", test_corpus);
  g_test_add_data_func("/solve/corpus/hardest-rated", "classic/hardest-rated.txt", test_corpus);
  g_test_add_data_func("/solve/corpus/hard", "pencilmark/hard.txt", test_hard_corpus);
  g_test_add_data_func("/solve/corpus/hardest", "pencilmark/hardest.txt", test_hard_corpus);
  g_test_add_data_func("/solve/corpus/named", "pencilmark/named.txt", test_hard_corpus);
  g_test_add_func("/solve/regions-and-chess-moves", test_regions_and_chess_moves);
  g_test_add_func("/solve/random-solutions", test_random_solutions);
  g_test_add_func("/solve/budget", test_budget);
  return g_test_run();
}
