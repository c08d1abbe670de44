/* Covers the board exactly with some of many sets of cells. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/random.h"
#include "engine/jobs/limit.h"

typedef enum {
  PM_COVER_UNKNOWN, /* The budget or the limit came first. */
  PM_COVER_NONE,
  PM_COVER_FOUND,
} PmCoverResult;

typedef struct {
  PmRandom *random; /* It alone decides which cover is found. */
  gint64 budget;    /* How many times a set may be looked at, roughly; 0 for no end. */
  const PmLimit *limit;
} PmCoverSearch;

/* `sets` holds PmCellSets of nine cells or more, and is shuffled. Each cell of `map` gets the
 * number of its set, from 1. */
PmCoverResult pm_cover_board(GArray *sets, const PmCoverSearch *search, guint8 map[PM_CELLS]);
