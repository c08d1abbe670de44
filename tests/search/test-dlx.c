#include "engine/core/random.h"
#include "engine/search/dlx.h"

enum {
  N_COLUMNS = 10,
  N_ROWS = 40,
  ALL_COLUMNS = (1 << N_COLUMNS) - 1,
};

/* A small problem, held a second time as bit masks. */
typedef struct {
  PmDlx *dlx;
  unsigned masks[N_ROWS];
  bool enabled[N_ROWS];
} Problem;

static void problem_clear(Problem *problem) {
  g_assert_true(pm_dlx_check_links(problem->dlx));
  pm_dlx_free(problem->dlx);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problem, problem_clear)

static Problem random_problem(PmRandom *random) {
  Problem problem = {pm_dlx_new(N_COLUMNS, 0, N_ROWS * 4)};
  for (int row = 0; row < N_ROWS; row++) {
    int columns[N_COLUMNS];
    pm_random_order(random, columns, N_COLUMNS);
    const int length = 1 + pm_random_below(random, 4);
    problem.enabled[row] = row % 8 != 0;
    g_assert_cmpint(pm_dlx_add_row(problem.dlx, columns, length, problem.enabled[row]), ==, row);
    for (int i = 0; i < length; i++)
      problem.masks[row] |= 1U << columns[i];
  }
  return problem;
}

/* Counts the ways to cover each set of columns, a row at a time. */
static guint64 count_covers(const Problem *problem) {
  guint64 ways[ALL_COLUMNS + 1] = {1};
  for (int row = 0; row < N_ROWS; row++)
    for (unsigned set = 0; problem->enabled[row] && set <= ALL_COLUMNS; set++)
      if (!(set & problem->masks[row]))
        ways[set | problem->masks[row]] += ways[set];
  return ways[ALL_COLUMNS];
}

static void assert_exact_cover(const int *rows, int n_rows, void *data) {
  const Problem *problem = data;
  unsigned covered = 0;
  for (int i = 0; i < n_rows; i++) {
    g_assert_true(problem->enabled[rows[i]]);
    g_assert_false(covered & problem->masks[rows[i]]);
    covered |= problem->masks[rows[i]];
  }
  g_assert_cmphex(covered, ==, ALL_COLUMNS);
}

static void test_counts_as_rows_are_toggled(void) {
  int unsolvable = 0;
  for (int seed = 0; seed < 20; seed++) {
    PmRandom random = pm_random_new(seed, 0);
    g_auto(Problem) problem = random_problem(&random);
    for (int toggles = 0; toggles < 60; toggles++) {
      const PmDlxQuery query = {.on_solution = assert_exact_cover, .data = &problem};
      const PmDlxResult result = pm_dlx_search(problem.dlx, &query);
      g_assert_cmpuint(result.n_solutions, ==, count_covers(&problem));
      g_assert_false(result.interrupted);
      unsolvable += result.n_solutions == 0;

      const int row = pm_random_below(&random, N_ROWS);
      problem.enabled[row] = pm_random_below(&random, 3) == 0;
      pm_dlx_set_enabled(problem.dlx, row, problem.enabled[row]);
      g_assert_true(pm_dlx_check_links(problem.dlx));
    }
  }
  g_assert_cmpint(unsolvable, >, 0);
}

static void test_no_columns(void) {
  g_autoptr(PmDlx) dlx = pm_dlx_new(0, 0, 0);
  g_assert_cmpuint(pm_dlx_search(dlx, &(PmDlxQuery){0}).n_solutions, ==, 1);
}

/* Pigeons and holes, one to one: there are size! solutions. */
static PmDlx *new_permutations(int size) {
  PmDlx *dlx = pm_dlx_new(2 * size, 0, 2 * size * size);
  for (int pigeon = 0; pigeon < size; pigeon++)
    for (int hole = 0; hole < size; hole++)
      pm_dlx_add_row(dlx, (const int[]){pigeon, size + hole}, 2, true);
  return dlx;
}

static void test_cap_and_budget(void) {
  g_autoptr(PmDlx) dlx = new_permutations(5);
  const PmDlxResult whole = pm_dlx_search(dlx, &(PmDlxQuery){0});
  g_assert_cmpuint(whole.n_solutions, ==, 120);

  const PmDlxResult capped = pm_dlx_search(dlx, &(PmDlxQuery){.max_solutions = 7});
  g_assert_cmpuint(capped.n_solutions, ==, 7);
  g_assert_false(capped.interrupted);

  for (guint64 budget = 1; budget <= whole.n_nodes; budget++) {
    const PmDlxResult result = pm_dlx_search(dlx, &(PmDlxQuery){.max_nodes = budget});
    g_assert_cmpuint(result.n_nodes, ==, budget);
    g_assert_cmpint(result.interrupted, ==, budget < whole.n_nodes);
    g_assert_true(pm_dlx_check_links(dlx));
  }
}

static void cancel(const int *rows, int n_rows, void *cancellable) {
  g_cancellable_cancel(cancellable);
}

static void test_cancel_in_mid_search(void) {
  g_autoptr(PmDlx) dlx = new_permutations(20);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const PmLimit limit = pm_limit_new(cancellable, 0);
  const PmDlxResult result = pm_dlx_search(
      dlx, &(PmDlxQuery){.limit = &limit, .on_solution = cancel, .data = cancellable});
  g_assert_true(result.interrupted);
  g_assert_cmpuint(result.n_solutions, >, 0);
  g_assert_cmpuint(result.n_nodes, <, 2000);
  g_assert_true(pm_dlx_check_links(dlx));
}

static bool note_broken_links(const PmDlxEvent *event, void *dlx) {
  return pm_dlx_check_links(dlx);
}

static void test_checker_sees_unlinked_nodes(void) {
  g_autoptr(PmDlx) dlx = new_permutations(3);
  const PmDlxResult result =
      pm_dlx_search(dlx, &(PmDlxQuery){.on_event = note_broken_links, .data = dlx});
  g_assert_true(result.interrupted);
  g_assert_cmpuint(result.n_nodes, ==, 1);
}

/* Ranks and files are primary, and the diagonals secondary. */
static void test_queens(void) {
  static const guint64 placements[] = {1, 0, 0, 2, 10, 4, 40, 92};
  for (int size = 1; size <= (int)G_N_ELEMENTS(placements); size++) {
    g_autoptr(PmDlx) dlx = pm_dlx_new(2 * size, 4 * size, 4 * size * size);
    for (int rank = 0; rank < size; rank++)
      for (int file = 0; file < size; file++) {
        const int columns[] = {2 * size + rank + file, rank, 5 * size + rank - file, size + file};
        pm_dlx_add_row(dlx, columns, G_N_ELEMENTS(columns), true);
      }
    pm_dlx_search(dlx, &(PmDlxQuery){.max_nodes = 3});
    g_assert_true(pm_dlx_check_links(dlx));
    g_assert_cmpuint(pm_dlx_search(dlx, &(PmDlxQuery){0}).n_solutions, ==, placements[size - 1]);
    g_assert_true(pm_dlx_check_links(dlx));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dlx/counts-as-rows-are-toggled", test_counts_as_rows_are_toggled);
  g_test_add_func("/dlx/no-columns", test_no_columns);
  g_test_add_func("/dlx/cap-and-budget", test_cap_and_budget);
  g_test_add_func("/dlx/cancel-in-mid-search", test_cancel_in_mid_search);
  g_test_add_func("/dlx/checker-sees-unlinked-nodes", test_checker_sees_unlinked_nodes);
  g_test_add_func("/dlx/queens", test_queens);
  return g_test_run();
}
