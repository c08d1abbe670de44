#include "engine/search/solve.h"

#include "engine/search/encoder.h"
#include "engine/search/kernel.h"
#include "engine/search/split.h"

enum {
  SLICES_BEFORE_SPLITTING = 10,
  DLX_ROWS_FOR_EACH_NODE = 16, /* Dancing Links tries a row for every single, too. */
};

struct PmSearcher {
  const PmRules *rules;
  int n_threads;
  int budget;
  bool uses_kernel;
  PmKernel kernel;
  PmDlx *dlx; /* Built for the first grid. */
  PmGrid enabled;
};

/* Field by field, because clearing the kernel's stack would take as long as an easy search. */
static void searcher_init(PmSearcher *searcher, const PmRules *rules, PmSolver solver) {
  searcher->rules = rules;
  searcher->n_threads = 1;
  searcher->budget = 0;
  searcher->uses_kernel = solver == PM_SOLVER_AUTO;
  pm_kernel_init(&searcher->kernel,
                 searcher->uses_kernel ? rules : pm_rules_get(PM_STANDARD_RULES));
  searcher->dlx = NULL;
}

static void searcher_clear(PmSearcher *searcher) {
  pm_kernel_clear(&searcher->kernel);
  pm_dlx_free(searcher->dlx);
}

PmSearcher *pm_searcher_new(const PmRules *rules, PmSolver solver) {
  PmSearcher *searcher = g_aligned_alloc(1, sizeof(PmSearcher), _Alignof(PmSearcher));
  searcher_init(searcher, rules, solver);
  return searcher;
}

void pm_searcher_free(PmSearcher *searcher) {
  if (!searcher)
    return;
  searcher_clear(searcher);
  g_aligned_free(searcher);
}

void pm_searcher_set_threads(PmSearcher *searcher, int n_threads) {
  searcher->n_threads = n_threads;
}

void pm_searcher_set_budget(PmSearcher *searcher, int nodes) {
  searcher->budget = nodes;
  searcher->kernel.prefers_latest = nodes > 0;
}

void pm_searcher_prefer(PmSearcher *searcher, const PmValues *digits) {
  const PmGrid grid = pm_grid_from_values(digits);
  searcher->kernel.preferred = pm_kernel_board_from_grid(&grid);
}

static void tally_rows(const int *rows, int n_rows, void *data) {
  const PmValues solution = pm_encoder_values(rows, n_rows);
  pm_tally_add(data, &solution);
}

static PmTally count_with_dlx(PmSearcher *searcher, const PmGrid *grid, guint64 cap,
                              const PmLimit *limit) {
  if (searcher->dlx)
    pm_encoder_update(searcher->dlx, &searcher->enabled, grid);
  else
    searcher->dlx = pm_encoder_new_problem(searcher->rules, grid);
  searcher->enabled = *grid;

  PmTally tally = {0};
  const PmDlxQuery query = {.max_solutions = cap,
                            .max_nodes = (guint64)searcher->budget * DLX_ROWS_FOR_EACH_NODE,
                            .limit = limit,
                            .on_solution = tally_rows,
                            .data = &tally};
  tally.interrupted = pm_dlx_search(searcher->dlx, &query).interrupted;
  return tally;
}

static PmTally count_with_kernel(PmSearcher *searcher, const PmGrid *grid, guint64 cap,
                                 const PmLimit *limit) {
  PmKernel *kernel = &searcher->kernel;
  PmTally tally = {0};
  pm_kernel_start(kernel, grid);
  if (searcher->budget)
    kernel->nodes_left = searcher->budget;
  const bool may_split = searcher->n_threads != 1 && !searcher->budget;
  while (!may_split || kernel->n_slices < SLICES_BEFORE_SPLITTING) {
    tally.interrupted = kernel->nodes_left == 0 || pm_limit_reached(limit);
    if (tally.interrupted || !pm_kernel_count_slice(kernel, cap, &tally))
      return tally;
  }
  pm_split_search(kernel, cap, searcher->n_threads, limit, &tally);
  return tally;
}

PmTally pm_searcher_count(PmSearcher *searcher, const PmGrid *grid, guint64 cap,
                          const PmLimit *limit) {
  return searcher->uses_kernel ? count_with_kernel(searcher, grid, cap, limit)
                               : count_with_dlx(searcher, grid, cap, limit);
}

PmOutcome pm_searcher_solve(PmSearcher *searcher, const PmGrid *grid, const PmLimit *limit) {
  const PmTally tally = pm_searcher_count(searcher, grid, 2, limit);
  return pm_tally_outcome(&tally);
}

PmTally pm_count_solutions(const PmRules *rules, const PmGrid *grid, guint64 cap, PmSolver solver,
                           const PmLimit *limit) {
  PmSearcher searcher;
  searcher_init(&searcher, rules, solver);
  const PmTally tally = pm_searcher_count(&searcher, grid, cap, limit);
  searcher_clear(&searcher);
  return tally;
}

PmOutcome pm_solve(const PmRules *rules, const PmGrid *grid, PmSolver solver,
                   const PmLimit *limit) {
  return pm_solve_on_threads(rules, grid, solver, 1, limit);
}

PmOutcome pm_solve_on_threads(const PmRules *rules, const PmGrid *grid, PmSolver solver,
                              int n_threads, const PmLimit *limit) {
  PmSearcher searcher;
  searcher_init(&searcher, rules, solver);
  pm_searcher_set_threads(&searcher, n_threads);
  const PmOutcome outcome = pm_searcher_solve(&searcher, grid, limit);
  searcher_clear(&searcher);
  return outcome;
}
