/* The one table from which the rating path and the explained path both come. */
#pragma once

#include "engine/logic/step-collector.h"

enum {
  /* Finders from here up can take long enough to be worth a look at the clock. */
  PM_FIRST_SLOW_RATING = 55,
};

typedef struct {
  PmFinder find;
  int size;
  int lowest_rating;
  PmTechniqueSet techniques; /* All that it can find. */
  bool beyond_scale;         /* For forms that the scale lacks, of a technique that it has. */
} PmFinderRow;

/* Rows on the scale stand in Sudoku Explainer's order, and the others among them by rating, so
 * that a cheap find spares the slow searches after it. Ends with a row whose `find` is NULL. */
extern const PmFinderRow pm_finders[];

static inline bool pm_finder_on_scale(const PmFinderRow *row) {
  return !row->beyond_scale && (row->techniques & PM_SCALE_TECHNIQUES);
}
