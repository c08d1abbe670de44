/* Simulated annealing over plans. A change adds a deduction, or puts one off, or both. The
 * deductions after it are then made again: one whose constraints have changed is proved afresh, and
 * one that has nothing left to do falls away. So a deduction that is put off to the end is dropped
 * if it was never needed, and a small deduction stays if it shortens later proofs by more than it
 * costs. */
#include "engine/logic/short/planner.h"

enum {
  ROUNDS = 4, /* Each starts from the best plan, with the named deductions along it. */
  HEAT = 3,   /* The most that a change may add at first, in deductions of the mean cost. */
  WORK_FOR_COST = 8000, /* A cheap plan is soon as good as it gets. */
  FRESH_PROOF_ODDS = 6,
  MOST_FAILURES = 3,
  HELPER_TRIES = 8,
  HELPER_GROWTH = 4,
  POLISHING_TRIES = 300,
  NESTED_POLISHING_TRIES = 24,
};

/* Among the deductions from the point of a change on. */
typedef enum {
  FIRST,
  ANY,
  LAST,
} Place;

/* A plan with the board before each deduction, and after the last. */
typedef struct {
  GPtrArray *deductions;
  GArray *boards;
  int cost;
} Course;

static void course_free(Course *course) {
  g_ptr_array_unref(course->deductions);
  g_array_unref(course->boards);
  g_free(course);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Course, course_free)

static PmDeduction *deduction_at(const Course *course, guint index) {
  return course->deductions->pdata[index];
}

static PmBoard *board_at(const Course *course, guint index) {
  return &g_array_index(course->boards, PmBoard, index);
}

static PmBoard *last_board(const Course *course) {
  return board_at(course, course->deductions->len);
}

static Course *course_new(const PmBoard *boards, PmDeduction *const *deductions,
                          guint n_deductions) {
  Course *course = g_new0(Course, 1);
  course->deductions = pm_deductions_new();
  course->boards =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PmBoard)), boards, n_deductions + 1);
  for (guint i = 0; i < n_deductions; i++) {
    g_ptr_array_add(course->deductions, pm_deduction_ref(deductions[i]));
    course->cost += deductions[i]->cost;
  }
  return course;
}

static Course *first_deductions(const Course *course, guint count) {
  return course_new(board_at(course, 0), (PmDeduction **)course->deductions->pdata, count);
}

static void extend(PmPlanner *planner, Course *course, PmDeduction *deduction) {
  PmBoard board = *last_board(course);
  pm_planner_advance(planner, &board, deduction);
  g_array_append_val(course->boards, board);
  g_ptr_array_add(course->deductions, pm_deduction_ref(deduction));
  course->cost += deduction->cost;
}

static Course *course_of(PmPlanner *planner, const GPtrArray *plan) {
  Course *course = course_new(&planner->opening, NULL, 0);
  for (guint i = 0; i < plan->len; i++)
    extend(planner, course, plan->pdata[i]);
  return course;
}

static int below(PmPlanner *planner, guint bound) {
  return pm_random_below(&planner->random, (int)bound);
}

/* Another proof of a net's target that costs no more, or NULL. */
static PmDeduction *prove_again(PmPlanner *planner, const PmBoard *board,
                                const PmDeduction *deduction, const PmTruths *within) {
  return pm_planner_prove(planner, board,
                          (PmNetQuery){deduction->net->items[0].subject, deduction->net->length,
                                       deduction->net->nested, within, .varied = true});
}

/* Makes the `waiting` deductions, each as soon as it can be proved. Returns whether that solves the
 * board for no more than `most_cost`. */
static bool finish(PmPlanner *planner, Course *course, GPtrArray *waiting, int most_cost) {
  int failures = 0;
  for (guint i = 0; i < waiting->len && !pm_board_solved(last_board(course)); i++) {
    if (!pm_deduction_matters(waiting->pdata[i], last_board(course)))
      continue;
    g_autoptr(PmDeduction) deduction =
        pm_planner_adapt(planner, last_board(course), waiting->pdata[i]);
    if (!deduction) {
      if (++failures > MOST_FAILURES)
        return false;
      g_ptr_array_insert(waiting, (int)MIN(i + 1 + failures, waiting->len), waiting->pdata[i]);
      continue;
    }
    g_autoptr(PmDeduction) other =
        deduction->net && !deduction->net->nested && !below(planner, FRESH_PROOF_ODDS)
            ? prove_again(planner, last_board(course), deduction, NULL)
            : NULL;
    extend(planner, course, other ? other : deduction);
    if (course->cost > most_cost)
      return false;
  }
  return pm_board_solved(last_board(course));
}

