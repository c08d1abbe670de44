#include "ui/render/geometry.h"

#include <math.h>

double pm_frame_snap(const PmFrame *frame, double length) {
  return frame->pixel > 0 ? round(length / frame->pixel) * frame->pixel : length;
}

PmFrame pm_frame_fit(double x, double y, double width, double height, double pixel) {
  const double size = MIN(width, height);
  PmFrame frame = {.pixel = pixel};
  frame.thin_line = MAX(pixel, pm_frame_snap(&frame, size / 900));
  frame.thick_line = MAX(pixel, pm_frame_snap(&frame, size / (size < 500 ? 200 : 290)));
  frame.cell = MAX((size - 2 * frame.thick_line) / PM_DIGITS, 1);
  if (pixel > 0)
    frame.cell = floor(frame.cell / pixel) * pixel;
  frame.origin.x = pm_frame_snap(&frame, x + (width - PM_DIGITS * frame.cell) / 2);
  frame.origin.y = pm_frame_snap(&frame, y + (height - PM_DIGITS * frame.cell) / 2);
  return frame;
}

PmFrame pm_frame_fit_labelled(double x, double y, double width, double height, double pixel) {
  const double margin = MIN(width, height) * PM_LABEL_MARGIN / (PM_DIGITS + PM_LABEL_MARGIN);
  return pm_frame_fit(x + margin, y + margin, width - margin, height - margin, pixel);
}

PmPoint pm_frame_to_user(const PmFrame *frame, PmPoint board) {
  return (PmPoint){frame->origin.x + board.x * frame->cell,
                   frame->origin.y + board.y * frame->cell};
}

PmPoint pm_frame_to_board(const PmFrame *frame, PmPoint user) {
  return (PmPoint){(user.x - frame->origin.x) / frame->cell,
                   (user.y - frame->origin.y) / frame->cell};
}

PmPoint pm_spot_centre(PmSpot spot) {
  const int slot = spot.digit ? spot.digit - 1 : 4;
  const int across = slot % 3 - 1;
  const int down = slot / 3 - 1;
  return (PmPoint){pm_cell_column(spot.cell) + 0.5 + across * PM_SLOT_PITCH,
                   pm_cell_row(spot.cell) + 0.5 + down * PM_SLOT_PITCH};
}

typedef struct {
  int n_upper; /* The digits in the first line. */
  bool below;
  double across; /* In digits from the middle of its line. */
} GroupPlace;

/* A group that is too long for one line is halved. */
static GroupPlace place_in_group(int digit, PmDigits group, int most_in_a_line) {
  const int count = pm_digits_count(group);
  const int index = pm_digits_count(group & (pm_digit_bit(digit) - 1));
  const int upper = count <= most_in_a_line ? count : (count + 1) / 2;
  const bool below = index >= upper;
  return (GroupPlace){
      upper, below, below ? index - upper - (count - upper - 1) / 2.0 : index - (upper - 1) / 2.0};
}

/* Three digits stand far enough apart for badges. */
PmPoint pm_group_spot_centre(PmSpot spot, PmDigits group) {
  const GroupPlace place = place_in_group(spot.digit, group, 4);
  const double pitch = place.n_upper <= 3 ? 0.265 : 0.9 / place.n_upper;
  const double down = place.n_upper == pm_digits_count(group) ? 0 : place.below ? 0.18 : -0.18;
  const PmPoint middle = pm_spot_centre((PmSpot){spot.cell});
  return (PmPoint){middle.x + place.across * pitch, middle.y + down};
}

PmPoint pm_top_group_spot_centre(PmSpot spot, PmDigits group) {
  const GroupPlace place = place_in_group(spot.digit, group, 5);
  const double pitch = place.n_upper < 5 ? 0.19 : 0.17;
  return (PmPoint){pm_cell_column(spot.cell) + 0.5 + place.across * pitch,
                   pm_cell_row(spot.cell) + (place.below ? 0.47 : 0.2)};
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
