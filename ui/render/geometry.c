#include "ui/render/geometry.h"

#include <math.h>

double pm_geometry_snap(const PmGeometry *geometry, double length) {
  return geometry->pixel > 0 ? round(length / geometry->pixel) * geometry->pixel : length;
}

PmGeometry pm_geometry_fit(double x, double y, double width, double height, double pixel) {
  const double size = MIN(width, height);
  PmGeometry geometry = {.pixel = pixel};
  geometry.thin_line = MAX(pixel, pm_geometry_snap(&geometry, size / 900));
  geometry.thick_line = MAX(pixel, pm_geometry_snap(&geometry, size / (size < 500 ? 200 : 290)));
  geometry.cell = MAX((size - 2 * geometry.thick_line) / PM_DIGITS, 1);
  if (pixel > 0)
    geometry.cell = floor(geometry.cell / pixel) * pixel;
  geometry.origin.x = pm_geometry_snap(&geometry, x + (width - PM_DIGITS * geometry.cell) / 2);
  geometry.origin.y = pm_geometry_snap(&geometry, y + (height - PM_DIGITS * geometry.cell) / 2);
  return geometry;
}

PmPoint pm_geometry_to_user(const PmGeometry *geometry, PmPoint board) {
  return (PmPoint){geometry->origin.x + board.x * geometry->cell,
                   geometry->origin.y + board.y * geometry->cell};
}

PmPoint pm_geometry_to_board(const PmGeometry *geometry, PmPoint user) {
  return (PmPoint){(user.x - geometry->origin.x) / geometry->cell,
                   (user.y - geometry->origin.y) / geometry->cell};
}

PmPoint pm_spot_centre(PmSpot spot) {
  const int slot = spot.digit ? spot.digit - 1 : 4;
  const int across = slot % 3 - 1;
  const int down = slot / 3 - 1;
  return (PmPoint){pm_cell_column(spot.cell) + 0.5 + across * PM_SLOT_PITCH,
                   pm_cell_row(spot.cell) + 0.5 + down * PM_SLOT_PITCH};
}

static int slot_at(double coordinate) {
  const double offset = coordinate - floor(coordinate) - 0.5;
  return 1 + (offset > PM_SLOT_PITCH / 2) - (offset < -PM_SLOT_PITCH / 2);
}

PmSpot pm_spot_at(PmPoint point) {
  if (point.x < 0 || point.y < 0 || point.x >= PM_DIGITS || point.y >= PM_DIGITS)
    return (PmSpot){.cell = -1};
  return (PmSpot){pm_cell_at((int)point.y, (int)point.x),
                  1 + slot_at(point.y) * 3 + slot_at(point.x)};
}

double pm_point_distance(PmPoint a, PmPoint b) {
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

PmPoint pm_arc_point(PmPoint from, PmPoint to, double bend, double along) {
  const PmPoint span = {to.x - from.x, to.y - from.y};
  const double aside = 4 * along * (1 - along) * bend / MAX(pm_point_distance(from, to), 1e-9);
  return (PmPoint){from.x + along * span.x + aside * span.y,
                   from.y + along * span.y - aside * span.x};
}
