/* What the rules add to the board: further houses, the reach of chess moves, and a map that is
 * being drawn. */
#include "engine/core/region-map.h"
#include "ui/render/canvas.h"
#include "ui/render/scene-rules.h"

#define SHADE 0.15
#define TICK 0.16 /* The arm of a corner mark, in cells. */

static void tint(const PmCanvas *canvas, PmCellSet cells, int number, double alpha) {
  static const guint32 hues[PM_DIGITS] = {0xe01b24, 0x33d17a, 0x9141ac, 0x3584e4, 0xf6d32d,
                                          0x00b8c4, 0xff7800, 0x8a8a8a, 0xe860b0};
  pm_set_source_rgb(canvas->cr, hues[number], alpha);
  pm_path_cells(canvas, cells);
  cairo_fill(canvas->cr);
}

static void paint_diagonal(const PmCanvas *canvas, const PmHouse *house) {
  const double start = house->number ? PM_DIGITS : 0;
  const PmPoint top = pm_frame_to_user(canvas->frame, (PmPoint){start, 0});
  const PmPoint bottom = pm_frame_to_user(canvas->frame, (PmPoint){PM_DIGITS - start, PM_DIGITS});
  pm_fill_cells(canvas, house->set, PM_INK_ACCENT, 0.05);
  pm_canvas_use(canvas, PM_INK_ACCENT, 0.22);
  cairo_set_line_width(canvas->cr, canvas->frame->thick_line);
  cairo_move_to(canvas->cr, top.x, top.y);
  cairo_line_to(canvas->cr, bottom.x, bottom.y);
  cairo_stroke(canvas->cr);
}

/* A bare margin keeps two that touch apart. */
static void paint_extra_region(const PmCanvas *canvas, PmCellSet cells) {
  pm_fill_cells(canvas, cells, PM_INK_THICK_LINE, SHADE);
  pm_paint_outline(canvas, &(PmOutline){cells, PM_INK_PAPER, 1}, 0.11 * canvas->frame->cell);
}

static void paint_houses(const PmCanvas *canvas) {
  const PmRules *rules = canvas->scene->rules;
  for (const PmHouse *house = rules->houses; house < rules->houses + rules->n_houses; house++)
    if (house->kind == PM_HOUSE_EXTRA)
      paint_extra_region(canvas, house->set);
  for (const PmHouse *house = rules->houses; house < rules->houses + rules->n_houses; house++) {
    if (house->kind == PM_HOUSE_DIAGONAL)
      paint_diagonal(canvas, house);
    else if (house->kind == PM_HOUSE_WINDOW && !pm_house_is_implied(house))
      pm_fill_cells(canvas, house->set, PM_INK_THICK_LINE, SHADE);
    /* The hue is only a reminder: a cell's place in its box already says which group it is in.
     * In black and white the hues would be blotches, so paper goes without. */
    else if (house->kind == PM_HOUSE_GROUP && canvas->palette != PM_PALETTE_PRINT &&
             !canvas->scene->draft.kind)
      tint(canvas, house->set, house->number, 0.1);
  }
}

void pm_paint_rules(const PmCanvas *canvas) {
  const PmMapDraft *draft = &canvas->scene->draft;
  paint_houses(canvas);
  for (int region = 1; draft->kind && region <= PM_DIGITS; region++)
    tint(canvas, pm_map_cells(draft->map, region), region - 1, 0.25);
}

static void path_corner_marks(const PmCanvas *canvas, int cell) {
  const PmPoint centre = {pm_cell_column(cell) + 0.5, pm_cell_row(cell) + 0.5};
  const double arm = TICK * canvas->frame->cell;
  for (int corner = 0; corner < 4; corner++) {
    const int across = corner & 1 ? 1 : -1, down = corner & 2 ? 1 : -1;
    const PmPoint tip =
        pm_frame_to_user(canvas->frame, (PmPoint){centre.x + across * 0.5, centre.y + down * 0.5});
    cairo_move_to(canvas->cr, tip.x, tip.y);
    cairo_rel_line_to(canvas->cr, -across * arm, 0);
    cairo_rel_line_to(canvas->cr, across * arm, -down * arm);
    cairo_close_path(canvas->cr);
  }
}

void pm_paint_reach(const PmCanvas *canvas) {
  const PmCellSet reached = pm_scene_reached_cells(canvas->scene);
  pm_fill_cells(canvas, reached, PM_INK_ACCENT, 0.08);
  PM_FOR_EACH_CELL (cell, reached)
    path_corner_marks(canvas, cell);
  pm_canvas_use(canvas, PM_INK_ACCENT, 0.75);
  cairo_fill(canvas->cr);
}

/* Borders and shading cannot tell which pieces make one region. */
static void number_pieces(const PmCanvas *canvas, const PmHouse *house) {
  const PmCellSet starts = pm_cells_piece_starts(house->set);
  const double across = house->kind == PM_HOUSE_BOX ? 0.06 : 0.94;
  if (pm_cells_count(starts) > 1)
    PM_FOR_EACH_CELL (cell, starts)
      pm_paint_tag(canvas, (PmPoint){pm_cell_column(cell) + across, pm_cell_row(cell) + 0.06},
                   (char[]){(char)('1' + house->number), '\0'}, PM_INK_CANDIDATE, 1);
}

void pm_paint_region_numbers(const PmCanvas *canvas) {
  const PmRules *rules = canvas->scene->rules;
  int n_shaded = 0;
  for (const PmHouse *house = rules->houses; house < rules->houses + rules->n_houses; house++)
    n_shaded += house->kind == PM_HOUSE_EXTRA || house->kind == PM_HOUSE_WINDOW;
  for (const PmHouse *house = rules->houses; house < rules->houses + rules->n_houses; house++)
    if (house->kind == PM_HOUSE_BOX || (house->kind == PM_HOUSE_EXTRA && n_shaded > 1))
      number_pieces(canvas, house);
}
