/* Rows of diagrams, each with its heading above and its words below. A figure that has a row
 * to itself has its words beside it, as one with a proof or with many words always does. */
#include "ui/render/paper/plan.h"

#define COLUMN_GAP 14.0
#define TEXT_GAP 4.0
#define SMALLEST_SIDE 150.0
#define NARROWEST_TEXT 16.0 /* In font sizes. With less beside a diagram, the words go below. */
#define LARGE_SCALE 1.55    /* A proof needs it, for the numbers of its lines. */
#define PRICED_SCALE 2.0    /* The prices around it take room from the grid. */
#define LARGEST_SHARE 0.4   /* Of the page's height for a diagram, so that two rows mostly fit. */

typedef struct {
  PmFigureSize size;
  guint columns;
  double width; /* Of a column. */
  double side;  /* Of a diagram. */
  PmTextStyle heading;
  double heading_height;
  PmTextStyle text;
} Rows;

typedef struct {
  guint count; /* 0 if the first figure needs a row to itself. */
  double height;
} Row;

static Rows measure_rows(const PmPlan *plan, PmFigureSize size) {
  static const double text_sizes[] = {[PM_FIGURES_MIXED] = 8,
                                      [PM_FIGURES_LARGE] = 9.5,
                                      [PM_FIGURES_SMALL] = 7.5,
                                      [PM_FIGURES_PAIRED] = 7.5};
  const double smallest = SMALLEST_SIDE * pm_sheet_text_scale(&plan->booklet->options);
  Rows rows = {size, MAX((guint)((plan->body.width + COLUMN_GAP) / (smallest + COLUMN_GAP)), 1),
               .heading = pm_plan_style(plan, text_sizes[size] + 0.5, true),
               .text = pm_plan_style(plan, text_sizes[size], false)};
  rows.width = (plan->body.width + COLUMN_GAP) / rows.columns - COLUMN_GAP;
  rows.side = MIN(rows.width, LARGEST_SHARE * plan->body.height);
  if (size == PM_FIGURES_SMALL)
    rows.side = MIN(rows.side, 0.97 * smallest);
  rows.heading_height = 1.55 * rows.heading.size;
  rows.text.leading = 1.25;
  return rows;
}

static bool has_prices(const PmFigure *figure) {
  return figure->shown && figure->shown->step->prices;
}

static Row measure_row(const PmPlan *plan, const Rows *rows, const GPtrArray *figures,
                       guint first) {
  Row row = {0};
  if (rows->size == PM_FIGURES_LARGE)
    return row;
  for (; row.count < rows->columns && first + row.count < figures->len; row.count++) {
    const PmFigure *figure = figures->pdata[first + row.count];
    const double height =
        pm_plan_measure(plan, figure->text, rows->text, (PmBox){.width = rows->width});
    if (has_prices(figure) || pm_figure_count_lines(figure) > 0 || height > rows->side)
      break;
    row.height = MAX(row.height, rows->heading_height + rows->side + TEXT_GAP + height);
  }
  return row.count == 1 && rows->columns > 1 ? (Row){0} : row;
}

static double room_beside_text(const PmPlan *plan, const Rows *rows) {
  return plan->body.width - COLUMN_GAP - NARROWEST_TEXT * rows->text.size;
}

static double wide_side(const PmPlan *plan, const Rows *rows, const PmFigure *figure) {
  const bool large = rows->size == PM_FIGURES_LARGE ||
                     (rows->size == PM_FIGURES_MIXED && pm_figure_count_lines(figure) > 0);
  double side = rows->side;
  if (has_prices(figure))
    side *= PRICED_SCALE;
  else if (large)
    side = MAX(side, MIN(LARGE_SCALE * side, room_beside_text(plan, rows)));
  return MIN(side, MIN(plan->body.width, 0.7 * plan->body.height));
}

/* Beside the diagram as far as that reaches, and then across the body. */
static PmBox next_place(PmPlan *plan, PmBox diagram, int page) {
  const bool beside = plan->page == page && plan->y < diagram.y + diagram.height;
  const double left = beside ? diagram.width + COLUMN_GAP : 0;
  return (PmBox){plan->body.x + left, plan->y, plan->body.width - left, plan->body.height};
}

