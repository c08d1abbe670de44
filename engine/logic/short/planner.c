#include "engine/logic/short/planner.h"

#include "engine/logic/direct.h"
#include "engine/logic/level.h"
#include "engine/logic/short-path.h"
#include "engine/logic/short/basics.h"
#include "engine/logic/sweep.h"

#define BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

/* Nets take their place. */
#define FORCING_TECHNIQUES                                                                         \
  (BIT(NISHIO) | BIT(MULTIPLE_FORCING_CHAIN) | BIT(DYNAMIC_FORCING_CHAIN) |                        \
   BIT(DYNAMIC_FORCING_CHAIN_PLUS) | BIT(NESTED_FORCING_CHAIN) | BIT(TRIAL))

#define LARGE_TECHNIQUES (BIT(TRIDAGON_CHAIN) | BIT(MSLS) | BIT(COUNTING))

enum {
  /* In the time of one inference of a net. */
  WORK_OF_DEDUCTION = 20,
  WORK_OF_BASICS = 300,
  WORK_OF_NET = 20,

  MOST_GROWTH = 8, /* Of a net that is proved again, in inferences. */
};

static PmTechniqueSet basics_within_cap(PmPlanner *planner) {
  const PmTechniqueSet subsets[] = {BIT(NAKED_PAIR) | BIT(HIDDEN_PAIR),
                                    BIT(NAKED_TRIPLE) | BIT(HIDDEN_TRIPLE),
                                    BIT(NAKED_QUAD) | BIT(HIDDEN_QUAD)};
  /* A direct step is a plain technique and a single, and the two are told apart. */
  PmTechniqueSet basics = pm_basic_techniques() & planner->techniques & ~PM_DIRECT_TECHNIQUES;
  for (int i = 0; i < (int)G_N_ELEMENTS(subsets); i++)
    if (!pm_size_cap_allows(&planner->cap, i + 2))
      basics &= ~subsets[i];
  return basics;
}

/* A player of one level should not meet the techniques of the next, nor a net where patterns and
 * plain chains will do, however many steps that would save. */
static int ceiling_of_level(const PmPlanner *planner) {
  PmBoard board = planner->opening;
  const PmTechniqueSet named = planner->techniques & ~(FORCING_TECHNIQUES | LARGE_TECHNIQUES);
  for (PmLevel level = PM_LEVEL_MEDIUM; level <= PM_LEVEL_MASTER; level++)
    if (pm_sweep(&board, named, pm_level_highest(level), planner->limit))
      return pm_level_highest(level);
  return PM_NO_CEILING;
}

PmPlanner *pm_planner_new(const PmBoard *board, PmTechniqueSet techniques, int cap_ceiling,
                          const PmLimit *limit) {
  const PmGrid grid = pm_board_whole_grid(board);
  const PmOutcome outcome = pm_solve(board->rules, &grid, PM_SOLVER_AUTO, limit);
  if (outcome.verdict != PM_VERDICT_UNIQUE)
    return NULL;
  PmPlanner *planner = g_new0(PmPlanner, 1);
  planner->solution = outcome.solutions[0];
  planner->techniques = techniques;
  planner->limit = limit;
  planner->cap = pm_size_cap_new(board, techniques, cap_ceiling, limit);
  planner->random = pm_random_new(0, 1);
  planner->basics = basics_within_cap(planner);
  planner->opening = *board;
  pm_sweep(&planner->opening, planner->basics, PM_NO_CEILING, NULL);
  planner->ceiling = ceiling_of_level(planner);

  PmSearchState start;
  pm_constraint_graph_init(&planner->graph, &planner->opening, &start);
  planner->nets = pm_net_search_new(
      &planner->graph, pm_planner_allows_net(planner, PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS));
  planner->named = pm_deductions_new();
  planner->named_seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (int i = 0; i < PM_CANDIDATES; i++)
    planner->named_by_target[i] = g_ptr_array_new();
  return planner;
}

void pm_planner_free(PmPlanner *planner) {
  for (int i = 0; i < PM_CANDIDATES; i++)
    g_ptr_array_unref(planner->named_by_target[i]);
  g_hash_table_unref(planner->named_seen);
  g_ptr_array_unref(planner->named);
  pm_net_search_free(planner->nets);
  g_free(planner);
}

gint64 pm_planner_work(const PmPlanner *planner) {
  return planner->work + pm_net_search_work(planner->nets);
}

void pm_planner_advance(PmPlanner *planner, PmBoard *board, const PmDeduction *deduction) {
  const PmGrid before = board->grid;
  pm_deduction_apply(deduction, board);
  planner->work +=
      pm_follow_basics(board, &before, planner->basics) ? WORK_OF_BASICS : WORK_OF_DEDUCTION;
}

void pm_planner_list_targets(const PmPlanner *planner, const PmBoard *board, const PmGrid *grid,
                             PmCandidateList *targets) {
  targets->count = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, grid->cells[cell] & board->grid.cells[cell])
      if (digit != planner->solution.cells[cell])
        targets->items[targets->count++] = pm_candidate(cell, digit);
}

static void keep_named(PmPlanner *planner, const PmBoard *board, const PmStep *step) {
  if (step->rating > planner->ceiling ||
      !g_hash_table_add(planner->named_seen,
                        g_bytes_new(step->candidates, sizeof step->candidates)))
    return;
  PmDeduction *deduction = pm_deduction_from_step(step, board);
  g_ptr_array_add(planner->named, deduction);
  PmCandidateList targets;
  pm_planner_list_targets(planner, board, &deduction->settles, &targets);
  for (int i = 0; i < targets.count; i++)
    g_ptr_array_add(planner->named_by_target[targets.items[i]], deduction);
}

