/* A trail is unit propagation from one assumed literal. A candidate that goes on turns its
 * conflicts off. One that goes off leaves its constraints, and the last member of a constraint
 * goes on. The trail ends when nothing more follows, or in a clash: a literal whose opposite it
 * already has.
 *
 * Invariants:
 *
 * - A candidate is derived at most once and keeps that first cause, which was derived before it.
 *   So the causes have no cycle, and walking them back from a literal gives its derivation.
 * - The two lists are also the queues. Literals that are on are taken first.
 * - `left` loses a candidate only when the queue reaches it, so it may still list some that are
 *   off. A last member that is already off is a clash. A constraint with a member on has nothing
 *   more to give, and its `left` is emptied.
 *
 * Two tiers use less. Nishio skips a candidate's own cell, and so stays on one digit. A multiple
 * chain never updates `left`, so each of its links holds on the starting board alone. */
#include "engine/logic/chains/trail.h"

#include <stddef.h>
#include <string.h>

#include "engine/logic/chains/lemmas.h"
#include "engine/logic/wide.h"

enum {
  USUAL_MEMBERSHIPS = 4, /* A cell, a region, a row and a column. */
};

static bool end_in_clash(PmTrail *trail, PmLiteral clash, int cause) {
  trail->clash = clash;
  trail->clash_cause = cause;
  return false;
}

/* These two return false on a clash. They are inlined, so that `tier` is a constant. */
PM_WIDE_INLINE bool turn_conflicts_off(const PmConstraintGraph *graph, PmAssignment *assignment,
                                       PmTrail *trail, int candidate, PmTier tier) {
  const PmCandidateLinks *links = &graph->links[candidate];
  PmCandidateList *off = &trail->lists[false];
  const int n_memberships = links->n_memberships;
  for (int i = 0; i < n_memberships; i++)
    assignment->left[links->memberships[i].constraint] = 0;
  const int n_conflicts = links->n_conflicts;
  gsize count = off->count;
  for (int i = tier == PM_TIER_NISHIO ? links->n_cell_conflicts : 0; i < n_conflicts; i++) {
    const gsize conflict = links->conflicts[i];
    const gsize truth = assignment->truths[conflict];
    if (G_UNLIKELY(truth == PM_TRUTH_ON)) {
      off->count = (int)count;
      return end_in_clash(trail, pm_literal((int)conflict, false), candidate);
    }
    /* No `if`, which the processor could not predict. PM_TRUTH_OPEN is 1, and OFF is 0. */
    trail->causes[PM_CANDIDATES + ((conflict - PM_CANDIDATES) & -truth)] = candidate;
    off->items[count] = conflict;
    count += truth;
    assignment->truths[conflict] = PM_TRUTH_OFF;
  }
  off->count = (int)count;
  return true;
}

PM_WIDE_INLINE bool leave(const PmConstraintGraph *graph, PmAssignment *assignment, PmTrail *trail,
                          PmMembership in, PmTier tier) {
  const unsigned others = assignment->left[in.constraint] & ~in.slot;
  if (tier != PM_TIER_MULTIPLE)
    assignment->left[in.constraint] = others;
  if (G_LIKELY(pm_count_nine(others) != 1))
    return true;
  const int last_member = pm_constraint_member(graph, in.constraint, others);
  if (assignment->truths[last_member] == PM_TRUTH_OFF)
    return end_in_clash(trail, pm_literal(last_member, true), in.constraint);
  if (assignment->truths[last_member] == PM_TRUTH_OPEN)
    pm_trail_derive(trail, assignment, pm_literal(last_member, true), in.constraint);
  return true;
}

PM_WIDE_INLINE bool turn_last_members_on(const PmConstraintGraph *graph, PmAssignment *assignment,
                                         PmTrail *trail, int candidate, PmTier tier) {
  const PmCandidateLinks *links = &graph->links[candidate];
  bool going = true;
#pragma GCC unroll 4
  for (int i = tier == PM_TIER_NISHIO; i < USUAL_MEMBERSHIPS; i++)
    going = going && leave(graph, assignment, trail, links->memberships[i], tier);
  for (int i = USUAL_MEMBERSHIPS; going && i < links->n_memberships; i++)
    going = leave(graph, assignment, trail, links->memberships[i], tier);
  return going;
}

PM_WIDE_INLINE void note_on(PmTrail *trail, int candidate) {
  pm_set_add(&trail->sets[true], candidate);
  trail->size_storage[candidate] = 0;
}

/* Breadth first, so that each literal keeps its nearest cause. From PM_TIER_DYNAMIC up, `tier` need
 * not be exact. */
