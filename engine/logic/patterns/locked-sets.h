/* The search behind subsets and fish alike: of nine sets, some that have no more members between
 * them than they are many. */
#pragma once

#include "engine/logic/geometry.h"

enum {
  PM_MAX_LOCKED_SETS = 126, /* Nine choose four. */
};

typedef struct {
  guint16 chosen;  /* Bit i is `sets[i]`. */
  guint16 members; /* Their union. */
} PmLockedSet;

/* Every choice of `size` sets, each of two or more members, whose union has `size` members.
 * Returns how many there are. */
int pm_locked_sets(const guint16 sets[PM_DIGITS], int size, PmLockedSet found[PM_MAX_LOCKED_SETS]);

/* The sets outside the choice that have any of its members. */
static inline guint16 pm_locked_set_removals(const guint16 sets[PM_DIGITS], PmLockedSet locked) {
  unsigned removals = 0;
  for (int i = 0; i < PM_DIGITS; i++)
    removals |= (unsigned)((sets[i] & locked.members) != 0) << i;
  return removals & ~locked.chosen;
}
