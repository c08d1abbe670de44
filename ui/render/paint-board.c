/* The layers that go by whole cells: paper, tints, grid lines and outlines. */
#include <math.h>

#include "ui/render/canvas.h"
#include "ui/render/scene-rules.h"

static PmPoint corner_of(const PmCanvas *canvas, int cell) {
  return pm_frame_to_user(canvas->frame, (PmPoint){pm_cell_column(cell), pm_cell_row(cell)});
}

void pm_path_cells(const PmCanvas *canvas, PmCellSet cells) {
  PM_FOR_EACH_CELL (cell, cells) {
    const PmPoint corner = corner_of(canvas, cell);
    cairo_rectangle(canvas->cr, corner.x, corner.y, canvas->frame->cell, canvas->frame->cell);
  }
}

void pm_fill_cells(const PmCanvas *canvas, PmCellSet cells, PmInk ink, double alpha) {
  pm_canvas_use(canvas, ink, alpha);
  pm_path_cells(canvas, cells);
  cairo_fill(canvas->cr);
}

static void paint_colour(const PmCanvas *canvas, int cell, int colour) {
  const PmInk ink = PM_INK_COLOURS + colour - 1;
  const bool dark_paper = pm_palette_rgb_on(canvas->palette, PM_INK_PAPER) != 0;
  const bool dark_shade = colour % 2 == 0;
  /* The shades stay apart, and both leave the candidates legible. */
  const double alpha = dark_paper ? (dark_shade ? 0.3 : 0.36) : (dark_shade ? 0.42 : 0.4);
  pm_fill_cells(canvas, pm_cells_of(cell), ink, alpha);

  const double size = canvas->frame->cell;
  const PmPoint corner = corner_of(canvas, cell);
  pm_path_shape(canvas->cr, pm_ink_shape(ink),
                (PmPoint){corner.x + 0.09 * size, corner.y + 0.09 * size}, 0.042 * size);
  pm_canvas_use(canvas, PM_INK_CANDIDATE, 1);
  cairo_set_line_width(canvas->cr, canvas->frame->thin_line);
  (dark_shade ? cairo_fill : cairo_stroke)(canvas->cr);
}

static void paint_note_corner(const PmCanvas *canvas, int cell) {
  const double size = canvas->frame->cell;
  const PmPoint corner = corner_of(canvas, cell);
  pm_canvas_use(canvas, PM_INK_SECOND, 1);
  cairo_move_to(canvas->cr, corner.x + 0.82 * size, corner.y);
  cairo_rel_line_to(canvas->cr, 0.18 * size, 0);
  cairo_rel_line_to(canvas->cr, 0, 0.18 * size);
  cairo_fill(canvas->cr);
}

/* Small enough to stay clear of the candidate in that corner. */
static void paint_padlock(const PmCanvas *canvas, int cell) {
  const double size = canvas->frame->cell;
  const PmPoint corner = corner_of(canvas, cell);
  const PmPoint top = {corner.x + 0.895 * size, corner.y + 0.115 * size}; /* Of its body. */
  pm_canvas_use(canvas, PM_INK_CANDIDATE, 0.8);
  cairo_rectangle(canvas->cr, top.x - 0.05 * size, top.y, 0.1 * size, 0.075 * size);
  cairo_fill(canvas->cr);
  cairo_move_to(canvas->cr, top.x - 0.03 * size, top.y);
  cairo_arc(canvas->cr, top.x, top.y - 0.02 * size, 0.03 * size, G_PI, 0);
  cairo_line_to(canvas->cr, top.x + 0.03 * size, top.y);
  cairo_set_line_width(canvas->cr, 0.018 * size);
  cairo_stroke(canvas->cr);
}