PM_WIDE_INLINE void propagate(PmChainSearch *search, PmTrail *trail, PmTier tier) {
  const PmConstraintGraph *graph = search->start.graph;
  PmAssignment *assignment = &search->assignment;
  const PmCandidateList *off = &trail->lists[false];
  const PmCandidateList *on = &trail->lists[true];
  int next_off = 0;
  int next_on = 0;
  for (bool going = true; going;) {
    if (next_on < on->count) {
      note_on(trail, on->items[next_on]);
      going = turn_conflicts_off(graph, assignment, trail, on->items[next_on++], tier);
    } else if (next_off < off->count) {
      pm_set_add(&trail->sets[false], off->items[next_off]);
      going = turn_last_members_on(graph, assignment, trail, off->items[next_off++], tier);
    } else {
      going = search->tier >= PM_TIER_PLUS && pm_apply_lemmas(search, trail);
    }
  }
  for (; next_on < on->count; next_on++)
    note_on(trail, on->items[next_on]);
  for (; next_off < off->count; next_off++)
    pm_set_add(&trail->sets[false], off->items[next_off]);
}

static void follow(PmChainSearch *search, PmTrail *trail, PmLiteral source) {
  trail->source = source;
  trail->clash = -1;
  trail->sizes = trail->size_storage;
  trail->lemmas = search->lemmas;
  trail->first_lemma = (int)search->lemmas->len;
  trail->lists[false].count = trail->lists[true].count = 0;
  /* A size that is not constant gets the library's copy, which is faster than the compiler's. */
  memcpy(&search->assignment, &search->start.assignment,
         offsetof(PmAssignment, left) +
             pm_padded_constraints(search->start.graph) * sizeof(PmSlots));
  pm_trail_derive(trail, &search->assignment, source, PM_CAUSE_ASSUMED);
  trail->sets[false] = trail->sets[true] = (PmCandidateSet){0};
  if (search->tier == PM_TIER_NISHIO)
    propagate(search, trail, PM_TIER_NISHIO);
  else if (search->tier == PM_TIER_MULTIPLE)
    propagate(search, trail, PM_TIER_MULTIPLE);
  else
    propagate(search, trail, PM_TIER_DYNAMIC);
}

const PmTrail *pm_trail(PmChainSearch *search, PmLiteral source) {
  if (!pm_literal_on(source)) {
    if (search->off_trail.source != source)
      follow(search, &search->off_trail, source);
    return &search->off_trail;
  }
  const PmTrail **known = &search->on_trails[pm_literal_candidate(source)];
  if (!*known) {
    PmTrail *trail = &search->pool[search->n_trails++];
    follow(search, trail, source);
    *known = trail;
  }
  return *known;
}

void pm_lemma_premises(const PmChainSearch *search, const PmLemma *lemma,
                       PmCandidateList *premises) {
  PmCandidateSet set = lemma->needs;
  pm_set_intersect(&set, &search->start.open);
  pm_set_list(&set, premises);
}

typedef struct {
  const PmChainSearch *search;
  const PmTrail *trail;
  PmInferenceList *inferences;
  PmCandidateSet seen;
} Backtrace;

static void add_inference(Backtrace *trace, PmLiteral literal, int cause);

static inline void add_cause(Backtrace *trace, int candidate, bool on) {
  if (pm_set_has(&trace->seen, candidate))
    return;
  pm_set_add(&trace->seen, candidate);
  add_inference(trace, pm_literal(candidate, on), trace->trail->causes[candidate]);
}

G_GNUC_NO_INLINE static void add_premises(Backtrace *trace, const PmLemma *lemma) {
  PmCandidateList premises;
  pm_lemma_premises(trace->search, lemma, &premises);
  for (int i = 0; i < premises.count; i++)
    add_cause(trace, premises.items[i], false);
}

static void add_inference(Backtrace *trace, PmLiteral literal, int cause) {
  const PmSearchState *start = &trace->search->start;
  if (cause >= PM_CAUSE_LEMMA) {
    add_premises(trace, pm_trail_lemma(trace->trail, cause));
  } else if (cause != PM_CAUSE_ASSUMED && pm_literal_on(literal)) {
    for (unsigned slots = start->assignment.left[cause]; slots; slots &= slots - 1) {
      const int member = pm_constraint_member(start->graph, cause, slots);
      if (member != pm_literal_candidate(literal))
        add_cause(trace, member, false);
    }
  } else if (cause != PM_CAUSE_ASSUMED) {
    add_cause(trace, cause, true);
  }
  trace->inferences->items[trace->inferences->count++] = (PmInference){literal, cause};
}

