/* Sets of cells under the digits, and above them the tags: the letters of those sets, and the
 * numbers of a proof's lines. */
#include <pango/pangocairo.h>

#include "ui/render/canvas.h"

/* In board units. */
#define SET_LINE_WIDTH 0.03
#define SET_PITCH 0.042
#define TAG_HEIGHT 0.2

/* In points. Ink would fill the white figures of a smaller one. */
#define SMALLEST_PRINTED_TAG 4.7

static bool holds(PmCellSet cells, int row, int column) {
  return row >= 0 && row < PM_DIGITS && column >= 0 && column < PM_DIGITS &&
         pm_cells_has(cells, pm_cell_at(row, column));
}

/* The side of a cell that faces (`down`, `across`), drawn `inset` inside it. Each end stops short
 * where the outline turns inwards, and runs on where it turns outwards. */
static void path_side(const PmCanvas *canvas, PmCellSet cells, int cell, int down, int across,
                      double inset) {
  const int row = pm_cell_row(cell), column = pm_cell_column(cell);
  if (holds(cells, row + down, column + across))
    return;
  cairo_new_sub_path(canvas->cr);
  for (int end = -1; end <= 1; end += 2) {
    const int next_row = row + end * across, next_column = column + end * down;
    double reach = 0.5 - inset;
    if (holds(cells, next_row, next_column))
      reach = holds(cells, next_row + down, next_column + across) ? 0.5 + inset : 0.5;
    const PmPoint point = pm_frame_to_user(
        canvas->frame, (PmPoint){column + 0.5 + across * (0.5 - inset) + end * down * reach,
                                 row + 0.5 + down * (0.5 - inset) + end * across * reach});
    cairo_line_to(canvas->cr, point.x, point.y);
  }
}

void pm_paint_sets(const PmCanvas *canvas) {
  cairo_set_line_width(canvas->cr, SET_LINE_WIDTH * canvas->frame->cell);
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_SQUARE);
  for (int i = 0; i < canvas->scene->n_sets; i++) {
    const PmSceneSet *set = &canvas->scene->sets[i];
    const double inset = SET_LINE_WIDTH + SET_PITCH * set->inset;
    PM_FOR_EACH_CELL (cell, set->cells)
      for (int side = -1; side <= 1; side += 2) {
        path_side(canvas, set->cells, cell, side, 0, inset);
        path_side(canvas, set->cells, cell, 0, side, inset);
      }
    pm_canvas_use(canvas, set->ink, set->strength);
    cairo_stroke(canvas->cr);
  }
}

