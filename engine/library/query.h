/* Search, filter and sort for a list of entries. */
#pragma once

#include "engine/library/catalogue.h"

typedef enum {
  PM_SORT_AS_LISTED,
  PM_SORT_TITLE,
  PM_SORT_RATING,     /* The easiest first. */
  PM_SORT_EFFORT,     /* The least first. */
  PM_SORT_CANDIDATES, /* The fewest first. */
  PM_SORT_PROGRESS,   /* The furthest first. */
} PmSort;

typedef enum {
  PM_SHOW_ALL,
  PM_SHOW_UNPLAYED,
  PM_SHOW_UNFINISHED,
  PM_SHOW_FINISHED,
  PM_SHOW_FLAWED,  /* With no solution, or several. */
  PM_SHOW_REPEATS, /* Of a puzzle earlier in the list. */
} PmShowFilter;

typedef struct {
  /* Terms as in search-terms.h, or NULL. They are sought in what `describe` gives for an entry and
   * its game, if any, and in the names of the techniques on the puzzle's path. The first line
   * of that is the title to sort by. */
  char *words;
  char *(*describe)(const PmEntry *entry, const PmEntry *game, const PmGrade *grade);

  guint levels; /* A bit for each PmLevel that is wanted; 0 for any puzzle. */
  PmShowFilter show;
  PmSort sort;
  bool reversed;
} PmQuery;

/* Entries that lack what they are sorted by come last and ties keep their order, in either
 * direction. If the limit comes first, the answer is incomplete. */
GPtrArray *pm_query_run(const PmQuery *query, const GPtrArray *entries,
                        const PmCatalogue *catalogue, PmGrades *grades, const PmLimit *limit);

/* Whether the answer can change as more puzzles are rated. */
bool pm_query_needs_grades(const PmQuery *query);
