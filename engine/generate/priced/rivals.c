#include "engine/generate/priced/rivals.h"

PmRivals *pm_rivals_new(const PmRules *rules, const PmValues *solution) {
  PmRivals *rivals = g_new(PmRivals, 1);
  *rivals = (PmRivals){rules, *solution, PM_CELLS + rules->n_houses * PM_DIGITS};
  int listed[PM_MAX_CONSTRAINTS] = {0};
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++) {
    const int cell = pm_candidate_cell(candidate);
    int *constraints = rivals->meets[candidate].constraints;
    rivals->meets[candidate].count = pm_encoder_columns(rules, candidate, constraints);
    for (int i = 0; i < rivals->meets[candidate].count; i++)
      if (solution->cells[cell] == pm_candidate_digit(candidate))
        rivals->true_cell[constraints[i]] = (guint8)cell;
      else
        rivals->of[constraints[i]][listed[constraints[i]]++] = (guint16)candidate;
  }
  return rivals;
}
