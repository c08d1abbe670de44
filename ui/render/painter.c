#include "ui/render/painter.h"

#include <math.h>

#include "ui/render/canvas.h"
#include "ui/render/scene-prices.h"

void pm_paint_scene(cairo_t *cr, const PmScene *scene, PmPalette palette, const PmFrame *frame) {
  static void (*const layers[])(const PmCanvas *) = {
      pm_paint_paper, pm_paint_rules,  pm_paint_reach,          pm_paint_cells,    pm_paint_prices,
      pm_paint_bands, pm_paint_grid,   pm_paint_region_numbers, pm_paint_outlines, pm_paint_sets,
      pm_paint_lines, pm_paint_badges, pm_paint_digits,         pm_paint_strokes,  pm_paint_tags,
  };
  const PmFrame of_grid = pm_scene_frame(scene, frame);
  const PmCanvas canvas = {cr, scene, palette, &of_grid};
  cairo_new_path(cr);
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
    cairo_save(cr);
    layers[i](&canvas);
    cairo_restore(cr);
  }
}

static void path_polygon(cairo_t *cr, PmPoint centre, double radius, int corners, double turn) {
  for (int corner = 0; corner < corners; corner++) {
    const double angle = 2 * G_PI * (corner + turn) / corners;
    cairo_line_to(cr, centre.x + radius * sin(angle), centre.y - radius * cos(angle));
  }
}

void pm_path_shape(cairo_t *cr, PmBadgeShape shape, PmPoint centre, double radius) {
  cairo_new_sub_path(cr);
  /* Each is scaled to look as heavy as the disc. */
  switch (shape) {
  case PM_SHAPE_DISC:
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    break;
  case PM_SHAPE_SQUARE:
    path_polygon(cr, centre, radius * 1.26, 4, 0.5);
    break;
  case PM_SHAPE_DIAMOND:
    path_polygon(cr, centre, radius * 1.24, 4, 0);
    break;
  case PM_SHAPE_HEXAGON:
    path_polygon(cr, centre, radius * 1.1, 6, 0);
    break;
  }
  cairo_close_path(cr);
}