static void collect(PmPlanner *planner, const PmBoard *board, PmTechniqueSet techniques) {
  for (PmTechnique technique = 0; technique < PM_N_TECHNIQUES; technique++)
    if (pm_technique_lowest_rating(technique) > planner->ceiling)
      techniques &= ~PM_TECHNIQUE_BIT(technique);
  g_autoptr(GPtrArray) steps =
      pm_all_steps(board, planner->techniques & techniques, planner->limit);
  for (guint i = 0; i < steps->len && !pm_limit_reached(planner->limit); i++)
    keep_named(planner, board, steps->pdata[i]);
}

void pm_planner_collect_named(PmPlanner *planner, const PmBoard *board) {
  collect(planner, board, ~(FORCING_TECHNIQUES | LARGE_TECHNIQUES | planner->basics));
}

void pm_planner_collect_large(PmPlanner *planner, const PmBoard *board) {
  if (planner->ceiling != PM_NO_CEILING)
    return;
  collect(planner, board, LARGE_TECHNIQUES & ~BIT(COUNTING));
  /* Small prices only: to find that there are no large ones takes far longer. */
  g_autoptr(PmStep) counting =
      pm_next_step_among(board, planner->techniques & BIT(COUNTING),
                         pm_technique_lowest_rating(PM_TECHNIQUE_COUNTING), planner->limit);
  if (counting)
    keep_named(planner, board, counting);
}

/* Of equal cost, the one with the lowest rating is the most familiar. */
static PmDeduction *cheapest_named(const PmPlanner *planner, const PmBoard *board, int target) {
  const GPtrArray *deductions = planner->named_by_target[target];
  PmDeduction *best = NULL;
  for (guint i = 0; i < deductions->len; i++) {
    PmDeduction *deduction = deductions->pdata[i];
    if ((!best || deduction->cost < best->cost ||
         (deduction->cost == best->cost && deduction->step->rating < best->step->rating)) &&
        !pm_size_cap_forbids(&planner->cap, deduction->size) &&
        pm_deduction_holds(deduction, board))
      best = deduction;
  }
  return best;
}

PmDeduction *pm_planner_prove(PmPlanner *planner, const PmBoard *board, PmNetQuery query) {
  PmDeduction *named = cheapest_named(planner, board, query.target);
  if (named && pm_longest_net(named->cost - 1) >= query.longest)
    named = NULL;
  if (named)
    query.longest = pm_longest_net(named->cost - 1);
  query.nested =
      query.nested && !named && pm_planner_allows_net(planner, PM_TECHNIQUE_NESTED_FORCING_CHAIN);
  planner->work += WORK_OF_NET;
  PmNet net;
  if (pm_planner_allows_net(planner, PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN) &&
      pm_net_find(planner->nets, board, query, &net)) {
    g_autoptr(PmDeduction) deduction = pm_deduction_from_net(&net, board);
    if (!pm_size_cap_forbids(&planner->cap, deduction->size))
      return g_steal_pointer(&deduction);
  }
  return named ? pm_deduction_ref(named) : NULL;
}

/* The constraints of the candidates that conflict with a member that the deduction did not have. */
static void add_constraints_against_new_members(const PmPlanner *planner, const PmBoard *board,
                                                const PmDeduction *deduction, PmTruths *truths) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    PM_FOR_EACH_DIGIT (digit, deduction->watched.cells[cell] & board->grid.cells[cell] &
                                  ~deduction->present.cells[cell]) {
      const PmCandidateLinks *member = &planner->graph.links[pm_candidate(cell, digit)];
      for (int i = 0; i < member->n_conflicts; i++) {
        const PmCandidateLinks *conflict = &planner->graph.links[member->conflicts[i]];
        for (int j = 0; j < conflict->n_memberships; j++)
          pm_truths_add(truths, conflict->memberships[j].constraint);
      }
    }
}

PmDeduction *pm_planner_adapt(PmPlanner *planner, const PmBoard *board, PmDeduction *deduction) {
  if (pm_deduction_holds(deduction, board))
    return pm_deduction_ref(deduction);
  PmCandidateList targets;
  pm_planner_list_targets(planner, board, &deduction->settles, &targets);
  if (!targets.count)
    return NULL;
  PmNetQuery query = {targets.items[pm_random_below(&planner->random, targets.count)],
                      pm_longest_net(deduction->cost) + MOST_GROWTH};
  PmDeduction *fresh = pm_planner_prove(planner, board, query);
  if (!deduction->net || (fresh && fresh->cost <= deduction->cost))
    return fresh;

  /* Its own constraints are quick to try, and may do better than the search among all. */
  PmTruths truths = pm_net_truths(deduction->net);
  if (deduction->net->nested)
    add_constraints_against_new_members(planner, board, deduction, &truths);
  query.nested = deduction->net->nested;
  query.within = &truths;
  if (fresh)
    query.longest = pm_longest_net(fresh->cost - 1);
  PmDeduction *same = pm_planner_prove(planner, board, query);
  if (same && fresh)
    pm_deduction_unref(fresh);
  return same ? same : fresh;
}
