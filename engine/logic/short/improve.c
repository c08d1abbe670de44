/* Simulated annealing over plans. A change adds a move, or puts one off, or both. The moves after
 * it are then made again: one whose constraints have changed is proved afresh, and one that has
 * nothing left to do falls away. So a move that is put off to the end is dropped if it was never
 * needed, and a small move stays if it shortens later proofs by more than it costs. */
#include "engine/logic/short/planner.h"

enum {
  ROUNDS = 4,           /* Each starts from the best plan, with the named moves along it. */
  HEAT = 3,             /* The most that a change may add at first, in moves of the mean cost. */
  WORK_FOR_COST = 8000, /* A cheap plan is soon as good as it gets. */
  FRESH_PROOF_ODDS = 6,
  MOST_FAILURES = 3,
  HELPER_TRIES = 8,
  HELPER_GROWTH = 4,
  POLISHING_TRIES = 300,
  NESTED_POLISHING_TRIES = 24,
};

/* Among the moves from the point of a change on. */
typedef enum {
  FIRST,
  ANY,
  LAST,
} Place;

/* A plan with the board before each move, and after the last. */
typedef struct {
  GPtrArray *moves;
  GArray *boards;
  int cost;
} Course;

static void course_free(Course *course) {
  g_ptr_array_unref(course->moves);
  g_array_unref(course->boards);
  g_free(course);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Course, course_free)

static PmMove *move_at(const Course *course, guint index) {
  return course->moves->pdata[index];
}

static PmBoard *board_at(const Course *course, guint index) {
  return &g_array_index(course->boards, PmBoard, index);
}

static PmBoard *last_board(const Course *course) {
  return board_at(course, course->moves->len);
}

static Course *course_new(const PmBoard *boards, PmMove *const *moves, guint n_moves) {
  Course *course = g_new0(Course, 1);
  course->moves = pm_moves_new();
  course->boards =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PmBoard)), boards, n_moves + 1);
  for (guint i = 0; i < n_moves; i++) {
    g_ptr_array_add(course->moves, pm_move_ref(moves[i]));
    course->cost += moves[i]->cost;
  }
  return course;
}

static Course *first_moves(const Course *course, guint count) {
  return course_new(board_at(course, 0), (PmMove **)course->moves->pdata, count);
}

static void extend(PmPlanner *planner, Course *course, PmMove *move) {
  PmBoard board = *last_board(course);
  pm_planner_advance(planner, &board, move);
  g_array_append_val(course->boards, board);
  g_ptr_array_add(course->moves, pm_move_ref(move));
  course->cost += move->cost;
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
static PmMove *prove_again(PmPlanner *planner, const PmBoard *board, const PmMove *move,
                           const PmTruths *within) {
  return pm_planner_prove(planner, board,
                          (PmNetQuery){move->net->items[0].subject, move->net->length,
                                       move->net->nested, within, .varied = true});
}

/* Makes the `waiting` moves, each as soon as it can be proved. Returns whether that solves the
 * board for no more than `most_cost`. */
static bool finish(PmPlanner *planner, Course *course, GPtrArray *waiting, int most_cost) {
  int failures = 0;
  for (guint i = 0; i < waiting->len && !pm_board_solved(last_board(course)); i++) {
    if (!pm_move_matters(waiting->pdata[i], last_board(course)))
      continue;
    g_autoptr(PmMove) move = pm_planner_adapt(planner, last_board(course), waiting->pdata[i]);
    if (!move) {
      if (++failures > MOST_FAILURES)
        return false;
      g_ptr_array_insert(waiting, (int)MIN(i + 1 + failures, waiting->len), waiting->pdata[i]);
      continue;
    }
    g_autoptr(PmMove) other = move->net && !move->net->nested && !below(planner, FRESH_PROOF_ODDS)
                                  ? prove_again(planner, last_board(course), move, NULL)
                                  : NULL;
    extend(planner, course, other ? other : move);
    if (course->cost > most_cost)
      return false;
  }
  return pm_board_solved(last_board(course));
}

static GPtrArray *moves_from(const Course *course, guint first) {
  GPtrArray *moves = g_ptr_array_new();
  for (guint i = first; i < course->moves->len; i++)
    g_ptr_array_add(moves, move_at(course, i));
  return moves;
}

/* A move at this point that may help a later one, by taking a member from one of its truths. */
static PmMove *helping_move(PmPlanner *planner, const Course *course, guint index) {
  const PmBoard *board = board_at(course, index);
  const PmMove *helped = move_at(course, index + below(planner, course->moves->len - index));
  PmCandidateList targets;
  pm_planner_list_targets(planner, board, below(planner, 8) ? &helped->present : &board->grid,
                          &targets);
  const PmMove *here = move_at(course, index);
  const int longest = pm_longest_net(MAX(helped->cost, here->cost)) + HELPER_GROWTH;
  PmMove *move = NULL;
  for (int tries = HELPER_TRIES; tries > 0 && targets.count && !move; tries--)
    move = pm_planner_prove(planner, board,
                            (PmNetQuery){targets.items[below(planner, targets.count)], longest,
                                         tries == 1 && here->net && here->net->nested});
  return move;
}

static void shift(GPtrArray *moves, guint from, guint to) {
  gpointer move = g_ptr_array_steal_index(moves, from);
  g_ptr_array_insert(moves, (int)to, move);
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
  const guint index = below(planner, course->moves->len);
  g_autoptr(GPtrArray) waiting = moves_from(course, index);
  const guint places[] = {
      [FIRST] = 0, [ANY] = below(planner, waiting->len), [LAST] = waiting->len - 1};
  shift(waiting, places[changes[change].from], places[changes[change].to]);
  g_autoptr(PmMove) added = changes[change].adds ? helping_move(planner, course, index) : NULL;
  if (added)
    g_ptr_array_insert(waiting, 0, added);
  else if (changes[change].adds)
    return NULL;
  g_autoptr(Course) varied = first_moves(course, index);
  return finish(planner, varied, waiting, most_cost) ? g_steal_pointer(&varied) : NULL;
}

static bool within_cap(PmPlanner *planner, const Course *course, const Course *former) {
  int largest = 0;
  for (guint i = 0; i < course->moves->len; i++)
    if (!g_ptr_array_find(former->moves, move_at(course, i), NULL))
      largest = MAX(largest, move_at(course, i)->size);
  return pm_size_cap_allows(&planner->cap, largest);
}

static void replace(Course **course, Course *other) {
  course_free(*course);
  *course = other;
}

/* Tries to do without each move, the last first. Returns whether any could go. */
static bool drop_spare_moves(PmPlanner *planner, Course **course) {
  bool dropped = false;
  for (guint i = (*course)->moves->len; i-- > 0;) {
    if (i >= (*course)->moves->len)
      continue;
    g_autoptr(GPtrArray) waiting = moves_from(*course, i + 1);
    g_autoptr(Course) shorter = first_moves(*course, i);
    if (finish(planner, shorter, waiting, (*course)->cost) &&
        within_cap(planner, shorter, *course)) {
      replace(course, g_steal_pointer(&shorter));
      dropped = true;
    }
  }
  return dropped;
}

static void anneal(PmPlanner *planner, Course **best, gint64 work, int heat) {
  g_autoptr(Course) current = first_moves(*best, (*best)->moves->len);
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
      replace(best, first_moves(current, current->moves->len));
  }
}

