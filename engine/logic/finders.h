/* The one table from which the rating path and the explained path both come. */
#pragma once

#include "engine/logic/harvest.h"

typedef struct {
  PmFinder find;
  int size;
  int lowest_rating;
  PmTechniqueSet techniques; /* All that it can find. */
} PmFinderRow;

/* Rows on the scale stand in Sudoku Explainer's order. Ends with a row whose `find` is NULL. */
extern const PmFinderRow pm_finders[];
