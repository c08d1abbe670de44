/* The search behind the diagonal generator: a walk among layouts that always have a solution,
 * towards one that has only one. Each choice rests on an exact count, so every solver takes the
 * same walk. */
#pragma once

#include "engine/generate/generator.h"
#include "engine/generate/layout.h"

enum {
  PM_WALK_MANY = 1000, /* Solutions are counted no further. */
};

typedef struct {
  PmVariants variants;
  PmLayoutRules rules;
  PmGrid permitted;      /* The givens to choose from. */
  int max_strays;        /* How many more may ignore `rules` and `permitted`, */
  PmCellSet stray_cells; /* and where. */
  PmCellSet kept;        /* Cells whose givens are there from the start, and never dropped. */
  PmSearcher *searcher;
  PmRandom *random;
  const PmLimit *limit;
} PmWalk;

/* Sets out from `givens`, which must keep the rules and have a solution; none at all will do.
 * Returns whether they became a unique puzzle before `patience` moves in a row gained nothing. */
bool pm_walk_to_unique(const PmWalk *walk, int patience, PmValues *givens);

/* Adds the one of `choices` that leaves the fewest solutions but at least one, and returns their
 * number; or 0 if there is no such choice. */
int pm_walk_add_strongest(const PmWalk *walk, const PmGrid *choices, PmValues *givens);