static GPtrArray *deductions_from(const Course *course, guint first) {
  GPtrArray *deductions = g_ptr_array_new();
  for (guint i = first; i < course->deductions->len; i++)
    g_ptr_array_add(deductions, deduction_at(course, i));
  return deductions;
}

/* A deduction at this point that may help a later one, by taking a member from one of its truths.
 */
static PmDeduction *helping_deduction(PmPlanner *planner, const Course *course, guint index) {
  const PmBoard *board = board_at(course, index);
  const PmDeduction *helped =
      deduction_at(course, index + below(planner, course->deductions->len - index));
  PmCandidateList targets;
  pm_planner_list_targets(planner, board, below(planner, 8) ? &helped->present : &board->grid,
                          &targets);
  const PmDeduction *here = deduction_at(course, index);
  const int longest = pm_longest_net(MAX(helped->cost, here->cost)) + HELPER_GROWTH;
  PmDeduction *deduction = NULL;
  for (int tries = HELPER_TRIES; tries > 0 && targets.count && !deduction; tries--)
    deduction = pm_planner_prove(planner, board,
                                 (PmNetQuery){targets.items[below(planner, targets.count)], longest,
                                              tries == 1 && here->net && here->net->nested});
  return deduction;
}

static void shift(GPtrArray *deductions, guint from, guint to) {
  gpointer deduction = g_ptr_array_steal_index(deductions, from);
  g_ptr_array_insert(deductions, (int)to, deduction);
}

/* A change at random. NULL if it does not solve the board for `most_cost`. */
static Course *vary(PmPlanner *planner, const Course *course, int most_cost) {
  static const struct {
    bool adds;
    Place from;
    Place to;
  } changes[] = {
      {true, FIRST, FIRST}, {true, FIRST, FIRST}, {true, FIRST, FIRST}, {true, FIRST, LAST},
      {true, ANY, LAST},    {true, ANY, LAST},    {false, FIRST, LAST}, {false, FIRST, LAST},
      {false, FIRST, ANY},  {false, ANY, FIRST},
  };
  const int change = below(planner, G_N_ELEMENTS(changes));
  const guint index = below(planner, course->deductions->len);
  g_autoptr(GPtrArray) waiting = deductions_from(course, index);
  const guint places[] = {
      [FIRST] = 0, [ANY] = below(planner, waiting->len), [LAST] = waiting->len - 1};
  shift(waiting, places[changes[change].from], places[changes[change].to]);
  g_autoptr(PmDeduction) added =
      changes[change].adds ? helping_deduction(planner, course, index) : NULL;
  if (added)
    g_ptr_array_insert(waiting, 0, added);
  else if (changes[change].adds)
    return NULL;
  g_autoptr(Course) varied = first_deductions(course, index);
  return finish(planner, varied, waiting, most_cost) ? g_steal_pointer(&varied) : NULL;
}

static bool within_cap(PmPlanner *planner, const Course *course, const Course *former) {
  int largest = 0;
  for (guint i = 0; i < course->deductions->len; i++)
    if (!g_ptr_array_find(former->deductions, deduction_at(course, i), NULL))
      largest = MAX(largest, deduction_at(course, i)->size);
  return pm_size_cap_allows(&planner->cap, largest);
}

static void replace(Course **course, Course *other) {
  course_free(*course);
  *course = other;
}

/* Tries to do without each deduction, the last first. Returns whether any could go. */
static bool drop_spare_deductions(PmPlanner *planner, Course **course) {
  bool dropped = false;
  for (guint i = (*course)->deductions->len; i-- > 0;) {
    if (i >= (*course)->deductions->len)
      continue;
    g_autoptr(GPtrArray) waiting = deductions_from(*course, i + 1);
    g_autoptr(Course) shorter = first_deductions(*course, i);
    if (finish(planner, shorter, waiting, (*course)->cost) &&
        within_cap(planner, shorter, *course)) {
      replace(course, g_steal_pointer(&shorter));
      dropped = true;
    }
  }
  return dropped;
}

