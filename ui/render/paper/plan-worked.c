/* Worked solutions: rows of diagrams, each with its heading above and its words below. */
#include <glib/gi18n-lib.h>

#include "ui/render/grade-words.h"
#include "ui/render/paper/plan.h"

#define COLUMN_GAP 14.0
#define ROW_GAP 12.0
#define TEXT_GAP 4.0
#define HEADING_ROOM 80.0
#define PRICED_SCALE 2.0   /* A diagram with prices around it would be too small to read. */
#define LARGEST_SHARE 0.33 /* Of the page's height for a diagram, so that two rows mostly fit. */

typedef struct {
  guint columns;
  double width; /* Of a column. */
  double side;  /* Of a diagram. */
  PmTextStyle heading;
  double heading_height;
  PmTextStyle text;
} Rows;

/* Some figures with their words under them, or one with many words beside it. */
typedef struct {
  guint count;
  double side; /* Of its diagrams. */
  PmBox text;  /* From the corner of a diagram. */
  double height;
} Row;

static Rows measure_rows(const PmPlan *plan) {
  Rows rows = {plan->booklet->options.large_print ? 2 : 3,
               .heading = pm_plan_style(plan, 8.5, true), .text = pm_plan_style(plan, 8, false)};
  rows.width = (plan->body.width + COLUMN_GAP) / rows.columns - COLUMN_GAP;
  rows.side = MIN(rows.width, LARGEST_SHARE * plan->body.height);
  rows.heading_height = 1.55 * rows.heading.size;
  return rows;
}

static bool has_prices(const PmFigure *figure) {
  return figure->shown && figure->shown->step->prices;
}

static Row measure_wide_row(const PmPlan *plan, const Rows *rows, const PmFigure *figure) {
  const double side =
      has_prices(figure) ? MIN(PRICED_SCALE * rows->side, plan->body.width * 2 / 3) : rows->side;
  const double left = side + COLUMN_GAP;
  const double most =
      plan->body.height - HEADING_ROOM * pm_sheet_text_scale(&plan->booklet->options);
  const PmBox text = {left, 0, plan->body.width - left, most};
  const double height = pm_plan_measure(plan, figure->text, rows->text, text);
  return (Row){1, side, text, rows->heading_height + MAX(side, height)};
}

static Row measure_row(const PmPlan *plan, const Rows *rows, const GPtrArray *figures,
                       guint first) {
  Row row = {.side = rows->side, .text = {0, rows->side + TEXT_GAP, rows->width}};
  for (; row.count < rows->columns && first + row.count < figures->len; row.count++) {
    const PmFigure *figure = figures->pdata[first + row.count];
    const double height = pm_plan_measure(plan, figure->text, rows->text, row.text);
    if (height > rows->side || has_prices(figure))
      return row.count > 0 ? row : measure_wide_row(plan, rows, figure);
    row.height = MAX(row.height, rows->heading_height + row.text.y + height);
  }
  return row;
}

static void plan_rows(PmPlan *plan, const Rows *rows, guint entry, const GPtrArray *figures) {
  for (guint first = 0; first < figures->len;) {
    const Row row = measure_row(plan, rows, figures, first);
    pm_plan_need(plan, row.height);
    for (guint column = 0; column < row.count; column++) {
      const PmFigure *figure = figures->pdata[first++];
      const PmBox board = {plan->body.x + column * (rows->width + COLUMN_GAP),
                           plan->y + rows->heading_height, row.side, row.side};
      pm_plan_add(plan, (PmPiece){PM_PIECE_FIGURE, board, entry, figure, .style = rows->heading});
      pm_plan_set_text(
          plan, figure->text, rows->text,
          (PmBox){board.x + row.text.x, board.y + row.text.y, row.text.width, row.text.height});
    }
    plan->y += row.height + ROW_GAP;
  }
}

/* Why the figures do not reach the solution, or NULL if they do. */
static const char *why_unfinished(const PmPrintEntry *entry) {
  if (entry->grade.verdict == PM_VERDICT_MULTIPLE || entry->grade.verdict == PM_VERDICT_NONE)
    return _("Only a puzzle with exactly one solution can be worked through.");
  if (!entry->worked)
    return _("This puzzle has not been worked through.");
  return entry->worked->solved ? NULL : _("Time ran out before the next step was found.");
}

static void plan_puzzle(PmPlan *plan, const Rows *rows, guint index) {
  const PmPrintEntry *entry = plan->booklet->entries->pdata[index];
  const GPtrArray *figures = entry->worked ? entry->worked->figures : NULL;
  const PmTextStyle style = pm_plan_style(plan, 12, true);
  g_autofree char *name = pm_plan_name_puzzle(plan, index);
  g_autofree char *description = pm_label_grade(&entry->grade);
  g_autofree char *words = g_strjoin(" · ", name, description, NULL);
  g_autoptr(PmText) heading = pm_typeset_plain(words);
  const double height = 1.8 * style.size;

  pm_plan_need(plan, height + (figures ? measure_row(plan, rows, figures, 0).height : height));
  pm_plan_bookmark(plan, g_steal_pointer(&name), false);
  pm_plan_set_text(plan, heading, style, (PmBox){plan->body.x, plan->y, plan->body.width, height});
  plan->y += height;
  if (figures)
    plan_rows(plan, rows, index, figures);
  if (why_unfinished(entry))
    pm_plan_flow(plan, why_unfinished(entry), pm_plan_style(plan, 9.5, false), ROW_GAP);
  plan->y += ROW_GAP / 2;
}

void pm_plan_worked_solutions(PmPlan *plan) {
  const Rows rows = measure_rows(plan);
  PmTextStyle key = pm_plan_style(plan, 8, false);
  key.quiet = true;
  pm_plan_begin_section(plan, _("Worked Solutions"));
  pm_plan_flow(
      plan,
      _("Outlined shapes mark a step’s pattern. A digit on black is placed, and a digit with a "
        "stroke through it is removed. r1c2 is row 1, column 2."),
      key, 6);
  for (guint i = 0; i < plan->booklet->entries->len && !pm_limit_reached(plan->limit); i++)
    plan_puzzle(plan, &rows, i);
}
