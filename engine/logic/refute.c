/* A depth-first search that always fills the truth with the fewest candidates left.
 *
 * A failed subtree returns the truths that it used and the candidates that it needs to be off. If
 * the choice above it turned none of those off, that choice played no part, and the failure is
 * passed up without trying the others. So singles that lead nowhere stay out of the result. */
#include "engine/logic/refute.h"

typedef struct {
  int constraint;
  int count;
  guint16 members[PM_DIGITS];
} Truth;

typedef struct {
  const PmConstraintGraph *graph;
  int count;
  Truth truths[PM_MAX_CONSTRAINTS];
  int budget;
} Search;

typedef struct {
  PmTruths used;
  PmCandidateSet needs_off;
} Failure;

/* NULL if every truth has a chosen member. */
static const Truth *tightest(const Search *search, const PmCandidateSet *open,
                             const PmCandidateSet *chosen) {
  const Truth *best = NULL;
  int fewest = PM_DIGITS + 1;
  for (const Truth *truth = search->truths; truth < search->truths + search->count && fewest;
       truth++) {
    int left = 0;
    for (int i = 0; i < truth->count; i++)
      left += pm_set_has(open, truth->members[i]) +
              pm_set_has(chosen, truth->members[i]) * (PM_DIGITS + 1);
    if (left < fewest) {
      fewest = left;
      best = truth;
    }
  }
  return best;
}

static PmRefutation explore(Search *search, const PmCandidateSet *open, PmCandidateSet *chosen,
                            Failure *failure) {
  if (--search->budget < 0)
    return PM_REFUTATION_TOO_LONG;
  const Truth *truth = tightest(search, open, chosen);
  if (!truth)
    return PM_NOT_REFUTED;
  *failure = (Failure){0};
  pm_truths_add(&failure->used, truth->constraint);
  for (int i = 0; i < truth->count; i++) {
    const int member = truth->members[i];
    if (!pm_set_has(open, member)) {
      pm_set_add(&failure->needs_off, member);
      continue;
    }
    PmCandidateSet turned_off = search->graph->conflicts[member];
    pm_set_intersect(&turned_off, open);
    PmCandidateSet rest = *open;
    pm_set_subtract(&rest, &turned_off);
    Failure below;
    pm_set_add(chosen, member);
    const PmRefutation result = explore(search, &rest, chosen, &below);
    pm_set_remove(chosen, member);
    if (result != PM_REFUTED)
      return result;
    if (!pm_set_overlap(&below.needs_off, &turned_off)) {
      *failure = below;
      return PM_REFUTED;
    }
    pm_set_subtract(&below.needs_off, &turned_off);
    pm_set_unite(&failure->needs_off, &below.needs_off);
    pm_truths_unite(&failure->used, &below.used);
  }
  return PM_REFUTED;
}

PmRefutation pm_refute(const PmSearchState *start, const PmTruths *truths, PmLiteral assumed,
                       int *budget, PmTruths *used) {
  Search search;
  search.graph = start->graph;
  search.count = 0;
  search.budget = *budget;
  PM_FOR_EACH_TRUTH (constraint, truths) {
    Truth truth = {constraint};
    for (unsigned slots = start->assignment.left[constraint]; slots; slots &= slots - 1)
      truth.members[truth.count++] = pm_constraint_member(start->graph, constraint, slots);
    /* One with no members is already met by a placed digit. */
    if (truth.count)
      search.truths[search.count++] = truth;
  }

  const int candidate = pm_literal_candidate(assumed);
  PmCandidateSet open = start->open;
  PmCandidateSet chosen = {0};
  if (pm_literal_on(assumed)) {
    pm_set_subtract(&open, &start->graph->conflicts[candidate]);
    pm_set_add(&chosen, candidate);
  } else {
    pm_set_remove(&open, candidate);
  }
  Failure failure;
  const PmRefutation result = explore(&search, &open, &chosen, &failure);
  *budget = search.budget;
  if (result == PM_REFUTED)
    pm_truths_unite(used, &failure.used);
  return result;
}