void pm_paint_tag(const PmCanvas *canvas, PmPoint at, const char *text, PmInk ink, double alpha) {
  const double least = canvas->palette == PM_PALETTE_PRINT ? SMALLEST_PRINTED_TAG : 0;
  const double radius = MAX(TAG_HEIGHT * canvas->frame->cell, least) / 2;
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(canvas->cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(PM_FONT_FAMILY " Bold");
  pango_font_description_set_absolute_size(font, MAX(1.6 * radius, 1) * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  PangoRectangle extents;
  pango_layout_get_extents(layout, &extents, NULL);
  const double width = pango_units_to_double(extents.width);
  const double height = pango_units_to_double(extents.height);

  const PmPoint centre = pm_frame_to_user(canvas->frame, at);
  const double stretch = MAX(width / 2 - 0.6 * radius, 0);
  cairo_new_path(canvas->cr);
  cairo_arc(canvas->cr, centre.x + stretch, centre.y, radius, -G_PI / 2, G_PI / 2);
  cairo_arc(canvas->cr, centre.x - stretch, centre.y, radius, G_PI / 2, 3 * G_PI / 2);
  pm_canvas_use(canvas, ink, alpha);
  cairo_fill(canvas->cr);
  cairo_move_to(canvas->cr, centre.x - width / 2 - pango_units_to_double(extents.x),
                centre.y - height / 2 - pango_units_to_double(extents.y));
  pm_canvas_use(canvas, PM_INK_PAPER, alpha);
  pango_cairo_show_layout(canvas->cr, layout);
}

/* Each letter has its own corner, so a cell in two sets shows both. */
static void paint_letters(const PmCanvas *canvas, const PmSceneSet *set) {
  static const PmPoint corners[] = {{0.08, 0.08}, {0.92, 0.08}, {0.08, 0.92}, {0.92, 0.92}};
  const PmPoint corner = corners[(set->letter - 'A') % G_N_ELEMENTS(corners)];
  PM_FOR_EACH_CELL (cell, set->cells)
    pm_paint_tag(canvas, (PmPoint){pm_cell_column(cell) + corner.x, pm_cell_row(cell) + corner.y},
                 (char[]){set->letter, '\0'}, set->ink, set->strength);
}

/* How much a tag at this point would hide of the marks and the bold links around a candidate. */
static double crowding(const PmScene *scene, PmSpot spot, PmPoint point) {
  const PmPoint centre = pm_scene_spot_centre(scene, spot);
  const bool off_board =
      MIN(point.x, point.y) < TAG_HEIGHT / 2 || MAX(point.x, point.y) > PM_DIGITS - TAG_HEIGHT / 2;
  double cost = off_board ? 1.5 : 0;
  PM_FOR_EACH_DIGIT (digit, scene->candidates.cells[spot.cell] & ~pm_digit_bit(spot.digit)) {
    const PmCandidateLook *look = &scene->looks[pm_candidate(spot.cell, digit)];
    if (pm_point_distance(point, pm_scene_spot_centre(scene, (PmSpot){spot.cell, digit})) < 0.22)
      cost += look->dimmed || look->pale ? 0.2 : 1;
  }
  for (const PmSceneLine *line = scene->lines; line < scene->lines + scene->n_lines; line++) {
    const PmPoint from = pm_scene_spot_centre(scene, line->from);
    const PmPoint to = pm_scene_spot_centre(scene, line->to);
    const double near = MIN(0.24 / pm_point_distance(from, to), 0.5);
    const double along = pm_point_distance(to, centre) < 0.01 ? 1 - near : near;
    if (line->bold && pm_point_distance(point, pm_arc_point(from, to, line->bend, along)) < 0.2)
      cost += 2;
  }
  return cost;
}

/* In the least crowded of the four gaps around a candidate, or in the corner of a filled cell. */
static PmPoint place_number(const PmScene *scene, PmSpot spot) {
  static const PmPoint gaps[] = {{0.16, -0.16}, {-0.16, -0.16}, {0.16, 0.16}, {-0.16, 0.16}};
  if (scene->cells[spot.cell].value)
    return (PmPoint){pm_cell_column(spot.cell) + 0.84, pm_cell_row(spot.cell) + 0.16};
  const PmPoint centre = pm_scene_spot_centre(scene, spot);
  PmPoint best = centre;
  double lowest = G_MAXDOUBLE;
  for (gsize i = 0; i < G_N_ELEMENTS(gaps); i++) {
    const PmPoint point = {centre.x + gaps[i].x, centre.y + gaps[i].y};
    const double cost = crowding(scene, spot, point);
    best = cost < lowest ? point : best;
    lowest = MIN(cost, lowest);
  }
  return best;
}

static void paint_number(const PmCanvas *canvas, int candidate) {
  const PmCandidateLook *look = &canvas->scene->looks[candidate];
  const PmSpot spot = {pm_candidate_cell(candidate), pm_candidate_digit(candidate)};
  g_autofree char *text = g_strdup_printf("%d", look->number);
  pm_paint_tag(canvas, place_number(canvas->scene, spot), text, PM_INK_GIVEN, 1 - look->fade);
}

void pm_paint_tags(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  for (int i = 0; i < scene->n_sets; i++)
    if (scene->sets[i].letter)
      paint_letters(canvas, &scene->sets[i]);
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (scene->looks[candidate].number)
      paint_number(canvas, candidate);
}
