/* The one entry point for asking how many solutions a grid of candidates has. */
#pragma once

#include "engine/core/rules.h"
#include "engine/jobs/limit.h"
#include "engine/search/tally.h"

typedef enum {
  PM_SOLVER_AUTO, /* The vector kernel. */
  PM_SOLVER_DLX,
} PmSolver;

PmOutcome pm_solve(const PmRules *rules, const PmGrid *grid, PmSolver solver, const PmLimit *limit);

/* The same, but a search that outlasts a few milliseconds is split between `n_threads` threads, or
 * with 0 one a core. Dancing Links stays on the caller's thread. */
PmOutcome pm_solve_on_threads(const PmRules *rules, const PmGrid *grid, PmSolver solver,
                              int n_threads, const PmLimit *limit);

/* Counts solutions until there are `cap`, or with 0 all of them. A cap of 1 asks for any solution.
 */
PmTally pm_count_solutions(const PmRules *rules, const PmGrid *grid, guint64 cap, PmSolver solver,
                           const PmLimit *limit);

/* For a run of questions about similar grids: it is set up once, and what it learns about where the
 * dead ends are speeds up the next search. One thread uses it at a time. */
typedef struct PmSearcher PmSearcher;

PmSearcher *pm_searcher_new(const PmRules *rules, PmSolver solver);
void pm_searcher_free(PmSearcher *searcher);

/* As for pm_solve_on_threads(). A new searcher has 1. */
void pm_searcher_set_threads(PmSearcher *searcher, int n_threads);

/* Each search gives up, as if at its limit, after about so many nodes; with 0 it never does. A node
 * is one guess and what follows from it by singles. Unlike a time limit, a budget ends a search at
 * the same place on every run. So the search stays on one thread; and to make the most of its nodes
 * the kernel tries the digits of its latest solution first. */
void pm_searcher_set_budget(PmSearcher *searcher, int nodes);

/* Digits worth trying first, such as the solution of a similar grid. This changes no count. */
void pm_searcher_prefer(PmSearcher *searcher, const PmValues *digits);

PmOutcome pm_searcher_solve(PmSearcher *searcher, const PmGrid *grid, const PmLimit *limit);
PmTally pm_searcher_count(PmSearcher *searcher, const PmGrid *grid, guint64 cap,
                          const PmLimit *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSearcher, pm_searcher_free)
