/* Search, filter and sort for a list of entries. */
#pragma once

#include "engine/library/catalogue.h"

typedef enum {
  PM_SORT_AS_LISTED,
  PM_SORT_TITLE,
  PM_SORT_EASIEST,
  PM_SORT_HARDEST,
  PM_SORT_CANDIDATES, /* The fewest first. */
  PM_SORT_PROGRESS,   /* The furthest first. */
} PmSort;

typedef enum {
  PM_SHOW_ALL,
  PM_SHOW_UNPLAYED,
  PM_SHOW_UNFINISHED,
  PM_SHOW_FINISHED,
  PM_SHOW_FLAWED, /* With no solution, or several. */
} PmShow;

typedef struct {
  /* Each word must be in the title, author, stated rating, rules or level, or be the entry's number
   * or seed. Case does not matter. May be NULL. */
  char *words;
  guint levels; /* A bit for each PmLevel that is wanted; 0 for any puzzle. */
  PmShow show;
  PmSort sort;
} PmQuery;

/* Entries that lack what they are sorted by come last, and ties keep their order. */
GPtrArray *pm_query_run(const PmQuery *query, const GPtrArray *entries,
                        const PmCatalogue *catalogue, PmGrades *grades);

/* Whether the answer can change as more puzzles are rated. */
bool pm_query_needs_grades(const PmQuery *query);
