/* What a setter asks of Complete This Puzzle. */
#pragma once

#include "engine/generate/complete.h"

#define PM_STYLE_OF_BOARD PM_N_STYLES

typedef struct {
  PmCellSet locked; /* These keep their candidates; one that has all nine stays open. */
  PmLevel level;
  PmStyle style; /* Or PM_STYLE_OF_BOARD. */
  PmSymmetry symmetry;
} PmSetterPlan;

#define PM_SETTER_PLAN_DEFAULTS                                                                    \
  ((PmSetterPlan){.level = PM_LEVEL_MEDIUM, .style = PM_STYLE_OF_BOARD})

/* The cells with a given, or with fewer than nine candidates. */
PmCellSet pm_puzzle_clues(const PmPuzzle *puzzle);

/* The symmetry that its clue cells have. None, if nearly all cells or none are clues. */
PmSymmetry pm_puzzle_clue_symmetry(const PmPuzzle *puzzle);

PmStyle pm_setter_plan_style(const PmSetterPlan *plan, const PmPuzzle *puzzle);

/* The open cells whose partners under the symmetry are clues. */
PmCellSet pm_setter_plan_missing_partners(const PmSetterPlan *plan, const PmPuzzle *puzzle);

/* Givens are kept too, locked or not. */
PmCompleteOptions pm_setter_plan_options(const PmSetterPlan *plan, const PmPuzzle *puzzle);
