/* The layers around the digits: links and badges below them, rings and strokes above. */
#include <math.h>

#include "ui/render/canvas.h"

enum {
  ARC_PIECES = 16
};

static double pen_width(const PmCanvas *canvas) {
  return MAX(canvas->frame->cell * 0.024, canvas->frame->pixel * 1.25);
}

static PmPoint line_point(const PmCanvas *canvas, const PmSceneLine *line, double along) {
  return pm_arc_point(pm_scene_spot_centre(canvas->scene, line->from),
                      pm_scene_spot_centre(canvas->scene, line->to), line->bend, along);
}

/* How far along a line is when it has left the digit at `end`. Both ends are alike. */
static double clearance(const PmCanvas *canvas, const PmSceneLine *line, PmSpot end) {
  const double radius = end.digit ? PM_BADGE_RADIUS : 0.36;
  double inside = 0, outside = 0.45;
  for (int halving = 0; halving < 10; halving++) {
    const double middle = (inside + outside) / 2;
    if (pm_point_distance(line_point(canvas, line, middle),
                          pm_scene_spot_centre(canvas->scene, line->from)) < radius)
      inside = middle;
    else
      outside = middle;
  }
  return outside;
}

static void paint_arrowhead(const PmCanvas *canvas, const PmSceneLine *line, double along) {
  const PmPoint tip = pm_frame_to_user(canvas->frame, line_point(canvas, line, along));
  const PmPoint behind = pm_frame_to_user(canvas->frame, line_point(canvas, line, along - 0.04));
  const double angle = atan2(behind.y - tip.y, behind.x - tip.x);
  const double length = (line->bold ? 0.19 : 0.13) * canvas->frame->cell;
  cairo_move_to(canvas->cr, tip.x, tip.y);
  cairo_line_to(canvas->cr, tip.x + length * cos(angle - 0.45), tip.y + length * sin(angle - 0.45));
  cairo_line_to(canvas->cr, tip.x + length * cos(angle + 0.45), tip.y + length * sin(angle + 0.45));
  cairo_fill(canvas->cr);
}

static double line_width(const PmCanvas *canvas, const PmSceneLine *line) {
  if (line->style == PM_LINE_BAND)
    return 2 * PM_BADGE_RADIUS * canvas->frame->cell;
  if (line->style == PM_LINE_TIE)
    return 3 * pen_width(canvas);
  return (line->bold ? 1.8 : 1) * pen_width(canvas);
}

static void paint_line(const PmCanvas *canvas, const PmSceneLine *line) {
  const bool band = line->style == PM_LINE_BAND;
  const double start = band ? 0 : clearance(canvas, line, line->from);
  const double end =
      start + ((band ? 1 : 1 - clearance(canvas, line, line->to)) - start) * line->drawn;
  const int pieces = line->bend == 0 ? 1 : ARC_PIECES;
  for (int piece = 0; piece <= pieces; piece++) {
    const PmPoint point = pm_frame_to_user(
        canvas->frame, line_point(canvas, line, start + (end - start) * piece / pieces));
    cairo_line_to(canvas->cr, point.x, point.y);
  }

  const double pen = pen_width(canvas);
  const double dashes[] = {3.5 * pen, 2.5 * pen};
  cairo_set_dash(canvas->cr, dashes, line->style == PM_LINE_DASHED ? 2 : 0, 0);
  cairo_set_line_width(canvas->cr, line_width(canvas, line));
  pm_canvas_use(canvas, line->ink,
                (band || line->style == PM_LINE_TIE ? 0.3 : 0.9) * (1 - line->fade));
  cairo_stroke(canvas->cr);
  if (line->arrow)
    paint_arrowhead(canvas, line, end);
}

void pm_paint_lines(const PmCanvas *canvas) {
  for (int i = 0; i < canvas->scene->n_lines; i++)
    paint_line(canvas, &canvas->scene->lines[i]);
}

/* Paper has only greys to tell badges apart, so there an edge brings out their shapes. */
static void fill_badge(const PmCanvas *canvas, PmInk ink, double alpha) {
  pm_set_source_rgb(canvas->cr, pm_palette_badge_rgb(canvas->palette, ink), alpha);
  cairo_fill_preserve(canvas->cr);
  if (canvas->palette == PM_PALETTE_PRINT) {
    pm_canvas_use(canvas, PM_INK_GIVEN, alpha);
    cairo_set_line_width(canvas->cr, 0.7 * pen_width(canvas));
    cairo_stroke(canvas->cr);
  }
  cairo_new_path(canvas->cr);
}

