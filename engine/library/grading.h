/* The work of finding a grade, for any thread. */
#pragma once

#include "engine/library/grades.h"

typedef struct {
  PmGrades *grades;          /* Consulted first, and told what is found. May be NULL. */
  double seconds;            /* For each stage, such as a PmPatience; 0 for no limit. */
  GCancellable *cancellable; /* May be NULL. A stage that is cancelled leaves no trace. */
  PmSolver solver;
  int threads; /* As in a PmLimit. */
} PmGrading;

/* Searches even if the verdict is known, because a grade does not hold the solutions. */
PmOutcome pm_grade_solve(PmGrade *grade, const PmPuzzle *puzzle, const PmGrading *grading);

/* Takes `grade` through the stages up to `last`, and stops at one that runs out of time or has
 * run out of as much before. */
void pm_grade_improve(PmGrade *grade, const PmPuzzle *puzzle, PmGradeStage last,
                      const PmGrading *grading);
