/* The search takes the basics for granted. Here they become steps, and those that no later step
 * needs are left out. Singles always stay, since every cell has to be filled. */
#include "engine/logic/short/planner.h"
#include "engine/logic/sweep.h"

static bool add_basic(const PmStep *step, const PmBoard *before, gpointer deductions) {
  if (!(PM_TECHNIQUE_BIT(step->technique) & PM_SINGLES))
    g_ptr_array_add(deductions, pm_deduction_from_step(step, before));
  return true;
}

/* The plan's deductions, with all the basics but singles among them. */
static GPtrArray *with_basics(PmPlanner *planner, PmBoard board, const GPtrArray *plan) {
  GPtrArray *deductions = pm_deductions_new();
  for (guint i = 0;; i++) {
    pm_explain_among(&board, planner->basics, add_basic, deductions, NULL);
    if (i == plan->len)
      return deductions;
    pm_sweep(&board, planner->basics, PM_NO_CEILING, NULL);
    /* A net is written first, so that only the constraints that it ends up with count. */
    g_autoptr(PmStep) step = pm_deduction_to_step(plan->pdata[i], &planner->graph, &board);
    g_ptr_array_add(deductions, pm_deduction_from_step(step, &board));
    pm_board_apply(&board, step);
  }
}

static bool solves_without(const GPtrArray *deductions, guint spare, PmBoard board,
                           PmTechniqueSet singles) {
  for (guint i = spare + 1; i < deductions->len; i++) {
    if (!pm_deduction_matters(deductions->pdata[i], &board))
      continue;
    if (!pm_deduction_holds(deductions->pdata[i], &board))
      return false;
    pm_deduction_apply(deductions->pdata[i], &board);
    pm_sweep(&board, singles, PM_NO_CEILING, NULL);
  }
  return pm_board_solved(&board);
}

/* Last first, since a deduction that goes may have been all that needed an earlier one. Returns
 * whether any went. */
static bool drop_unneeded(GPtrArray *deductions, PmBoard board, PmTechniqueSet singles) {
  g_autofree PmBoard *boards = g_new(PmBoard, deductions->len + 1);
  const guint count = deductions->len;
  for (guint i = 0; i < count; i++) {
    pm_sweep(&board, singles, PM_NO_CEILING, NULL);
    boards[i] = board;
    pm_deduction_apply(deductions->pdata[i], &board);
  }
  for (guint i = count; i-- > 0;)
    if (solves_without(deductions, i, boards[i], singles))
      g_ptr_array_remove_index(deductions, i);
  return deductions->len < count;
}

static bool report(const PmStep *step, PmBoard *board, PmStepFunc func, gpointer data) {
  if (!func(step, board, data))
    return false;
  pm_board_apply(board, step);
  return true;
}

static bool report_singles(PmBoard *board, PmTechniqueSet singles, PmStepFunc func, gpointer data) {
  for (;;) {
    g_autoptr(PmStep) step = pm_next_step_among(board, singles, PM_NO_CEILING, NULL);
    if (!step)
      return true;
    if (!report(step, board, func, data))
      return false;
  }
}

bool pm_write_out_plan(PmPlanner *planner, const PmBoard *board, const GPtrArray *plan,
                       PmStepFunc func, gpointer data) {
  const PmTechniqueSet singles = planner->basics & PM_SINGLES;
  g_autoptr(GPtrArray) deductions = with_basics(planner, *board, plan);
  while (drop_unneeded(deductions, *board, singles))
    continue;
  PmBoard current = *board;
  for (guint i = 0; i < deductions->len; i++) {
    if (!report_singles(&current, singles, func, data))
      return false;
    if (!pm_deduction_matters(deductions->pdata[i], &current))
      continue;
    g_autoptr(PmStep) step = pm_deduction_to_step(deductions->pdata[i], &planner->graph, &current);
    if (!report(step, &current, func, data))
      return false;
  }
  return report_singles(&current, singles, func, data) && pm_board_solved(&current);
}