void pm_paint_paper(const PmCanvas *canvas) {
  const PmFrame *frame = canvas->frame;
  pm_canvas_use(canvas, PM_INK_PAPER, 1);
  cairo_rectangle(canvas->cr, frame->origin.x, frame->origin.y, PM_DIGITS * frame->cell,
                  PM_DIGITS * frame->cell);
  cairo_fill(canvas->cr);
}

void pm_paint_cells(const PmCanvas *canvas) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmCellLook *look = &canvas->scene->cells[cell];
    if (look->colour)
      paint_colour(canvas, cell, look->colour);
    else if (pm_cells_has(canvas->scene->selection, cell))
      pm_fill_cells(canvas, pm_cells_of(cell), PM_INK_ACCENT, 0.16);
    if (look->fill)
      pm_fill_cells(canvas, pm_cells_of(cell), look->fill, look->fill_strength);
    if (pm_cells_has(canvas->scene->pointed, cell))
      pm_fill_cells(canvas, pm_cells_of(cell), PM_INK_HIGHLIGHT, 0.35);
    if (look->noted)
      paint_note_corner(canvas, cell);
    if (look->locked)
      paint_padlock(canvas, cell);
  }
}

/* The part of an inner grid line from one crossing to another, both included. It is a rectangle and
 * not a stroke, so that a line of any width covers whole pixels. */
static void fill_line(const PmCanvas *canvas, bool upright, int line, int from, int to,
                      double width) {
  const PmFrame *frame = canvas->frame;
  const double before = pm_frame_snap(frame, width * 0.49), offset = line * frame->cell - before;
  const double start = MAX(from * frame->cell - before, 0);
  const double length = MIN(to * frame->cell - before + width, PM_DIGITS * frame->cell) - start;
  if (upright)
    cairo_rectangle(canvas->cr, frame->origin.x + offset, frame->origin.y + start, width, length);
  else
    cairo_rectangle(canvas->cr, frame->origin.x + start, frame->origin.y + offset, length, width);
  cairo_fill(canvas->cr);
}

static bool divides_regions(const PmScene *scene, bool upright, int line, int along) {
  const int cell = upright ? pm_cell_at(along, line) : pm_cell_at(line, along);
  return pm_scene_region(scene, cell) != pm_scene_region(scene, cell - (upright ? 1 : PM_DIGITS));
}

/* The eye knows where boxes are, but has to follow the borders of a jigsaw. */
static double border_width(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  const bool jigsaw =
      pm_variants_have_regions(scene->rules->variants) || scene->draft.kind == PM_DRAFT_OF_JIGSAW;
  const double usual = canvas->frame->thick_line;
  return jigsaw ? pm_frame_snap(canvas->frame, 1.5 * usual) : usual;
}

static void fill_region_borders(const PmCanvas *canvas, bool upright, int line) {
  for (int from = 0, to = 0; from < PM_DIGITS; from = ++to) {
    while (to < PM_DIGITS && divides_regions(canvas->scene, upright, line, to))
      to++;
    if (to > from)
      fill_line(canvas, upright, line, from, to, border_width(canvas));
  }
}

void pm_paint_grid(const PmCanvas *canvas) {
  const PmFrame *frame = canvas->frame;
  const double width = frame->thick_line;
  pm_canvas_use(canvas, PM_INK_THIN_LINE, 1);
  for (int line = 1; line < PM_DIGITS; line++) {
    fill_line(canvas, true, line, 0, PM_DIGITS, frame->thin_line);
    fill_line(canvas, false, line, 0, PM_DIGITS, frame->thin_line);
  }
  pm_canvas_use(canvas, PM_INK_THICK_LINE, 1);
  for (int line = 1; line < PM_DIGITS; line++) {
    fill_region_borders(canvas, true, line);
    fill_region_borders(canvas, false, line);
  }

  const double side = PM_DIGITS * frame->cell + width;
  cairo_rectangle(canvas->cr, frame->origin.x - width / 2, frame->origin.y - width / 2, side, side);
  cairo_set_line_width(canvas->cr, width);
  cairo_stroke(canvas->cr);
}

