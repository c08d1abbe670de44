#include "engine/logic/short-path.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/logic/direct.h"
#include "engine/logic/short/planner.h"

#define BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

enum {
  /* In inferences of nets: see pm_planner_work(). */
  WORK_FOR_PATH = 32000000,
  WORK_FOR_HINT = 1000000,

  /* Ratings, for hints. Chains start above the first, and dynamic chains above the second, where
   * the easiest path is too slow to follow. */
  HARDEST_EASY_STEP = 64,
  HARDEST_CAPPING_STEP = 84,
};

PmTechniqueSet pm_basic_techniques(void) {
  return BIT(HIDDEN_SINGLE) | BIT(NAKED_SINGLE) | BIT(DIRECT_POINTING) | BIT(DIRECT_CLAIMING) |
         BIT(DIRECT_HIDDEN_PAIR) | BIT(DIRECT_HIDDEN_TRIPLE) | BIT(POINTING) | BIT(CLAIMING) |
         BIT(NAKED_PAIR) | BIT(HIDDEN_PAIR) | BIT(NAKED_TRIPLE) | BIT(HIDDEN_TRIPLE) |
         BIT(NAKED_QUAD) | BIT(HIDDEN_QUAD);
}

bool pm_path_kind_from_id(const char *id, PmPathKind *kind, GError **error) {
  *kind = g_str_equal(id, "short") ? PM_PATH_SHORT : PM_PATH_EASIEST;
  if (*kind == PM_PATH_SHORT || g_str_equal(id, "easiest"))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown path “%s”: the choices are %s"), id,
              "easiest, short");
  return false;
}

static bool explain_easiest(PmBoard board, PmTechniqueSet techniques, PmStepFunc func,
                            gpointer data, const PmLimit *limit) {
  while (!pm_board_solved(&board)) {
    g_autoptr(PmStep) step = pm_next_step_among(&board, techniques, PM_NO_CEILING, limit);
    if (!step)
      return false;
    pm_step_add_direct_removals(step, &board);
    if (!func(step, &board, data))
      return false;
    pm_board_apply(&board, step);
  }
  return true;
}

static GPtrArray *find_plan(PmPlanner *planner, gint64 first_work, gint64 improving_work) {
  g_autoptr(GPtrArray) first = pm_deductions_new();
  if (!pm_plan_greedily(planner, first, first_work))
    return g_steal_pointer(&first);
  g_autoptr(GPtrArray) improved = pm_improve_plan(planner, first, improving_work);
  return pm_polish_plan(planner, improved);
}

bool pm_explain_path(const PmBoard *board, PmPathKind kind, PmTechniqueSet techniques,
                     PmStepFunc func, gpointer data, const PmLimit *limit) {
  g_autoptr(PmPlanner) planner = kind == PM_PATH_SHORT && board->unique
                                     ? pm_planner_new(board, techniques, PM_NO_CEILING, limit)
                                     : NULL;
  if (!planner)
    return explain_easiest(*board, techniques, func, data, limit);
  g_autoptr(GPtrArray) plan = find_plan(planner, G_MAXINT64, WORK_FOR_PATH);
  if (limit && g_cancellable_is_cancelled(limit->cancellable))
    return false;
  return pm_write_out_plan(planner, board, plan, func, data);
}

PmStep *pm_leading_step(const PmBoard *board, PmTechniqueSet techniques, const PmLimit *limit) {
  PmStep *step = pm_next_step_among(board, techniques,
                                    board->unique ? HARDEST_EASY_STEP : PM_NO_CEILING, limit);
  if (step)
    pm_step_add_direct_removals(step, board);
  if (step || !board->unique)
    return step;
  g_autoptr(PmPlanner) planner = pm_planner_new(board, techniques, HARDEST_CAPPING_STEP, limit);
  if (!planner)
    return NULL;
  g_autoptr(GPtrArray) plan = find_plan(planner, WORK_FOR_HINT, WORK_FOR_HINT);
  return plan->len ? pm_deduction_to_step(plan->pdata[0], &planner->graph, board) : NULL;
}