void pm_paint_badges(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  const double size = canvas->frame->cell;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (scene->cells[cell].badge) {
      pm_path_shape(canvas->cr, PM_SHAPE_DISC, pm_canvas_centre(canvas, cell, 0), 0.38 * size);
      fill_badge(canvas, scene->cells[cell].badge, 1);
    }
    PM_FOR_EACH_DIGIT (digit, pm_scene_shown_digits(scene, cell)) {
      const PmCandidateLook *look = &scene->looks[pm_candidate(cell, digit)];
      if (!look->ink || look->badge <= 0)
        continue;
      pm_path_shape(canvas->cr, look->shape, pm_canvas_centre(canvas, cell, digit),
                    PM_BADGE_RADIUS * size * look->badge);
      fill_badge(canvas, look->ink, (look->pale ? 0.24 : 1) * (1 - look->fade));
    }
  }
}

/* Rises to the right for a positive slope. */
static void path_slash(cairo_t *cr, PmPoint centre, double reach, int slope, double drawn) {
  cairo_move_to(cr, centre.x - reach, centre.y + slope * reach);
  cairo_rel_line_to(cr, 2 * reach * drawn, -2 * slope * reach * drawn);
}

static void stroke_in(const PmCanvas *canvas, PmInk ink, double alpha) {
  pm_canvas_use(canvas, ink, alpha);
  cairo_stroke(canvas->cr);
}

static void stroke_cross(const PmCanvas *canvas, PmPoint centre, double reach, double alpha) {
  path_slash(canvas->cr, centre, reach, 1, 1);
  path_slash(canvas->cr, centre, reach, -1, 1);
  stroke_in(canvas, PM_INK_ERROR, alpha);
}

static void paint_candidate_strokes(const PmCanvas *canvas, int cell, int digit) {
  const PmCandidateLook *look = &canvas->scene->looks[pm_candidate(cell, digit)];
  if (!look->circled && !look->crossed && look->strike <= 0)
    return;
  const PmPoint centre = pm_canvas_centre(canvas, cell, digit);
  const double radius = PM_BADGE_RADIUS * canvas->frame->cell;
  if (look->circled) {
    pm_path_shape(canvas->cr, PM_SHAPE_DISC, centre, radius);
    stroke_in(canvas, PM_INK_GIVEN, 0.9);
  }
  if (look->crossed)
    stroke_cross(canvas, centre, 0.7 * radius, 0.8);
  if (look->strike <= 0)
    return;
  if (canvas->palette == PM_PALETTE_PRINT) {
    /* With no red to catch the eye the stroke is long, and it is fine so as to hide nothing. */
    cairo_save(canvas->cr);
    cairo_set_line_width(canvas->cr, MAX(0.5 * pen_width(canvas), 0.25));
    path_slash(canvas->cr, centre, 1.15 * radius, 1, look->strike);
    stroke_in(canvas, PM_INK_ERROR, 1);
    cairo_restore(canvas->cr);
    return;
  }
  pm_path_shape(canvas->cr, PM_SHAPE_DISC, centre, radius);
  pm_canvas_use(canvas, PM_INK_ERROR, 0.16 * look->strike * (1 - look->fade));
  cairo_fill(canvas->cr);
  path_slash(canvas->cr, centre, 0.85 * radius, 1, look->strike);
  stroke_in(canvas, PM_INK_ERROR, 1 - look->fade);
}

void pm_paint_strokes(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  const double size = canvas->frame->cell;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    cairo_set_line_width(canvas->cr, 0.8 * pen_width(canvas));
    PM_FOR_EACH_DIGIT (digit, pm_scene_shown_digits(scene, cell))
      paint_candidate_strokes(canvas, cell, digit);
    PM_FOR_EACH_DIGIT (digit, scene->struck.cells[cell]) {
      path_slash(canvas->cr, pm_canvas_centre(canvas, cell, digit), 0.09 * size, 1, 1);
      stroke_in(canvas, PM_INK_FAINT, 0.8);
    }

    const PmPoint centre = pm_canvas_centre(canvas, cell, 0);
    cairo_set_line_width(canvas->cr, 1.5 * pen_width(canvas));
    if (scene->cells[cell].dead)
      stroke_cross(canvas, centre, 0.2 * size, 1);
    if (scene->cells[cell].ring) {
      pm_path_shape(canvas->cr, PM_SHAPE_DISC, centre, 0.38 * size);
      stroke_in(canvas, scene->cells[cell].ring, 1);
    }
  }
}
