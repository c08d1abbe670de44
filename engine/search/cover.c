/* Takes the cell that the fewest sets hold, tries each of them, and keeps only the sets apart from
 * it. The lists shrink so fast that copying them beats linking. A poor first choice can hide a vast
 * barren tree, so the search starts over in a new order whenever it has used up its allowance,
 * which then doubles. */
#include "engine/search/cover.h"

#include <string.h>

enum {
  FIRST_ALLOWANCE_PER_SET = 8,
  LEAST_ALLOWANCE = 20000,
};

typedef struct {
  PmCellSet *lists; /* Room for all the sets at each depth. */
  int n_sets;
  gint64 allowance;
  const PmLimit *limit;
  guint8 map[PM_CELLS];
} Cover;

static int scarcest_cell(const PmCellSet *sets, int count, PmCellSet open) {
  int holders[PM_CELLS] = {0};
  for (int i = 0; i < count; i++) {
    for (guint64 bits = sets[i].low; bits; bits &= bits - 1)
      holders[__builtin_ctzll(bits)]++;
    for (guint64 bits = sets[i].high; bits; bits &= bits - 1)
      holders[64 + __builtin_ctzll(bits)]++;
  }
  int scarcest = pm_cells_first(open);
  PM_FOR_EACH_CELL (cell, open)
    if (holders[cell] < holders[scarcest])
      scarcest = cell;
  return scarcest;
}

static PmCoverResult extend(Cover *cover, const PmCellSet *sets, int count, PmCellSet open,
                            int depth) {
  const int cell = scarcest_cell(sets, count, open);
  PmCellSet *apart = cover->lists + (gsize)depth * cover->n_sets;
  for (int i = 0; i < count; i++) {
    if (!pm_cells_has(sets[i], cell))
      continue;
    cover->allowance -= count;
    if (cover->allowance < 0 || (count > PM_CELLS && pm_limit_reached(cover->limit)))
      return PM_COVER_UNKNOWN;
    PmCellSet reached = {0};
    int n_apart = 0;
    for (int other = 0; other < count; other++)
      if (!pm_cells_overlap(sets[other], sets[i])) {
        apart[n_apart++] = sets[other];
        reached = pm_cells_or(reached, sets[other]);
      }
    const PmCellSet rest = pm_cells_minus(open, sets[i]);
    if (!pm_cells_equal(reached, rest))
      continue;
    const PmCoverResult result =
        n_apart ? extend(cover, apart, n_apart, rest, depth + 1) : PM_COVER_FOUND;
    if (result == PM_COVER_FOUND)
      PM_FOR_EACH_CELL (member, sets[i])
        cover->map[member] = depth + 1;
    if (result != PM_COVER_NONE)
      return result;
  }
  return PM_COVER_NONE;
}

static void shuffle(PmCellSet *sets, int count, PmRandom *random) {
  for (int i = count - 1; i > 0; i--) {
    const int other = pm_random_below(random, i + 1);
    const PmCellSet set = sets[i];
    sets[i] = sets[other];
    sets[other] = set;
  }
}

PmCoverResult pm_cover_board(GArray *sets, const PmCoverSearch *search, guint8 map[PM_CELLS]) {
  PmCellSet *all = (PmCellSet *)sets->data;
  const int count = (int)sets->len;
  g_autofree PmCellSet *lists = g_new(PmCellSet, (gsize)PM_DIGITS * MAX(count, 1));
  gint64 left = search->budget ? search->budget : G_MAXINT64;
  gint64 allowance = LEAST_ALLOWANCE + (gint64)FIRST_ALLOWANCE_PER_SET * count;
  for (; left > 0 && !pm_limit_reached(search->limit); left -= allowance, allowance *= 2) {
    shuffle(all, count, search->random);
    Cover cover = {lists, count, MIN(allowance, left), search->limit};
    const PmCoverResult result = extend(&cover, all, count, pm_cells_all(), 0);
    if (result == PM_COVER_FOUND)
      memcpy(map, cover.map, PM_CELLS);
    if (result != PM_COVER_UNKNOWN)
      return result;
  }
  return PM_COVER_UNKNOWN;
}