static void plan_line(PmPlan *plan, const Rows *rows, const PmFigure *figure, guint index,
                      PmBox diagram, int page) {
  const double size = rows->text.size;
  const double indent = size * (2.3 + MIN(pm_figure_line_depth(figure, index), 4));
  g_autoptr(PmText) text = pm_figure_line(figure, index);
  g_autofree char *number = g_strdup_printf("%u.", index + 1);
  PmBox box = next_place(plan, diagram, page);
  pm_plan_need(plan, pm_plan_measure(plan, text, rows->text, (PmBox){.width = box.width - indent}));
  box = next_place(plan, diagram, page);
  PmTextStyle label = rows->text;
  label.alignment = PANGO_ALIGN_RIGHT;
  pm_plan_set_words(plan, number, label, (PmBox){box.x - size, box.y, indent + 0.55 * size});
  plan->y += 0.15 * size +
             pm_plan_set_text(plan, text, rows->text,
                              (PmBox){box.x + indent, box.y, box.width - indent, box.height});
}

static void plan_wide_row(PmPlan *plan, const Rows *rows, guint entry, const PmFigure *figure) {
  const double side = wide_side(plan, rows, figure);
  const bool beside = side <= room_beside_text(plan, rows);
  const double width = plan->body.width - (beside ? side + COLUMN_GAP : 0);
  const double words = pm_plan_measure(plan, figure->text, rows->text, (PmBox){.width = width});
  pm_plan_need(plan, rows->heading_height + (beside ? MAX(side, words) : side + TEXT_GAP + words));
  const int page = plan->page;
  const PmBox diagram = {plan->body.x, plan->y + rows->heading_height, side, side};
  pm_plan_add(plan, (PmPiece){PM_PIECE_FIGURE, diagram, entry, figure, .style = rows->heading});

  plan->y = diagram.y + (beside ? side * PM_LABEL_MARGIN / PM_DIGITS : side + TEXT_GAP);
  PmBox box = next_place(plan, diagram, page);
  box.height = pm_plan_room_left(plan) + rows->text.size;
  plan->y += pm_plan_set_text(plan, figure->text, rows->text, box) + TEXT_GAP;
  for (guint i = 0; i < pm_figure_count_lines(figure); i++)
    plan_line(plan, rows, figure, i, diagram, page);
  if (plan->page == page)
    plan->y = MAX(plan->y, diagram.y + side);
}

/* A proof that one page can hold is not parted from its diagram. */
static void plan_whole_wide_row(PmPlan *plan, const Rows *rows, guint entry,
                                const PmFigure *figure) {
  const PmPlan start = *plan;
  const guint n_pieces = pm_plan_sheet(plan)->pieces->len;
  plan_wide_row(plan, rows, entry, figure);
  if (plan->page != start.page + 1 || plan->y >= start.y)
    return;
  pm_plan_take_back(plan, start.page, n_pieces);
  pm_plan_turn_page(plan);
  plan_wide_row(plan, rows, entry, figure);
}

static void plan_rows(PmPlan *plan, const Rows *rows, guint entry, const GPtrArray *figures) {
  for (guint next = 0; next < figures->len; plan->y += PM_FIGURE_ROW_GAP) {
    const Row row = measure_row(plan, rows, figures, next);
    if (row.count == 0) {
      plan_whole_wide_row(plan, rows, entry, figures->pdata[next++]);
      continue;
    }
    pm_plan_need(plan, row.height);
    for (guint column = 0; column < row.count; column++) {
      const PmFigure *figure = figures->pdata[next++];
      const PmBox board = {plan->body.x + column * (rows->width + COLUMN_GAP),
                           plan->y + rows->heading_height, rows->side, rows->side};
      pm_plan_add(plan, (PmPiece){PM_PIECE_FIGURE, board, entry, figure, .style = rows->heading});
      pm_plan_set_text(plan, figure->text, rows->text,
                       (PmBox){board.x, board.y + rows->side + TEXT_GAP, rows->width});
    }
    plan->y += row.height;
  }
}

static void plan_pairs(PmPlan *plan, const Rows *rows, guint entry, const GPtrArray *figures) {
  const PmPlan start = *plan;
  double top = plan->y, bottom = plan->y;
  plan->body.width = (start.body.width - COLUMN_GAP) / 2;
  for (guint i = 0; i < figures->len && plan->page == start.page; i++) {
    plan->body.x = start.body.x + (i % 2) * (plan->body.width + COLUMN_GAP);
    plan->y = top = i % 2 ? top : bottom;
    plan_wide_row(plan, rows, entry, figures->pdata[i]);
    bottom = MAX(bottom, plan->y + PM_FIGURE_ROW_GAP);
  }
  plan->body = start.body;
  plan->y = bottom;
}

void pm_plan_figures(PmPlan *plan, guint entry, const GPtrArray *figures, PmFigureSize size) {
  const Rows rows = measure_rows(plan, size);
  (size == PM_FIGURES_PAIRED && rows.columns > 1 ? plan_pairs : plan_rows)(plan, &rows, entry,
                                                                           figures);
}
