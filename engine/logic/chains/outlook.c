/* Propagates hundreds of assumptions at once, each in its own bit of a vector: its lane.
 *
 * Every candidate has two vectors: the lanes in which it is still possible, and those in which it
 * is on. A constraint is settled in a lane if it has a member on and no other possible, or has none
 * on and two or more possible. Otherwise it turns its last member on, or the others off, in all
 * such lanes with the same few instructions. Sweeps go round the constraints until nearly all lanes
 * are settled.
 *
 * Only a candidate that leaves some constraint with one member or none gets a lane. The others turn
 * off just their conflicts, and without them one vector is nearly always enough.
 *
 * The order of the work differs from a trail's, but singles end in the same place in any order:
 * in a clash, or else with the same literals. */
#include "engine/logic/chains/outlook.h"

#include "engine/logic/wide.h"

enum {
  MOST_SEEN = 3, /* Of a house, from outside it, under the standard rules. */
  LANE_WORDS = 4,
  LANES = 64 * LANE_WORDS,
  FEW_LANES =
      8, /* These are quicker to follow as trails. Most end in a clash, and need one anyway. */
};

typedef guint64 Lanes __attribute__((vector_size(LANES / 8)));

typedef struct {
  Lanes possible;
  Lanes on;
} State;

/* The open candidates are numbered by their place in `open`, to keep the states close together. */
typedef struct {
  PmCandidateList open;
  guint16 numbers[PM_CANDIDATES];

  /* The constraints' members, by the size of the constraint, which makes the loops predictable. */
  int n_constraints[PM_DIGITS + 1];
  guint16 constraints[PM_DIGITS + 1][PM_MAX_CONSTRAINTS];
  guint16 members[PM_DIGITS + 1][PM_MAX_CONSTRAINTS * PM_DIGITS];

  Lanes going; /* The lanes that are in use, and have no clash. */
  State states[PM_CANDIDATES];
} Sweep;

PM_WIDE_INLINE bool any_lane(const Lanes *lanes) {
  return (*lanes)[0] | (*lanes)[1] | (*lanes)[2] | (*lanes)[3];
}

PM_WIDE_INLINE int count_lanes(const Lanes *lanes) {
  int count = 0;
  for (int word = 0; word < LANE_WORDS; word++)
    count += __builtin_popcountll((*lanes)[word]);
  return count;
}

PM_WIDE_INLINE void list_constraints(Sweep *sweep, const PmSearchState *start) {
  pm_set_list(&start->open, &sweep->open);
  for (int i = 0; i < sweep->open.count; i++)
    sweep->numbers[sweep->open.items[i]] = i;
  for (int size = 0; size <= PM_DIGITS; size++)
    sweep->n_constraints[size] = 0;
  for (int constraint = 0; constraint < start->graph->n_constraints; constraint++) {
    unsigned slots = start->assignment.left[constraint];
    const int size = pm_count_nine(slots);
    guint16 *next = &sweep->members[size][(gsize)sweep->n_constraints[size] * size];
    sweep->constraints[size][sweep->n_constraints[size]++] = constraint;
    for (; slots; slots &= slots - 1)
      *next++ = sweep->numbers[pm_constraint_member(start->graph, constraint, slots)];
  }
}

/* Adds to `moving` the lanes in which the constraint was not yet settled. */
PM_WIDE_INLINE void settle(State *states, const guint16 *members, int size, Lanes *going,
                           Lanes *moving) {
  Lanes one = {0};
  Lanes two = {0};
  Lanes one_on = {0};
  Lanes two_on = {0};
#pragma GCC unroll 9
  for (int i = 0; i < size; i++) {
    const State *state = &states[members[i]];
    two |= one & state->possible;
    one |= state->possible;
    two_on |= one_on & state->on;
    one_on |= state->on;
  }
  *moving |= ~(one_on ^ two);
  *going &= one & ~two_on;
  /* Even if no lane needs it: a test costs more, since the processor could not predict it. */
#pragma GCC unroll 9
  for (int i = 0; i < size; i++) {
    State *state = &states[members[i]];
    const State before = *state;
    state->possible = before.possible & (before.on | ~one_on);
    state->on = before.on | (before.possible & ~two);
  }
}

/* As in a trail, a constraint that starts with one member does nothing. */
PM_WIDE_INLINE void settle_all(Sweep *sweep, int few_lanes) {
  Lanes going = sweep->going;
  Lanes moving;
  do {
    moving = (Lanes){0};
#pragma GCC unroll 8
    for (int size = 2; size <= PM_DIGITS; size++)
      for (int at = 0; at < sweep->n_constraints[size] * size; at += size)
        settle(sweep->states, &sweep->members[size][at], size, &going, &moving);
    moving &= going;
  } while (count_lanes(&moving) > few_lanes);
  sweep->going = going & ~moving;
}