void pm_derivation_inferences(const PmChainSearch *search, PmDerivation derivation,
                              PmInferenceList *inferences) {
  const PmTrail *trail = derivation.trail;
  Backtrace trace = {search, trail, inferences};
  inferences->count = 0;
  add_inference(&trace, derivation.end,
                derivation.end == trail->clash
                    ? trail->clash_cause
                    : trail->causes[pm_literal_candidate(derivation.end)]);
}

/* A value that no candidate is marked with. That spares clearing the marks for each derivation. */
static guint8 new_mark(PmChainSearch *search) {
  if (search->last_mark == G_MAXUINT8) {
    memset(search->marks, 0, sizeof search->marks);
    search->last_mark = 0;
  }
  return ++search->last_mark;
}

/* A candidate is on because the other members of a constraint are off, and each of those is off
 * because of one that is on. So only those that are on need to wait their turn. */
static int count_size(PmChainSearch *search, PmDerivation derivation, int most) {
  const PmSearchState *start = &search->start;
  const PmTrail *trail = derivation.trail;
  const int end = pm_literal_candidate(derivation.end);
  const int cause = derivation.end == trail->clash ? trail->clash_cause : trail->causes[end];
  if (cause == PM_CAUSE_ASSUMED)
    return 1;

  /* The end may be a clash, so its candidate is not marked: it can be met again, the other way. */
  guint8 *marks = search->marks;
  const guint8 seen = new_mark(search);
  marks[PM_CAUSE_ASSUMED] = seen;
  guint16 waiting[PM_CANDIDATES + 2];
  int n_waiting = 1;
  int size = 1;
  int first_cause = cause;
  waiting[0] = end;
  if (!pm_literal_on(derivation.end)) {
    waiting[0] = cause;
    first_cause = trail->causes[cause];
    marks[cause] = seen;
    size++;
  }
  for (int at = 0; at < n_waiting && size <= most; at++) {
    const int candidate = waiting[at];
    const int constraint = at ? trail->causes[candidate] : first_cause;
    if (constraint == PM_CAUSE_ASSUMED)
      continue;
    for (unsigned slots = start->assignment.left[constraint]; slots; slots &= slots - 1) {
      const int member = pm_constraint_member(start->graph, constraint, slots);
      const bool fresh = (member != candidate) & (marks[member] != seen);
      const int on = PM_CAUSE_ASSUMED + ((trail->causes[member] - PM_CAUSE_ASSUMED) & -fresh);
      const bool fresh_on = marks[on] != seen;
      marks[fresh ? member : PM_CAUSE_ASSUMED] = marks[on] = seen;
      waiting[n_waiting] = on;
      n_waiting += fresh_on;
      size += fresh + fresh_on;
    }
  }
  return size;
}

/* One candidate turns many off, and their derivations are its own and one inference more. */
int pm_derivation_size(PmChainSearch *search, PmDerivation derivation, int most) {
  const PmTrail *trail = derivation.trail;
  if (derivation.end == trail->clash || derivation.end == trail->source)
    return count_size(search, derivation, most);
  const int end = pm_literal_candidate(derivation.end);
  const int last_off = !pm_literal_on(derivation.end);
  const int on = last_off ? trail->causes[end] : end;
  gint16 *known = &trail->sizes[on];
  if (*known <= 0 && -*known <= most - last_off) {
    const int size =
        count_size(search, (PmDerivation){trail, pm_literal(on, true)}, most - last_off);
    *known = (gint16)(size > most - last_off ? -size : size);
  }
  return ABS(*known) + last_off;
}

int pm_proof_derivations(PmChainSearch *search, const PmProof *proof,
                         PmDerivation derivations[PM_DIGITS]) {
  if (proof->argument == PM_ARGUMENT_CONTRADICTION) {
    const PmTrail *trail = pm_trail(search, proof->source);
    const int candidate = pm_literal_candidate(trail->clash);
    derivations[0] = (PmDerivation){trail, pm_literal(candidate, true)};
    derivations[1] = (PmDerivation){trail, pm_literal(candidate, false)};
    return 2;
  }
  if (proof->argument == PM_ARGUMENT_EITHER_WAY) {
    derivations[0] = (PmDerivation){pm_trail(search, proof->source), proof->conclusion};
    derivations[1] =
        (PmDerivation){pm_trail(search, pm_literal_opposite(proof->source)), proof->conclusion};
    return 2;
  }
  int count = 0;
  for (unsigned slots = search->start.assignment.left[proof->source]; slots; slots &= slots - 1) {
    const int member = pm_constraint_member(search->start.graph, proof->source, slots);
    derivations[count++] =
        (PmDerivation){pm_trail(search, pm_literal(member, true)), proof->conclusion};
  }
  return count;
}
