/* What the painter's layers share. Private to the paint-*.c files. */
#pragma once

#include "ui/render/painter.h"

/* In board units. */
#define PM_BADGE_RADIUS 0.142

typedef struct {
  cairo_t *cr;
  const PmScene *scene;
  PmPalette palette;
  const PmFrame *frame;
} PmCanvas;

static inline void pm_canvas_use(const PmCanvas *canvas, PmInk ink, double alpha) {
  pm_set_source_ink(canvas->cr, canvas->palette, ink, alpha);
}

static inline PmPoint pm_canvas_centre(const PmCanvas *canvas, int cell, int digit) {
  const PmFrame *frame = canvas->frame;
  const PmPoint centre =
      pm_frame_to_user(frame, pm_scene_spot_centre(canvas->scene, (PmSpot){cell, digit}));
  return (PmPoint){pm_frame_snap(frame, centre.x), pm_frame_snap(frame, centre.y)};
}

void pm_path_cells(const PmCanvas *canvas, PmCellSet cells);
void pm_fill_cells(const PmCanvas *canvas, PmCellSet cells, PmInk ink, double alpha);

/* The line lies inside the cells. */
void pm_paint_outline(const PmCanvas *canvas, const PmOutline *outline, double width);

/* A short text on a patch of the ink, at a point of the board. */
void pm_paint_tag(const PmCanvas *canvas, PmPoint at, const char *text, PmInk ink, double alpha);

/* The layers, from the bottom up. */
void pm_paint_paper(const PmCanvas *canvas);
void pm_paint_rules(const PmCanvas *canvas);
void pm_paint_reach(const PmCanvas *canvas);
void pm_paint_cells(const PmCanvas *canvas);
void pm_paint_prices(const PmCanvas *canvas);
void pm_paint_bands(const PmCanvas *canvas);
void pm_paint_grid(const PmCanvas *canvas);
void pm_paint_region_numbers(const PmCanvas *canvas);
void pm_paint_outlines(const PmCanvas *canvas);
void pm_paint_sets(const PmCanvas *canvas);
void pm_paint_lines(const PmCanvas *canvas);
void pm_paint_badges(const PmCanvas *canvas);
void pm_paint_digits(const PmCanvas *canvas);
void pm_paint_strokes(const PmCanvas *canvas);
void pm_paint_tags(const PmCanvas *canvas);