static void collect_named_along(PmPlanner *planner, const Course *course) {
  for (guint i = 0; i < course->moves->len; i++)
    pm_planner_collect_named(planner, board_at(course, i));
}

GPtrArray *pm_improve_plan(PmPlanner *planner, GPtrArray *plan, gint64 work) {
  g_autoptr(Course) best = course_of(planner, plan);
  drop_spare_moves(planner, &best);
  work = MIN(work, (gint64)best->cost * WORK_FOR_COST);
  for (int round = 0; round < ROUNDS && best->moves->len; round++) {
    if (round % 2 == 0)
      collect_named_along(planner, best);
    const int heat = HEAT * best->cost / (int)best->moves->len;
    anneal(planner, &best, work / ROUNDS, heat * (ROUNDS - round) / ROUNDS);
  }
  return g_ptr_array_ref(best->moves);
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
static PmMove *shortest_proof(PmPlanner *planner, const PmBoard *board, PmMove *move) {
  pm_move_ref(move);
  for (int i = 0; move->net && i < (move->net->nested ? NESTED_POLISHING_TRIES : POLISHING_TRIES) &&
                  !pm_limit_reached(planner->limit);
       i++) {
    const PmTruths near = constraints_near(planner, move->net);
    g_autoptr(PmMove) other = prove_again(planner, board, move, &near);
    if (other && (other->step || other->size <= move->size)) {
      pm_move_unref(move);
      move = g_steal_pointer(&other);
    }
  }
  return move;
}

GPtrArray *pm_polish_plan(PmPlanner *planner, GPtrArray *plan) {
  g_autoptr(Course) course = course_of(planner, plan);
  do {
    collect_named_along(planner, course);
    g_autoptr(GPtrArray) polished = pm_moves_new();
    for (guint i = 0; i < course->moves->len; i++)
      g_ptr_array_add(polished, shortest_proof(planner, board_at(course, i), move_at(course, i)));
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_extend(waiting, polished, NULL, NULL);
    g_autoptr(Course) fresh = first_moves(course, 0);
    if (finish(planner, fresh, waiting, course->cost) && within_cap(planner, fresh, course))
      replace(&course, g_steal_pointer(&fresh));
  } while (drop_spare_moves(planner, &course));
  return g_ptr_array_ref(course->moves);
}
