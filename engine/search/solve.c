#include "engine/search/solve.h"

#include "engine/search/encoder.h"

struct PmSearcher {
  PmDlx *dlx;
  PmGrid enabled;
};

PmSearcher *pm_searcher_new(const PmRules *rules, PmSolver solver) {
  PmSearcher *searcher = g_new(PmSearcher, 1);
  *searcher = (PmSearcher){.dlx = pm_encoder_new_problem(rules), .enabled = pm_grid_full()};
  return searcher;
}

void pm_searcher_free(PmSearcher *searcher) {
  if (!searcher)
    return;
  pm_dlx_free(searcher->dlx);
  g_free(searcher);
}

static void tally_rows(const int *rows, int n_rows, void *data) {
  const PmValues solution = pm_encoder_values(rows, n_rows);
  pm_tally_add(data, &solution);
}

PmTally pm_searcher_count(PmSearcher *searcher, const PmGrid *grid, guint64 cap,
                          const PmLimit *limit) {
  pm_encoder_update(searcher->dlx, &searcher->enabled, grid);
  searcher->enabled = *grid;
  PmTally tally = {0};
  const PmDlxQuery query = {
      .max_solutions = cap, .limit = limit, .on_solution = tally_rows, .data = &tally};
  tally.interrupted = pm_dlx_search(searcher->dlx, &query).interrupted;
  return tally;
}

PmOutcome pm_searcher_solve(PmSearcher *searcher, const PmGrid *grid, const PmLimit *limit) {
  const PmTally tally = pm_searcher_count(searcher, grid, 2, limit);
  return pm_tally_outcome(&tally);
}

PmTally pm_count_solutions(const PmRules *rules, const PmGrid *grid, guint64 cap, PmSolver solver,
                           const PmLimit *limit) {
  g_autoptr(PmSearcher) searcher = pm_searcher_new(rules, solver);
  return pm_searcher_count(searcher, grid, cap, limit);
}

PmOutcome pm_solve(const PmRules *rules, const PmGrid *grid, PmSolver solver,
                   const PmLimit *limit) {
  const PmTally tally = pm_count_solutions(rules, grid, 2, solver, limit);
  return pm_tally_outcome(&tally);
}
