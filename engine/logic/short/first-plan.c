/* The first plan takes, at each position, the deduction that gains most for its cost. The gain is
 * how much tighter the constraints are once the basics have been followed. It is known before a
 * proof is sought, so the best deduction so far bounds the search for the others. */
#include <stdlib.h>

#include "engine/logic/short/basics.h"
#include "engine/logic/short/planner.h"

enum {
  NESTED_TRIES = 8, /* After the first success: nested nets are slow to find. */
  LONGEST_PLAIN = 40,
  LONG_ENOUGH_TO_NEST = 12, /* A nested net may do better than a plain one of this size. */
};

typedef struct {
  int candidate;
  int gain;
} Target;

typedef struct {
  PmDeduction *deduction;
  int gain;
} Choice;

/* The sum over the constraints of the logarithm of their size. */
static int looseness(const PmBoard *board) {
  static const int logarithms[PM_DIGITS + 1] = {0, 0, 100, 158, 200, 232, 258, 281, 300, 317};
  int sum = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    sum += logarithms[pm_count_nine(board->grid.cells[cell])];
  for (int house = 0; house < board->rules->n_houses; house++)
    for (int i = 0; i < PM_DIGITS; i++)
      sum += logarithms[pm_count_nine(board->slots[house][i])];
  return sum;
}

static int compare_targets(const void *first, const void *second) {
  const Target *a = first;
  const Target *b = second;
  return a->gain != b->gain ? b->gain - a->gain : a->candidate - b->candidate;
}

/* By gain, the highest first. Returns how many there are. */
static int rank_targets(const PmPlanner *planner, const PmBoard *board, Target *targets) {
  PmCandidateList list;
  pm_planner_list_targets(planner, board, &board->grid, &list);
  const int before = looseness(board);
  for (int i = 0; i < list.count; i++) {
    PmBoard after = *board;
    pm_board_remove(&after, pm_candidate_cell(list.items[i]),
                    pm_digit_bit(pm_candidate_digit(list.items[i])));
    pm_follow_basics(&after, &board->grid, planner->basics);
    targets[i] = (Target){list.items[i], before - looseness(&after)};
  }
  qsort(targets, list.count, sizeof *targets, compare_targets);
  return list.count;
}

static void consider(PmPlanner *planner, const PmBoard *board, PmDeduction *deduction,
                     Choice *best) {
  PmBoard after = *board;
  pm_planner_advance(planner, &after, deduction);
  const int gain = looseness(board) - looseness(&after);
  if (best->deduction &&
      (gint64)gain * best->deduction->cost <= (gint64)best->gain * deduction->cost)
    return;
  g_clear_pointer(&best->deduction, pm_deduction_unref);
  *best = (Choice){pm_deduction_ref(deduction), gain};
}

static void consider_named(PmPlanner *planner, const PmBoard *board, Choice *best) {
  for (guint i = 0; i < planner->named->len; i++) {
    PmDeduction *deduction = planner->named->pdata[i];
    if (!pm_size_cap_forbids(&planner->cap, deduction->size) &&
        pm_deduction_matters(deduction, board) && pm_deduction_holds(deduction, board))
      consider(planner, board, deduction, best);
  }
}

static void consider_nets(PmPlanner *planner, const PmBoard *board, bool nested, Choice *best) {
  Target targets[PM_CANDIDATES];
  const int count = rank_targets(planner, board, targets);
  int tries = nested ? NESTED_TRIES : count;
  for (int i = 0; i < count && tries > 0 && !pm_limit_reached(planner->limit); i++) {
    int longest = nested ? PM_MAX_NET_LENGTH : LONGEST_PLAIN;
    if (best->deduction) {
      const gint64 cost = (gint64)targets[i].gain * best->deduction->cost / MAX(best->gain, 1);
      longest = MIN(longest, pm_longest_net((int)MIN(cost, G_MAXINT)));
      tries--;
    }
    g_autoptr(PmDeduction) deduction =
        pm_planner_prove(planner, board, (PmNetQuery){targets[i].candidate, longest, nested});
    if (deduction)
      consider(planner, board, deduction, best);
  }
}

static bool is_long_net(const PmDeduction *deduction) {
  return deduction->net && deduction->size >= LONG_ENOUGH_TO_NEST;
}

static PmDeduction *best_deduction(PmPlanner *planner, const PmBoard *board) {
  Choice best = {0};
  consider_named(planner, board, &best);
  consider_nets(planner, board, false, &best);
  if (!best.deduction || is_long_net(best.deduction)) {
    pm_planner_collect_named(planner, board);
    pm_planner_collect_large(planner, board);
    consider_named(planner, board, &best);
  }
  if (!best.deduction || is_long_net(best.deduction))
    consider_nets(planner, board, true, &best);
  return best.deduction;
}

static PmDeduction *next_deduction(PmPlanner *planner, const PmBoard *board) {
  PmDeduction *deduction = best_deduction(planner, board);
  if (deduction && !pm_size_cap_allows(&planner->cap, deduction->size)) {
    pm_deduction_unref(deduction);
    deduction = best_deduction(planner, board);
  }
  if (deduction)
    return deduction;
  g_autoptr(PmStep) step =
      pm_next_step_among(board, planner->techniques, PM_NO_CEILING, planner->limit);
  return step ? pm_deduction_from_step(step, board) : NULL;
}

bool pm_plan_greedily(PmPlanner *planner, GPtrArray *plan, gint64 most_work) {
  PmBoard board = planner->opening;
  pm_planner_collect_named(planner, &board);
  while (!pm_board_solved(&board) && pm_planner_work(planner) < most_work &&
         !pm_limit_reached(planner->limit)) {
    PmDeduction *deduction = next_deduction(planner, &board);
    if (!deduction)
      break;
    g_ptr_array_add(plan, deduction);
    pm_planner_advance(planner, &board, deduction);
  }
  return pm_board_solved(&board);
}
