/* All that chains know of the rules: constraints and conflicts.
 *
 * A constraint is a cell, or a digit in a house: exactly one of its members is true. Two
 * candidates conflict if they cannot both be true: they share a constraint, or are one digit in
 * loose peers. A candidate that is on turns its conflicts off, which is a weak link. Only a
 * constraint can turn one on, when it has no other member left, which is a strong link. */
#pragma once

#include "engine/logic/board.h"
#include "engine/logic/chains/candidate-set.h"
#include "engine/search/encoder.h"

enum {
  PM_MAX_CONFLICTS = PM_MAX_CONSTRAINTS_OF_CANDIDATE * (PM_DIGITS - 1) + PM_MAX_LOOSE_PEERS,
  PM_CONSTRAINTS_AT_ONCE = 8, /* In one vector. */
  PM_LITERALS = 2 * PM_CANDIDATES,
};

/* "This candidate is on", or "off". */
typedef int PmLiteral;

typedef struct {
  guint16 constraint;
  PmSlots slot;
} PmMembership;

/* Both lists run through the cell, region, row and column, then the variants' houses, and last the
 * loose peers. Of two equally short routes, that order picks the one that Sudoku Explainer counts.
 */
typedef struct {
  guint8 n_memberships;
  guint8 n_conflicts;
  guint8 n_cell_conflicts;
  PmMembership memberships[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  guint16 conflicts[PM_MAX_CONFLICTS];
} PmCandidateLinks;

/* What never changes during a search. It is filled in only for the board's candidates. */
typedef struct {
  const PmBoard *board;
  int n_constraints;
  guint16 members[PM_MAX_CONSTRAINTS][PM_DIGITS]; /* By slot. */
  PmCandidateLinks links[PM_CANDIDATES];
  PmCandidateSet conflicts[PM_CANDIDATES];
} PmConstraintGraph;

typedef enum {
  PM_TRUTH_OFF,
  PM_TRUTH_OPEN,
  PM_TRUTH_ON,
} PmTruth;

/* What assumptions change. */
typedef struct {
  guint8 truths[PM_CANDIDATES];
  PmSlots left[PM_MAX_CONSTRAINTS + PM_CONSTRAINTS_AT_ONCE]; /* The members that are not off. */
} PmAssignment;

/* Where a search starts: the board, or what an outer assumption has left of it. */
typedef struct {
  const PmConstraintGraph *graph;
  PmAssignment assignment;
  PmCandidateSet open;
} PmSearchState;

/* The graph borrows the board, and `start` borrows the graph. */
void pm_constraint_graph_init(PmConstraintGraph *graph, const PmBoard *board, PmSearchState *start);

/* Gives what pm_constraint_graph_init() would, after the graph's board has lost candidates. */
void pm_constraint_graph_update(PmConstraintGraph *graph, PmSearchState *start);

void pm_search_state_remove(PmSearchState *start, int candidate);

/* Adds the members that a constraint has on the board. */
void pm_constraint_add_members(const PmConstraintGraph *graph, int constraint, PmCandidateSet *set);

/* The number of constraints, rounded up to whole vectors. Those beyond the last are empty. */
static inline int pm_padded_constraints(const PmConstraintGraph *graph) {
  return (graph->n_constraints + PM_CONSTRAINTS_AT_ONCE - 1) & -PM_CONSTRAINTS_AT_ONCE;
}

static inline PmLiteral pm_literal(int candidate, bool on) {
  return candidate * 2 + on;
}

static inline int pm_literal_candidate(PmLiteral literal) {
  return literal >> 1;
}

static inline bool pm_literal_on(PmLiteral literal) {
  return literal & 1;
}

static inline PmLiteral pm_literal_opposite(PmLiteral literal) {
  return literal ^ 1;
}

/* A cell's constraint has the cell's own number. */
static inline bool pm_constraint_is_cell(int constraint) {
  return constraint < PM_CELLS;
}

static inline int pm_house_constraint(int house, int digit) {
  return PM_CELLS + house * PM_DIGITS + digit - 1;
}

static inline int pm_constraint_house(int constraint) {
  return (constraint - PM_CELLS) / PM_DIGITS;
}

static inline int pm_constraint_digit(int constraint) {
  return (constraint - PM_CELLS) % PM_DIGITS + 1;
}

/* The constraint's house, or none for a cell. */
static inline PmHouseSet pm_constraint_houses(int constraint) {
  return pm_constraint_is_cell(constraint) ? 0 : pm_house_bit(pm_constraint_house(constraint));
}

/* The member in the lowest of `slots`, which is not empty. */
static inline int pm_constraint_member(const PmConstraintGraph *graph, int constraint,
                                       unsigned slots) {
  return graph->members[constraint][__builtin_ctz(slots)];
}

/* How many candidates are left in this one's cell. */
static inline int pm_search_state_cell_size(const PmSearchState *start, int candidate) {
  return pm_count_nine(start->assignment.left[pm_candidate_cell(candidate)]);
}