static void anneal(PmPlanner *planner, Course **best, gint64 work, int heat) {
  g_autoptr(Course) current = first_deductions(*best, (*best)->deductions->len);
  const gint64 end = pm_planner_work(planner) + work;
  for (gint64 left = work; left > 0 && !pm_limit_reached(planner->limit);
       left = end - pm_planner_work(planner)) {
    const int slack =
        (int)(heat * left / work) * below(planner, 100) / 100 * below(planner, 100) / 100;
    g_autoptr(Course) varied = vary(planner, current, current->cost + slack);
    planner->work++;
    if (!varied || !within_cap(planner, varied, current))
      continue;
    replace(&current, g_steal_pointer(&varied));
    if (current->cost < (*best)->cost)
      replace(best, first_deductions(current, current->deductions->len));
  }
}

static void collect_named_along(PmPlanner *planner, const Course *course) {
  for (guint i = 0; i < course->deductions->len; i++)
    pm_planner_collect_named(planner, board_at(course, i));
}

GPtrArray *pm_improve_plan(PmPlanner *planner, GPtrArray *plan, gint64 work) {
  g_autoptr(Course) best = course_of(planner, plan);
  drop_spare_deductions(planner, &best);
  work = MIN(work, (gint64)best->cost * WORK_FOR_COST);
  for (int round = 0; round < ROUNDS && best->deductions->len; round++) {
    if (round % 2 == 0)
      collect_named_along(planner, best);
    const int heat = HEAT * best->cost / (int)best->deductions->len;
    anneal(planner, &best, work / ROUNDS, heat * (ROUNDS - round) / ROUNDS);
  }
  return g_ptr_array_ref(best->deductions);
}

/* The net's own constraints but one, and a share of the others. */
static PmTruths constraints_near(PmPlanner *planner, const PmNet *net) {
  PmTruths truths = pm_net_truths(net);
  const int eighths = below(planner, 9);
  for (int constraint = 0; constraint < planner->graph.n_constraints; constraint++)
    if (below(planner, 8) < eighths)
      pm_truths_add(&truths, constraint);
  const PmNetItem item = net->items[below(planner, net->length + 1)];
  if (item.kind != PM_NET_SUPPOSE)
    pm_truths_remove(&truths, item.subject);
  return truths;
}

/* Walks from the net to others that are no longer. */
static PmDeduction *shortest_proof(PmPlanner *planner, const PmBoard *board,
                                   PmDeduction *deduction) {
  pm_deduction_ref(deduction);
  for (int i = 0;
       deduction->net && i < (deduction->net->nested ? NESTED_POLISHING_TRIES : POLISHING_TRIES) &&
       !pm_limit_reached(planner->limit);
       i++) {
    const PmTruths near = constraints_near(planner, deduction->net);
    g_autoptr(PmDeduction) other = prove_again(planner, board, deduction, &near);
    if (other && (other->step || other->size <= deduction->size)) {
      pm_deduction_unref(deduction);
      deduction = g_steal_pointer(&other);
    }
  }
  return deduction;
}

GPtrArray *pm_polish_plan(PmPlanner *planner, GPtrArray *plan) {
  g_autoptr(Course) course = course_of(planner, plan);
  do {
    collect_named_along(planner, course);
    g_autoptr(GPtrArray) polished = pm_deductions_new();
    for (guint i = 0; i < course->deductions->len; i++)
      g_ptr_array_add(polished,
                      shortest_proof(planner, board_at(course, i), deduction_at(course, i)));
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_extend(waiting, polished, NULL, NULL);
    g_autoptr(Course) fresh = first_deductions(course, 0);
    if (finish(planner, fresh, waiting, course->cost) && within_cap(planner, fresh, course))
      replace(&course, g_steal_pointer(&fresh));
  } while (drop_spare_deductions(planner, &course));
  return g_ptr_array_ref(course->deductions);
}
