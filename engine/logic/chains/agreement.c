#include "engine/logic/chains/agreement.h"

#include "engine/logic/wide.h"

/* A candidate set is three of these. Spelt out, they stay in registers. */
typedef guint64 Third
    __attribute__((vector_size(sizeof(PmCandidateSet) / 3), aligned(8), may_alias));

PM_WIDE_INLINE void find(PmAgreements *agreements, const PmSearchState *start,
                         const PmCandidateSet *removals) {
  const PmConstraintGraph *graph = start->graph;
  const Third *open = (const Third *)&start->open;
  Third *removed = (Third *)&agreements->removed;
  agreements->removed = (PmCandidateSet){0};
  agreements->count = 0;
  for (int constraint = 0; constraint < graph->n_constraints; constraint++) {
    unsigned slots = start->assignment.left[constraint];
    if (!(slots & (slots - 1)))
      continue;
    Third low = open[0], middle = open[1], high = open[2];
    for (; slots; slots &= slots - 1) {
      const Third *set = (const Third *)&removals[pm_constraint_member(graph, constraint, slots)];
      low &= set[0];
      middle &= set[1];
      high &= set[2];
    }
    const Third any = low | middle | high;
    if (!(any[0] | any[1] | any[2] | any[3]))
      continue;
    removed[0] |= low;
    removed[1] |= middle;
    removed[2] |= high;
    agreements->constraints[agreements->count++] = constraint;
  }
}

PM_WIDE static void find_wide(PmAgreements *agreements, const PmSearchState *start,
                              const PmCandidateSet *removals) {
  find(agreements, start, removals);
}

void pm_agreements_find(PmAgreements *agreements, const PmSearchState *start,
                        const PmCandidateSet *removals) {
  if (pm_has_wide_vectors())
    find_wide(agreements, start, removals);
  else
    find(agreements, start, removals);
}
