#include "engine/library/grading.h"

#include <math.h>

#include "engine/logic/path.h"

static void consult(PmGrade *grade, const PmPuzzle *puzzle, const PmGrading *grading) {
  PmGrade cached;
  if (grading->grades && pm_grades_get(grading->grades, pm_puzzle_key(puzzle), &cached))
    pm_grade_merge(grade, &cached);
}

/* `found` is what a try at `stage` has given. */
static void record(PmGrade *grade, PmGrade found, PmGradeStage stage, const PmPuzzle *puzzle,
                   const PmGrading *grading) {
  const bool failed = pm_grade_next_stage(&found) == stage;
  if (failed && g_cancellable_is_cancelled(grading->cancellable))
    return;
  found.spent_ms = failed ? (int)MIN(ceil(grading->seconds * 1000), G_MAXINT) : 0;
  pm_grade_merge(grade, &found);
  if (grading->grades)
    pm_grades_set(grading->grades, pm_puzzle_key(puzzle), grade);
}

PmOutcome pm_grade_solve(PmGrade *grade, const PmPuzzle *puzzle, const PmGrading *grading) {
  const PmLimit limit = pm_limit_new(grading->cancellable, grading->seconds);
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  const PmOutcome outcome = pm_solve(pm_puzzle_rules(puzzle), &grid, grading->solver, &limit);
  consult(grade, puzzle, grading);
  record(grade, (PmGrade){outcome.verdict, {PM_RATING_CUT_SHORT}}, PM_GRADE_VERDICT, puzzle,
         grading);
  return outcome;
}

static void follow_path(PmGrade *grade, const PmPuzzle *puzzle, const PmLimit *limit) {
  PmBoard board;
  pm_board_init(&board, puzzle, NULL);
  board.unique = true;
  const PmPathSummary summary = pm_summarize_path(&board, limit);
  if (!summary.solved)
    return;
  grade->effort = summary.effort;
  grade->n_steps = summary.n_steps;
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (summary.uses[technique])
      grade->techniques |= PM_TECHNIQUE_BIT(technique);
}

/* The depth gets a further quarter of the rating's time, and never all the time there is: each
 * level takes hundreds of times as long as the one before. */
static void rate(PmGrade *grade, const PmPuzzle *puzzle, const PmLimit *limit, double seconds) {
  grade->rating = pm_rate_unique(puzzle, PM_NO_CEILING, limit);
  if (grade->rating.kind == PM_RATING_EXACT || grade->depth.exact)
    return;
  const PmLimit further =
      pm_limit_new(limit->cancellable, (seconds > 0 ? seconds : PM_PATIENCE_LONG) / 4);
  grade->depth = pm_depth_of_puzzle(puzzle, &further);
}

static void try_stage(PmGrade *grade, const PmPuzzle *puzzle, PmGradeStage stage,
                      const PmGrading *grading) {
  if (stage == PM_GRADE_VERDICT) {
    pm_grade_solve(grade, puzzle, grading);
    return;
  }
  PmLimit limit = pm_limit_new(grading->cancellable, grading->seconds);
  limit.threads = grading->threads;
  PmGrade found = *grade;
  if (stage == PM_GRADE_RATING)
    rate(&found, puzzle, &limit, grading->seconds);
  else
    follow_path(&found, puzzle, &limit);
  record(grade, found, stage, puzzle, grading);
}

void pm_grade_improve(PmGrade *grade, const PmPuzzle *puzzle, PmGradeStage last,
                      const PmGrading *grading) {
  consult(grade, puzzle, grading);
  for (PmGradeStage stage = PM_GRADE_VERDICT; stage <= last; stage++)
    if (pm_grade_next_stage(grade) == stage && pm_grade_can_improve(grade, last, grading->seconds))
      try_stage(grade, puzzle, stage, grading);
}
