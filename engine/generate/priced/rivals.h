/* What the two stages of pricing a solution share. A constraint's rivals are its eight false
 * candidates, and a candidate's surcharge is what it costs more than the true digit of its cell.
 *
 * The cells are the first constraints, and the digits in the houses follow. Only the latter need a
 * price, since a cell's would change no surcharge. Implied houses are left out: they have no part
 * in a puzzle's size, and the other houses' prices can do whatever theirs could. */
#pragma once

#include "engine/search/encoder.h"

enum {
  PM_RIVALS = PM_DIGITS - 1,
};

typedef struct {
  const PmRules *rules;
  PmValues solution;
  int n_constraints;
  PmConstraint named[PM_MAX_CONSTRAINTS];
  guint16 of[PM_MAX_CONSTRAINTS][PM_RIVALS];
  guint8 true_cell[PM_MAX_CONSTRAINTS]; /* Where the solution meets the constraint. */
  struct {
    int count;
    int constraints[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  } meets[PM_CANDIDATES];
} PmRivals;

PmRivals *pm_rivals_new(const PmRules *rules, const PmValues *solution);

/* A constraint's price raises the surcharges of its own rivals, and lowers these. */
static inline const guint16 *pm_rivals_lowered_by(const PmRivals *rivals, int constraint) {
  return rivals->of[rivals->true_cell[constraint]];
}
