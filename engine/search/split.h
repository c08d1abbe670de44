/* One kernel search, shared between threads. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/search/kernel.h"

/* Finishes the search that `kernel` has begun, adding to `tally` up to `cap` (0 for none). */
void pm_split_search(const PmKernel *kernel, guint64 cap, int n_threads, const PmLimit *limit,
                     PmTally *tally);
