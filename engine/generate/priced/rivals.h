/* What the two stages of pricing a solution share. A constraint's rivals are its eight false
 * candidates, and a candidate's surcharge is what it costs more than the true digit of its cell.
 *
 * Constraints are numbered as in search/encoder.h: the cells, and then the digits in the houses.
 * Only the latter need a price, since a cell's price would change no surcharge. */
#pragma once

#include "engine/search/encoder.h"

enum {
  PM_RIVALS = PM_DIGITS - 1,
};

typedef struct {
  const PmRules *rules;
  PmValues solution;
  int n_constraints;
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
