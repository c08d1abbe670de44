/* How long a search goes on after its limit. Reads hard puzzles of 729 characters, a line each, and
 * prints the table of docs/performance.md. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/search/solve.h"

enum {
  N_DEADLINES = 80,
};

static void print_row(const char *name, PmSolver solver, const GArray *grids) {
  int n_stopped = 0;
  gint64 longest = 0;
  for (guint i = 0; i < N_DEADLINES; i++) {
    const PmGrid *grid = &g_array_index(grids, PmGrid, i % grids->len);
    const PmLimit limit = pm_limit_new(NULL, 0.002 + 0.003 * (i % 16));
    pm_solve(pm_rules_get(PM_STANDARD_RULES), grid, solver, &limit);
    const gint64 delay = g_get_monotonic_time() - limit.deadline;
    n_stopped += delay >= 0;
    longest = MAX(longest, delay);
  }
  printf("| `%s` | %d | %" G_GINT64_FORMAT " µs |\n", name, n_stopped, longest);
}

int main(void) {
  g_autoptr(GArray) grids = g_array_new(FALSE, FALSE, sizeof(PmGrid));
  PmGrid grid;
  for (char line[PM_CANDIDATES + 1]; fgets(line, sizeof line, stdin);)
    if (pm_grid_from_line(g_strdelimit(line, "0", '.'), &grid))
      g_array_append_val(grids, grid);
  if (!grids->len) {
    g_printerr("No puzzle of 729 characters on standard input\n");
    return EXIT_FAILURE;
  }
  puts("| Solver | Searches stopped | Longest delay |\n| --- | --- | --- |");
  print_row("auto", PM_SOLVER_AUTO, grids);
  print_row("dlx", PM_SOLVER_DLX, grids);
  return EXIT_SUCCESS;
}
