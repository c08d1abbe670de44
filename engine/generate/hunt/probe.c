#include "engine/generate/hunt/probe.h"

#include "engine/search/encoder.h"
#include "engine/search/kernel.h"

enum {
  ROWS_FOR_EACH_NODE = 16, /* Dancing Links spends a node on every single. */
};

struct PmProbe {
  int budget;
  PmKernel kernel;
  PmDlx *dlx; /* NULL when the kernel searches. */
  PmGrid enabled;
};

PmProbe *pm_probe_new(const PmRules *rules, PmSolver solver, int budget) {
  PmProbe *probe = g_aligned_alloc0(1, sizeof(PmProbe), _Alignof(PmProbe));
  probe->budget = budget;
  pm_kernel_init(&probe->kernel);
  if (solver == PM_SOLVER_DLX || !pm_variants_are_standard(rules->variants))
    probe->dlx = pm_encoder_new_problem(rules, &probe->enabled);
  return probe;
}

void pm_probe_free(PmProbe *probe) {
  pm_dlx_free(probe->dlx);
  g_aligned_free(probe);
}

static void add_rows(const int *rows, int n_rows, void *tally) {
  const PmValues solution = pm_encoder_values(rows, n_rows);
  pm_tally_add(tally, &solution);
}

static void probe_with_dlx(PmProbe *probe, const PmGrid *grid, int cap, PmTally *tally) {
  pm_encoder_update(probe->dlx, &probe->enabled, grid);
  probe->enabled = *grid;
  const PmDlxQuery query = {cap, (guint64)probe->budget * ROWS_FOR_EACH_NODE,
                            .on_solution = add_rows, .data = tally};
  tally->interrupted = pm_dlx_search(probe->dlx, &query).interrupted;
}

static void probe_with_kernel(PmProbe *probe, const PmGrid *grid, int cap, PmTally *tally) {
  PmKernel *kernel = &probe->kernel;
  pm_kernel_start(kernel, grid);
  for (int budget = probe->budget; (int)tally->count < cap;) {
    const PmKernelStop stop = kernel->run(kernel, &budget);
    tally->interrupted = stop == PM_KERNEL_PAUSED;
    if (stop != PM_KERNEL_SOLUTION)
      return;
    /* The next grid will be much like this one. */
    kernel->preferred = kernel->solution;
    const PmGrid solved = pm_kernel_board_to_grid(&kernel->solution);
    PmValues *solution = &tally->solutions[tally->count++];
    for (int cell = 0; cell < PM_CELLS; cell++)
      solution->cells[cell] = pm_digits_first(solved.cells[cell]);
  }
}

PmTally pm_probe_count(PmProbe *probe, const PmGrid *grid, int cap) {
  PmTally tally = {0};
  (probe->dlx ? probe_with_dlx : probe_with_kernel)(probe, grid, cap, &tally);
  return tally;
}
