/* All that is quickly known about a layout's givens. It is found on a worker thread. */
#pragma once

#include "engine/generate/layout-edit.h"

enum {
  PM_SURVEY_MOST_SOLUTIONS = 10000,
  PM_SURVEY_MOST_EXPLAINED = 12, /* Anomalies. */
};

typedef struct {
  PmPuzzle puzzle;
  PmLayoutAnalysis analysis;
  int n_solutions;
  PmCellSet culprits; /* With no solution: givens that have none among themselves. */
  PmMend mends[PM_SURVEY_MOST_EXPLAINED]; /* For the anomalies, in reading order. */
} PmSurvey;

/* The work of a PmJobType, from a PmPuzzle to a new PmSurvey. */
gpointer pm_survey_work(gpointer puzzle, const PmLimit *limit, GError **error);