static bool holds(PmCellSet cells, int row, int column) {
  return row >= 0 && row < PM_DIGITS && column >= 0 && column < PM_DIGITS &&
         pm_cells_has(cells, pm_cell_at(row, column));
}

static void path_edges(const PmCanvas *canvas, PmCellSet cells) {
  static const struct {
    int down, across; /* Towards the neighbour. */
    PmPoint start, run;
  } edges[] = {{-1, 0, {0, 0}, {1, 0}},
               {1, 0, {0, 1}, {1, 0}},
               {0, -1, {0, 0}, {0, 1}},
               {0, 1, {1, 0}, {0, 1}}};
  const double size = canvas->frame->cell;
  PM_FOR_EACH_CELL (cell, cells)
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++) {
      if (holds(cells, pm_cell_row(cell) + edges[i].down, pm_cell_column(cell) + edges[i].across))
        continue;
      const PmPoint corner = corner_of(canvas, cell);
      cairo_move_to(canvas->cr, corner.x + edges[i].start.x * size,
                    corner.y + edges[i].start.y * size);
      cairo_rel_line_to(canvas->cr, edges[i].run.x * size, edges[i].run.y * size);
    }
}

/* Strokes the edge at twice the width and clips the outer half away. */
void pm_paint_outline(const PmCanvas *canvas, const PmOutline *outline, double width) {
  if (pm_cells_empty(outline->cells))
    return;
  cairo_save(canvas->cr);
  pm_path_cells(canvas, outline->cells);
  cairo_clip(canvas->cr);
  const double dash = canvas->frame->cell / 7;
  cairo_set_dash(canvas->cr, &dash, outline->dashed, 0);
  cairo_set_line_cap(canvas->cr, outline->dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width(canvas->cr, 2 * pm_frame_snap(canvas->frame, width));
  pm_canvas_use(canvas, outline->ink, outline->strength);
  path_edges(canvas, outline->cells);
  cairo_stroke(canvas->cr);
  cairo_restore(canvas->cr);
}

/* On paper a dark line along the cells' edges would pass for the border of a box. So a house gets
 * a broad grey band there, or a row of dots, and the grid is painted over it. */
static void paint_band(const PmCanvas *canvas, const PmOutline *outline) {
  const double size = canvas->frame->cell;
  cairo_set_dash(canvas->cr, (double[]){0, size / 4}, outline->dashed ? 2 : 0, 0);
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(canvas->cr, (outline->dashed ? 0.13 : 0.17) * size);
  pm_canvas_use(canvas, outline->dashed ? PM_INK_THIN_LINE : PM_INK_FAINT, outline->strength);
  path_edges(canvas, outline->cells);
  cairo_stroke(canvas->cr);
}

void pm_paint_bands(const PmCanvas *canvas) {
  for (int dashed = 0; dashed <= 1 && canvas->palette == PM_PALETTE_PRINT; dashed++)
    for (int i = 0; i < canvas->scene->n_outlines; i++)
      if (canvas->scene->outlines[i].dashed == dashed)
        paint_band(canvas, &canvas->scene->outlines[i]);
}

void pm_paint_outlines(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  const double width = canvas->frame->thick_line;
  for (int i = 0; i < scene->n_outlines && canvas->palette != PM_PALETTE_PRINT; i++)
    pm_paint_outline(canvas, &scene->outlines[i], 1.25 * width);
  pm_paint_outline(canvas, &(PmOutline){scene->selection, PM_INK_ACCENT, 1}, 0.67 * width);
  pm_paint_outline(canvas, &(PmOutline){scene->pointed, PM_INK_GIVEN, 1}, 1.25 * width);
  if (scene->cursor >= 0)
    pm_paint_outline(canvas, &(PmOutline){pm_cells_of(scene->cursor), PM_INK_ACCENT, 1},
                     1.25 * width);
}
