/* The engine's side of compare.py. It does one job for each line of standard input, and takes the
 * same lines as the peers do. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/generate/eliminate.h"
#include "engine/generate/minimize.h"
#include "engine/jobs/batch.h"

typedef struct Driver Driver;

typedef struct {
  char *line;
  guint64 index;
  char *answer;
} Task;

struct Driver {
  char *(*job)(const Driver *driver, const Task *task);
  PmSolver solver;
  int n_threads;
  guint64 n_read;
};

static PmPuzzle read_puzzle(const char *line) {
  PmPuzzle puzzle = {.offered = pm_grid_full()};
  if (!pm_values_from_line(line, &puzzle.givens) && !pm_grid_from_line(line, &puzzle.offered))
    g_error("Not a puzzle: %s", line);
  return puzzle;
}

static PmGrid read_grid(const char *line) {
  const PmPuzzle puzzle = read_puzzle(line);
  return pm_puzzle_candidates(&puzzle);
}

static char *name_verdict(PmOutcome outcome) {
  static const char *const names[] = {"unknown", "none", "unique", "multiple"};
  return g_strdup(names[outcome.verdict]);
}

static char *solve(const Driver *driver, const Task *task) {
  const PmGrid grid = read_grid(task->line);
  return name_verdict(pm_solve(pm_rules_get(PM_STANDARD_RULES), &grid, driver->solver, NULL));
}

static char *split(const Driver *driver, const Task *task) {
  const PmGrid grid = read_grid(task->line);
  return name_verdict(pm_solve_on_threads(pm_rules_get(PM_STANDARD_RULES), &grid, driver->solver,
                                          driver->n_threads, NULL));
}

/* How many microseconds a search goes on after its limit, which falls at a different moment for
 * each line. */
static char *overrun(const Driver *driver, const Task *task) {
  const PmGrid grid = read_grid(task->line);
  const PmLimit limit = pm_limit_new(NULL, 0.002 + 0.003 * (double)(task->index % 16));
  pm_solve(pm_rules_get(PM_STANDARD_RULES), &grid, driver->solver, &limit);
  return g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time() - limit.deadline);
}

static char *minimize(const Driver *driver, const Task *task) {
  const PmPuzzle puzzle = read_puzzle(task->line);
  g_autoptr(PmRecord) record =
      pm_minimize(&puzzle, &(PmGeneration){1, task->index, driver->solver}, NULL);
  g_assert(record);
  return pm_grid_to_line(&record->puzzle.offered);
}

/* The line is the size limit. */
static char *eliminate(const Driver *driver, const Task *task) {
  PmEliminateOptions options = PM_ELIMINATE_DEFAULTS;
  options.min_size = g_ascii_digit_value(task->line[0]);
  g_autoptr(PmRecord) record =
      pm_eliminate(&options, &(PmGeneration){1, task->index, driver->solver}, NULL);
  g_assert(record);
  return pm_grid_to_line(&record->puzzle.offered);
}

static void *read_task(void *data) {
  Driver *driver = data;
  char line[PM_CANDIDATES + 2];
  if (!fgets(line, sizeof line, stdin))
    return NULL;
  return g_memdup2(&(Task){g_strchomp(g_strdup(line)), driver->n_read++}, sizeof(Task));
}

static void run_task(void *item, void *data) {
  Task *task = item;
  const Driver *driver = data;
  task->answer = driver->job(driver, task);
}

static bool print_task(void *item, void *data) {
  const Task *task = item;
  return puts(task->answer) != EOF;
}

static void free_task(void *item) {
  Task *task = item;
  g_free(task->line);
  g_free(task->answer);
  g_free(task);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    char *(*run)(const Driver *driver, const Task *task);
  } jobs[] = {{"solve", solve},
              {"split", split},
              {"overrun", overrun},
              {"minimize", minimize},
              {"eliminate", eliminate}};

  for (gsize i = 0; argc == 4 && i < G_N_ELEMENTS(jobs); i++) {
    if (!g_str_equal(argv[3], jobs[i].name))
      continue;
    Driver driver = {jobs[i].run, g_str_equal(argv[1], "dlx") ? PM_SOLVER_DLX : PM_SOLVER_AUTO,
                     (int)g_ascii_strtoll(argv[2], NULL, 10)};
    const int n_threads = driver.job == split ? 1 : driver.n_threads;
    const PmBatch batch = {read_task, run_task, print_task, free_task, &driver, n_threads};
    return pm_batch_run(&batch) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  g_printerr("Usage: %s auto|dlx THREADS solve|split|overrun|minimize|eliminate\n", argv[0]);
  return EXIT_FAILURE;
}
