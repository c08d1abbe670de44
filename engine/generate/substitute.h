/* A new puzzle that can take another's place in a book. */
#pragma once

#include "engine/generate/request.h"

/* The request that made the record, with another seed. For a puzzle that has none, one for its
 * rules and its style, with givens if it has them. `level` is the one that it was rated at, or
 * PM_ANY_LEVEL. */
PmRequest pm_request_like(const PmRecord *record, PmLevel level, guint64 seed);
