#pragma once

#include "engine/library/collection-store.h"
#include "tests/support/scratch.h"

/* A classic puzzle: a solved board, varied by `seed`, without its first `blanks` digits. */
PmRecord *nearly_solved(guint64 seed, int blanks);

/* Different puzzles, for the seeds from `first` on. */
GPtrArray *some_records(guint first, guint count);

/* The numbers of the puzzles, as in "1 2 4". */
void assert_numbers(const GPtrArray *entries, const char *expected);
void assert_stored_numbers(const PmId *id, const char *expected);
