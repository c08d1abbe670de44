/* Which of some arriving puzzles the library has met before. It belongs on a worker thread. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/library/collection.h"

/* A sentence for each record that repeats an earlier one, or that a collection has already. */
GPtrArray *pm_find_duplicates(const char *root, const GPtrArray *records, const PmLimit *limit);
