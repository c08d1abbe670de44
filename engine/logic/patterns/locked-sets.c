#include "engine/logic/patterns/locked-sets.h"

typedef struct {
  const guint16 *sets;
  int size;
  PmLockedSet *found;
  int count;
} Search;

/* The last set is chosen first, which gives the choices in the order of their bits as numbers. */
static void extend(Search *search, unsigned options, PmLockedSet so_far, int missing) {
  for (unsigned rest = options; rest; rest &= rest - 1) {
    const int index = __builtin_ctz(rest);
    const PmLockedSet next = {so_far.chosen | 1U << index, so_far.members | search->sets[index]};
    const int members = pm_count_nine(next.members);
    if (members > search->size)
      continue;
    if (missing == 1 && members == search->size)
      search->found[search->count++] = next;
    else if (missing > 1 && pm_count_nine(options & ~rest) >= missing - 1)
      extend(search, options & ~rest, next, missing - 1);
  }
}

int pm_locked_sets(const guint16 sets[PM_DIGITS], int size, PmLockedSet found[PM_MAX_LOCKED_SETS]) {
  unsigned options = 0;
  unsigned filled = 0;
  for (int i = 0; i < PM_DIGITS; i++) {
    const unsigned members = pm_count_nine(sets[i]);
    options |= (unsigned)(members - 2 <= (unsigned)size - 2) << i;
    filled += members != 0;
  }
  if (pm_count_nine(options) < size || filled <= (unsigned)size)
    return 0;
  Search search = {sets, size, found, 0};
  extend(&search, options, (PmLockedSet){0}, size);
  return search.count;
}
