#include "ui/render/paper/worksheet.h"

#include <glib/gi18n-lib.h>

#include "engine/learn/task.h"
#include "engine/logic/describe.h"
#include "ui/render/paper/plan.h"

#define GAP 18.0

enum {
  COLUMNS = 2,
  ROWS = 2
};

/* The booklet owns it. */
static PmFigure *add_figure(PmPlan *plan, const PmDrill *drill, guint index, bool answered) {
  PmFigure *figure = g_new(PmFigure, 1);
  *figure = (PmFigure){
      .heading = g_strdup_printf(_("Drill %u"), index + 1),
      .text = answered ? pm_step_sentence(drill->step) : pm_text_new(),
      .candidates = drill->board.grid,
      .values = drill->board.values,
      .shown = answered ? pm_shown_step_new(drill->step) : NULL,
      .all_candidates = true,
  };
  g_ptr_array_add(plan->booklet->figures, figure);
  return figure;
}

static void plan_task(PmPlan *plan, PmTechnique technique) {
  g_autoptr(PmText) task = pm_text_new();
  for (PmStage stage = pm_task_first_stage(technique); stage != PM_STAGE_DONE;
       stage = pm_task_stage_after(technique, stage))
    pm_text_add(task, pm_task_instruction(technique, stage), NULL, 0);
  pm_plan_flow(plan, pm_technique_description(technique), pm_plan_style(plan, 10, false), 4);
  pm_plan_flow(plan, task->string->str, pm_plan_style(plan, 10, true), GAP / 2);
}

/* Every page says what to do, since the pages may be handed out apart. */
static void plan_page(PmPlan *plan, const GPtrArray *drills, guint first) {
  plan_task(plan, ((const PmDrill *)drills->pdata[first])->step->technique);
  const PmTextStyle heading = pm_plan_style(plan, 10, true);
  const double across = (plan->body.width + GAP) / COLUMNS, down = pm_plan_room_left(plan) / ROWS;
  const double side = MIN(across, down - heading.size) - GAP;
  for (guint i = first; i < MIN(first + COLUMNS * ROWS, drills->len); i++) {
    const guint column = (i - first) % COLUMNS, row = (i - first) / COLUMNS;
    const PmBox box = {plan->body.x + column * across, plan->y + row * down + GAP, side, side};
    pm_plan_add(plan, (PmPiece){PM_PIECE_FIGURE, box, i,
                                add_figure(plan, drills->pdata[i], i, false), .style = heading});
  }
}

static void plan_answers(PmPlan *plan, const GPtrArray *drills) {
  pm_plan_begin_section(plan, _("Answers"));
  pm_plan_flow(plan,
               _("Each diagram shows one right answer, and there may be others. r1c2 is row 1, "
                 "column 2. A house is a row, a column or a box."),
               pm_plan_style(plan, 9, false), GAP / 2);
  g_autoptr(GPtrArray) figures = g_ptr_array_new();
  for (guint i = 0; i < drills->len; i++)
    g_ptr_array_add(figures, add_figure(plan, drills->pdata[i], i, true));
  /* Drills have the same rules and no givens, so any entry serves for all their diagrams. */
  pm_plan_figures(plan, 0, figures, PM_FIGURES_MIXED);
}

PmBooklet *pm_worksheet_new(const GPtrArray *drills, const PmPrintOptions *options) {
  const PmDrill *first = drills->pdata[0];
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  for (guint i = 0; i < drills->len; i++)
    g_ptr_array_add(records, ((const PmDrill *)drills->pdata[i])->record);
  g_autoptr(GPtrArray) entries = pm_print_entries_new(records, NULL);
  g_autofree char *title =
      g_strdup_printf(_("Drills: %s"), pm_technique_name(first->step->technique));
  PmBooklet *booklet =
      pm_booklet_new_blank(entries, &(PmPrintSettings){title, .options = *options});

  g_auto(PmPlan) plan = pm_plan_start(booklet, NULL);
  pm_plan_begin_section(&plan, _("Drills"));
  for (guint i = 0; i < drills->len; i += COLUMNS * ROWS) {
    if (i > 0)
      pm_plan_turn_page(&plan);
    plan_page(&plan, drills, i);
  }
  if (options->solutions)
    plan_answers(&plan, drills);
  return booklet;
}
