/* Searches that give up after a number of nodes. A few grids in a thousand take longer than all the
 * rest together, and a climb does better to go round them. Unlike a time limit, a budget keeps its
 * course the same on every run. */
#pragma once

#include "engine/search/solve.h"

typedef struct PmProbe PmProbe;

PmProbe *pm_probe_new(const PmRules *rules, PmSolver solver, int budget);
void pm_probe_free(PmProbe *probe);

/* Looks for `cap` solutions, which is 1 or 2. The tally is interrupted if the budget ran out. */
PmTally pm_probe_count(PmProbe *probe, const PmGrid *grid, int cap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmProbe, pm_probe_free)
