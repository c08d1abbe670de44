#include "ui/editing/setter-plan.h"

static PmCellSet given_cells(const PmPuzzle *puzzle) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (puzzle->givens.cells[cell])
      pm_cells_add(&cells, cell);
  return cells;
}

PmCellSet pm_puzzle_clues(const PmPuzzle *puzzle) {
  return pm_cells_or(pm_clue_cells(&puzzle->offered), given_cells(puzzle));
}

static PmCellSet missing_partners(PmSymmetry symmetry, PmCellSet clues) {
  PmCellSet partners = {0};
  PM_FOR_EACH_CELL (cell, clues)
    pm_cells_add(&partners, pm_symmetry_partner(symmetry, cell));
  return pm_cells_minus(partners, clues);
}

PmSymmetry pm_puzzle_clue_symmetry(const PmPuzzle *puzzle) {
  const PmCellSet clues = pm_puzzle_clues(puzzle);
  if (pm_cells_empty(clues) || pm_cells_count(clues) > PM_CELLS - PM_DIGITS)
    return PM_SYMMETRY_NONE;
  for (PmSymmetry symmetry = PM_SYMMETRY_NONE + 1; symmetry < PM_N_SYMMETRIES; symmetry++)
    if (pm_cells_empty(missing_partners(symmetry, clues)))
      return symmetry;
  return PM_SYMMETRY_NONE;
}

/* A few clues that fit no style are still clue cells, and no wish for scatter. */
PmStyle pm_setter_plan_style(const PmSetterPlan *plan, const PmPuzzle *puzzle) {
  if (plan->style != PM_STYLE_OF_BOARD)
    return plan->style;
  const int n_clues = pm_cells_count(pm_clue_cells(&puzzle->offered));
  const PmStyle style = pm_style_of(&puzzle->offered);
  const bool undecided = !n_clues || (style == PM_STYLE_SCATTER && n_clues <= PM_MOST_CLUE_CELLS);
  return undecided ? PM_STYLE_CELLS : style;
}

PmCellSet pm_setter_plan_missing_partners(const PmSetterPlan *plan, const PmPuzzle *puzzle) {
  return missing_partners(plan->symmetry, pm_puzzle_clues(puzzle));
}

PmCompleteOptions pm_setter_plan_options(const PmSetterPlan *plan, const PmPuzzle *puzzle) {
  return (PmCompleteOptions){.puzzle = *puzzle,
                             .locked = pm_cells_or(plan->locked, given_cells(puzzle)),
                             .style = pm_setter_plan_style(plan, puzzle),
                             .symmetry = plan->symmetry,
                             .level = plan->level};
}
