/* A set of cells, as bits. The empty set is `(PmCellSet){0}`. */
#pragma once

#include "engine/core/grid.h"

typedef struct {
  guint64 low;  /* Cells 0 to 63. */
  guint64 high; /* Cells 64 to 80. */
} PmCellSet;

/* Runs the statement that follows for each cell, in reading order. */
#define PM_FOR_EACH_CELL(cell, set)                                                                \
  for (int(cell) = pm_cells_first(set); (cell) >= 0; (cell) = pm_cells_next((set), (cell)))

static inline PmCellSet pm_cells_of(int cell) {
  const guint64 bit = (guint64)1 << (cell & 63);
  return cell < 64 ? (PmCellSet){bit, 0} : (PmCellSet){0, bit};
}

static inline PmCellSet pm_cells_all(void) {
  return (PmCellSet){G_MAXUINT64, ((guint64)1 << (PM_CELLS - 64)) - 1};
}

static inline PmCellSet pm_cells_or(PmCellSet a, PmCellSet b) {
  return (PmCellSet){a.low | b.low, a.high | b.high};
}

static inline PmCellSet pm_cells_and(PmCellSet a, PmCellSet b) {
  return (PmCellSet){a.low & b.low, a.high & b.high};
}

static inline PmCellSet pm_cells_minus(PmCellSet a, PmCellSet b) {
  return (PmCellSet){a.low & ~b.low, a.high & ~b.high};
}

static inline bool pm_cells_empty(PmCellSet set) {
  return !(set.low | set.high);
}

static inline bool pm_cells_equal(PmCellSet a, PmCellSet b) {
  return a.low == b.low && a.high == b.high;
}

static inline bool pm_cells_overlap(PmCellSet a, PmCellSet b) {
  return !pm_cells_empty(pm_cells_and(a, b));
}

static inline bool pm_cells_within(PmCellSet part, PmCellSet whole) {
  return pm_cells_empty(pm_cells_minus(part, whole));
}

static inline bool pm_cells_has(PmCellSet set, int cell) {
  return ((cell < 64 ? set.low : set.high) >> (cell & 63)) & 1;
}

static inline void pm_cells_add(PmCellSet *set, int cell) {
  *set = pm_cells_or(*set, pm_cells_of(cell));
}

static inline void pm_cells_remove(PmCellSet *set, int cell) {
  *set = pm_cells_minus(*set, pm_cells_of(cell));
}

static inline int pm_cells_count(PmCellSet set) {
  return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
}

/* The first cell, or -1 for the empty set. */
static inline int pm_cells_first(PmCellSet set) {
  if (set.low)
    return __builtin_ctzll(set.low);
  return set.high ? 64 + __builtin_ctzll(set.high) : -1;
}

/* The first cell after `cell`, or -1. */
static inline int pm_cells_next(PmCellSet set, int cell) {
  const guint64 above = (G_MAXUINT64 - 1) << (cell & 63);
  return pm_cells_first(cell < 64 ? (PmCellSet){set.low & above, set.high}
                                  : (PmCellSet){0, set.high & above});
}
