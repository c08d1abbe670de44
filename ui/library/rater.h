/* Grades the library's puzzles on one worker thread, in short turns with rests between them.
 * Emits "graded" after each turn. */
#pragma once

#include "engine/library/grades.h"

#define PM_TYPE_RATER (pm_rater_get_type())
G_DECLARE_FINAL_TYPE(PmRater, pm_rater, PM, RATER, GObject)

/* The most pressing first. */
typedef enum {
  PM_RATE_IN_VIEW,
  PM_RATE_FINISHED,
  PM_RATE_UNFINISHED,
  PM_RATE_COLLECTION,
  PM_N_RATE_LISTS,
} PmRateList;

/* Keeps a reference to the array of entries, which must not change. */
void pm_rater_set_list(PmRater *self, PmRateList list, GPtrArray *entries);

/* While nobody is watching it rests for most of the time. */
void pm_rater_set_watched(PmRater *self, bool watched);

/* How far through the list it has come. */
guint pm_rater_count_done(PmRater *self, PmRateList list);
