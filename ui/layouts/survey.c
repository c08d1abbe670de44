#include "ui/layouts/survey.h"

#include "engine/generate/setter-analysis.h"

gpointer pm_survey_work(gpointer puzzle, const PmLimit *limit, GError **error) {
  PmSurvey *survey = g_new0(PmSurvey, 1);
  survey->puzzle = *(const PmPuzzle *)puzzle;
  survey->analysis = pm_layout_analyse(&survey->puzzle.givens);
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  const PmTally tally = pm_count_solutions(pm_puzzle_rules(puzzle), &grid, PM_SURVEY_MOST_SOLUTIONS,
                                           PM_SOLVER_AUTO, limit);
  survey->n_solutions = (int)tally.count;
  if (!tally.count && !tally.interrupted)
    survey->culprits = pm_find_clashing_clues(puzzle, limit);

  int count = 0;
  PM_FOR_EACH_CELL (cell, survey->analysis.anomalies)
    if (count < PM_SURVEY_MOST_EXPLAINED)
      survey->mends[count++] = pm_layout_find_mend(puzzle, &survey->analysis, cell, limit);
  return survey;
}