/* The cells outside a house that see all of these slots of it, or all but one. */
PM_WIDE_INLINE PmCellSet seeing_most(const PmRules *rules, const PmHouse *house, unsigned slots,
                                     int count) {
  PmCellSet all = pm_cells_minus(pm_cells_all(), house->set);
  PmCellSet most = all;
  for (int i = 0; i < count; i++, slots &= slots - 1) {
    const PmCellSet peers = rules->peers[house->cells[__builtin_ctz(slots)]];
    most = pm_cells_or(all, pm_cells_and(most, peers));
    all = pm_cells_and(all, peers);
  }
  return most;
}

/* The candidates whose being on turns another on, or clashes. */
PM_WIDE_INLINE void list_assumptions(const Sweep *sweep, const PmSearchState *start,
                                     PmCandidateList *assumptions) {
  const PmBoard *board = start->graph->board;
  PmCandidateSet set = {0};
  for (int i = 0; i < 2 * sweep->n_constraints[2]; i++)
    pm_set_unite(&set, &start->graph->conflicts[sweep->open.items[sweep->members[2][i]]]);

  PmCellSet cells[PM_DIGITS + 1] = {0};
  for (int size = 3; size <= (board->geometry->is_variant ? PM_DIGITS : MOST_SEEN + 1); size++)
    for (int i = 0; i < sweep->n_constraints[size]; i++) {
      const int constraint = sweep->constraints[size][i];
      if (pm_constraint_is_cell(constraint))
        continue;
      const PmHouse *house = &board->rules->houses[pm_constraint_house(constraint)];
      PmCellSet *found = &cells[pm_constraint_digit(constraint)];
      *found = pm_cells_or(
          *found, seeing_most(board->rules, house, start->assignment.left[constraint], size));
    }
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const PmCellSet places = pm_cells_and(cells[digit], board->places[digit]);
    PM_FOR_EACH_CELL (cell, places)
      pm_set_add(&set, pm_candidate(cell, digit));
  }
  pm_set_intersect(&set, &start->open);
  pm_set_list(&set, assumptions);
}

PM_WIDE_INLINE void assume(Sweep *sweep, const guint16 *assumed, int count) {
  sweep->going = (Lanes){0};
  for (int i = 0; i < sweep->open.count; i++)
    sweep->states[i] = (State){~(Lanes){0}};
  for (int lane = 0; lane < count; lane++) {
    sweep->states[sweep->numbers[assumed[lane]]].on[lane / 64] = (guint64)1 << lane % 64;
    sweep->going[lane / 64] |= (guint64)1 << lane % 64;
  }
}

/* What is off in a lane is the conflicts of the few candidates that are on in it. */
PM_WIDE_INLINE void read_lanes(PmOutlook *outlook, Sweep *sweep, const PmConstraintGraph *graph,
                               const guint16 *assumed, int count) {
  for (int lane = 0; lane < count; lane++) {
    sweep->states[sweep->numbers[assumed[lane]]].on[lane / 64] &= ~((guint64)1 << lane % 64);
    if (!(sweep->going[lane / 64] >> lane % 64 & 1))
      pm_set_add(&outlook->unsettled, assumed[lane]);
  }
  for (int i = 0; i < sweep->open.count; i++) {
    const Lanes on = sweep->states[i].on & sweep->going;
    if (!any_lane(&on))
      continue;
    for (int word = 0; word < LANE_WORDS; word++)
      for (guint64 rest = on[word]; rest; rest &= rest - 1)
        pm_set_unite(&outlook->removals[assumed[word * 64 + __builtin_ctzll(rest)]],
                     &graph->conflicts[sweep->open.items[i]]);
  }
}

PM_WIDE_INLINE void look_out(PmOutlook *outlook, const PmSearchState *start, int few_lanes) {
  Sweep sweep;
  list_constraints(&sweep, start);
  outlook->linked = outlook->unsettled = (PmCandidateSet){0};
  for (int i = 0; i < 2 * sweep.n_constraints[2]; i++)
    pm_set_add(&outlook->linked, sweep.open.items[sweep.members[2][i]]);
  for (int i = 0; i < sweep.open.count; i++)
    outlook->removals[sweep.open.items[i]] = start->graph->conflicts[sweep.open.items[i]];
  PmCandidateList assumptions;
  list_assumptions(&sweep, start, &assumptions);
  for (int first = 0; first < assumptions.count; first += LANES) {
    const int count = MIN(assumptions.count - first, LANES);
    assume(&sweep, &assumptions.items[first], count);
    settle_all(&sweep, few_lanes);
    read_lanes(outlook, &sweep, start->graph, &assumptions.items[first], count);
  }
}

PM_WIDE static void look_out_wide(PmOutlook *outlook, const PmSearchState *start, int few_lanes) {
  look_out(outlook, start, few_lanes);
}

static void fill(PmOutlook *outlook, const PmSearchState *start, int few_lanes) {
  if (pm_has_wide_vectors())
    look_out_wide(outlook, start, few_lanes);
  else
    look_out(outlook, start, few_lanes);
}

void pm_outlook_init(PmOutlook *outlook, const PmSearchState *start) {
  fill(outlook, start, FEW_LANES);
}

void pm_outlook_init_in_full(PmOutlook *outlook, const PmSearchState *start) {
  fill(outlook, start, 0);
}
