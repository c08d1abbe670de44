/* What the stages of the search for a short path share. A plan is an array of deductions: the steps
 * beyond the basics, in order. The basics are followed to their end after each. */
#pragma once

#include "engine/core/random.h"
#include "engine/logic/short/deduction.h"
#include "engine/logic/short/size-cap.h"

typedef struct {
  PmBoard opening;   /* Once the first basics are done. */
  PmValues solution; /* Tells which candidates are worth a try. No proof uses it. */
  PmTechniqueSet techniques;
  PmTechniqueSet basics;
  int ceiling; /* No step is rated higher, unless there is no other. */
  const PmLimit *limit;
  PmSizeCap cap;
  PmRandom random;
  gint64 work; /* Beyond that of `nets`, and in the same unit. */

  PmConstraintGraph graph;
  PmNetSearch *nets;
  GHashTable *named_seen;
  GPtrArray *named; /* The deductions of named techniques found so far, on any board. */
  GPtrArray *named_by_target[PM_CANDIDATES];
} PmPlanner;

/* The board is unique. `cap_ceiling` is as for PmSizeCap. NULL if the limit comes first. */
PmPlanner *pm_planner_new(const PmBoard *board, PmTechniqueSet techniques, int cap_ceiling,
                          const PmLimit *limit);
void pm_planner_free(PmPlanner *planner);

gint64 pm_planner_work(const PmPlanner *planner);

static inline bool pm_planner_allows_net(const PmPlanner *planner, PmTechnique technique) {
  return planner->ceiling == PM_NO_CEILING && planner->techniques & PM_TECHNIQUE_BIT(technique);
}

/* Makes the deduction and follows the basics. */
void pm_planner_advance(PmPlanner *planner, PmBoard *board, const PmDeduction *deduction);

/* The false candidates among `grid` that the board has. */
void pm_planner_list_targets(const PmPlanner *planner, const PmBoard *board, const PmGrid *grid,
                             PmCandidateList *targets);

/* Runs the finders of named techniques on the board, and keeps their deductions. */
void pm_planner_collect_named(PmPlanner *planner, const PmBoard *board);

/* Likewise for those whose steps are large and slow to find: counting, and chains on a tridagon. */
void pm_planner_collect_large(PmPlanner *planner, const PmBoard *board);

/* The cheapest deduction that it can find to remove the query's target, at no more than a net of
 * `query.longest` costs; or NULL. */
PmDeduction *pm_planner_prove(PmPlanner *planner, const PmBoard *board, PmNetQuery query);

/* A deduction that holds on the board and does the work of `deduction`, which matters there; or
 * NULL. */
PmDeduction *pm_planner_adapt(PmPlanner *planner, const PmBoard *board, PmDeduction *deduction);

/* first-plan.c: appends deductions until the board is solved, which it returns, or there is none,
 * or the planner's work reaches `most_work`. */
bool pm_plan_greedily(PmPlanner *planner, GPtrArray *plan, gint64 most_work);

/* improve.c: a plan that costs no more, after about this much work. `plan` solves the board. */
GPtrArray *pm_improve_plan(PmPlanner *planner, GPtrArray *plan, gint64 work);

/* improve.c: the same plan with its proofs as short as can be found, and no deduction to spare. */
GPtrArray *pm_polish_plan(PmPlanner *planner, GPtrArray *plan);

/* write-out.c: as pm_explain(), with the plan's deductions and the basics that they need. */
bool pm_write_out_plan(PmPlanner *planner, const PmBoard *board, const GPtrArray *plan,
                       PmStepFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPlanner, pm_planner_free)
