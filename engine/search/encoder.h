/* Sudoku as exact cover: a row is a candidate, with the same number, and a primary column is a
 * constraint. Two peers that share no house get a secondary column for each digit, which neither
 * has to hold. */
#pragma once

#include "engine/core/rules.h"
#include "engine/search/dlx.h"

/* Something that exactly one candidate must meet: a cell, or a digit in a house. */
typedef struct {
  int cell;  /* -1 for a digit in a house. */
  int house; /* Among the rules' houses; -1 for a cell. */
  int digit; /* 0 for a cell. */
} PmConstraint;

enum {
  PM_MAX_CONSTRAINTS = PM_CELLS + PM_MAX_HOUSES * PM_DIGITS,
  PM_MAX_CONSTRAINTS_OF_CANDIDATE = 1 + PM_MAX_HOUSES_OF_CELL,
};

PmConstraint pm_encoder_constraint(int column);

/* Writes the primary columns that a candidate meets, and returns how many there are. */
int pm_encoder_columns(const PmRules *rules, int candidate,
                       int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE]);

/* The problem has all 729 rows, with those of `grid` enabled. */
PmDlx *pm_encoder_new_problem(const PmRules *rules, const PmGrid *grid);

/* Enables and disables rows in place, so that a problem which held `before` holds `after`. */
void pm_encoder_update(PmDlx *dlx, const PmGrid *before, const PmGrid *after);

PmValues pm_encoder_values(const int *rows, int n_rows);
