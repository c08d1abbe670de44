#include "engine/generate/priced/rivals.h"

static void add_constraint(PmRivals *rivals, PmConstraint named) {
  const int constraint = rivals->n_constraints++;
  rivals->named[constraint] = named;
  for (int i = 0, listed = 0; i < PM_DIGITS; i++) {
    const int cell = named.digit ? rivals->rules->houses[named.house].cells[i] : named.cell;
    const int digit = named.digit ? named.digit : i + 1, candidate = pm_candidate(cell, digit);
    rivals->meets[candidate].constraints[rivals->meets[candidate].count++] = constraint;
    if (rivals->solution.cells[cell] == digit)
      rivals->true_cell[constraint] = (guint8)cell;
    else
      rivals->of[constraint][listed++] = (guint16)candidate;
  }
}

PmRivals *pm_rivals_new(const PmRules *rules, const PmValues *solution) {
  PmRivals *rivals = g_new(PmRivals, 1);
  *rivals = (PmRivals){rules, *solution};
  for (int column = 0; column < PM_CELLS + rules->n_houses * PM_DIGITS; column++) {
    const PmConstraint named = pm_encoder_constraint(column);
    if (!named.digit || !pm_house_is_implied(&rules->houses[named.house]))
      add_constraint(rivals, named);
  }
  return rivals;
}
