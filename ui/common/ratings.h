/* The one queue for checking and rating in the background, over the one cache of grades. The
 * application owns it. Workers go, in this order, to:
 *
 *   1. single puzzles (assessment.h), by priority, then by stage, and then the newest first;
 *   2. the lists, in short turns on one worker, with brief patience: ratings, and then paths;
 *   3. the lower bounds among the rows in view, with long patience.
 *
 * Work that loses its worker to something more pressing begins its stage again later.
 * Emits "graded" when the cache may have changed. */
#pragma once

#include "engine/library/grading.h"

#define PM_TYPE_RATINGS (pm_ratings_get_type())
G_DECLARE_FINAL_TYPE(PmRatings, pm_ratings, PM, RATINGS, GObject)

/* The cache is in the data folder `root`. With 0 workers there is one a core, and at least two. */
PmRatings *pm_ratings_new(const char *root, int n_workers);

PmGrades *pm_ratings_get_grades(PmRatings *self);

/* Whether nothing is running, about to run, or being saved. */
bool pm_ratings_is_idle(PmRatings *self);

/* Ends all work for good, so that the application can exit. What was found is still saved. */
void pm_ratings_stop(PmRatings *self);

/* The most pressing first. */
typedef enum {
  PM_RATE_IN_VIEW,
  PM_RATE_FINISHED,
  PM_RATE_UNFINISHED,
  PM_RATE_COLLECTION,
  PM_N_RATE_LISTS,
} PmRateList;

/* Keeps a reference to the array of PmEntry, which must not change. */
void pm_ratings_set_list(PmRatings *self, PmRateList list, GPtrArray *entries);

/* While nobody is watching the lists, their worker rests for most of the time. */
void pm_ratings_set_watched(PmRatings *self, bool watched);

/* How far through the list it has come with PM_GRADE_RATING or PM_GRADE_EFFORT. */
guint pm_ratings_count_done(PmRatings *self, PmRateList list, PmGradeStage stage);

typedef enum {
  PM_PRIORITY_SHOWN,   /* The puzzle on a board. */
  PM_PRIORITY_WAITING, /* One of several in a row. Its effort is not sought. */
} PmPriority;

/* One puzzle in the queue; widgets hold one through a PmAssessment. */
typedef struct {
  PmPuzzle puzzle;
  PmPriority priority;
  double seconds;                  /* For each stage; 0 for no limit. */
  void (*changed)(gpointer owner); /* After each stage. */
  gpointer owner;

  /* The queue writes these. */
  PmGradeStage stage; /* In hand or waiting; complete when there is no more to do. */
  PmOutcome outcome;
  PmGrade grade;
  PmRatings *queue; /* NULL when it is in none. */
  GCancellable *job;
} PmRatingRequest;

/* Begins from the verdict. The request and the queue must last until it ends or is withdrawn. */
void pm_ratings_submit(PmRatings *self, PmRatingRequest *request);
void pm_ratings_withdraw(PmRatingRequest *request);
