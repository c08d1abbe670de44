/* The layer of a counting argument: see scene-prices.h. */
#include <pango/pangocairo.h>

#include "engine/logic/geometry.h"
#include "engine/logic/text.h"
#include "ui/render/canvas.h"
#include "ui/render/scene-prices.h"

/* In board units. */
#define FONT_SIZE 0.265
#define TILE_PITCH 0.3
#define TILE_INSET 0.025
#define FOOT_HEIGHT 0.26
#define WIDEST_IN_TILE 0.26

typedef struct {
  const PmCanvas *canvas;
  PangoLayout *layout;
} Pen;

static PangoLayout *new_layout(const PmCanvas *canvas) {
  PangoLayout *layout = pango_cairo_create_layout(canvas->cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, PM_FONT_FAMILY);
  pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size(font,
                                           MAX(FONT_SIZE * canvas->frame->cell, 1) * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
  cairo_font_options_destroy(options);
  return layout;
}

/* Centres the words on the point, and squeezes them if they are wider than `room`. */
static void write_at(const Pen *pen, const char *words, PmPoint point, double room, PmInk ink) {
  const PmCanvas *canvas = pen->canvas;
  PangoRectangle box;
  pango_layout_set_text(pen->layout, words, -1);
  pango_layout_get_extents(pen->layout, &box, NULL);
  const PmPoint centre = pm_frame_to_user(canvas->frame, point);
  cairo_save(canvas->cr);
  cairo_translate(canvas->cr, centre.x, centre.y);
  cairo_scale(canvas->cr, MIN(1, room * canvas->frame->cell * PANGO_SCALE / MAX(box.width, 1)), 1);
  cairo_move_to(canvas->cr, -(box.x + box.width / 2.0) / PANGO_SCALE,
                -(box.y + box.height / 2.0) / PANGO_SCALE);
  pm_canvas_use(canvas, ink, canvas->scene->price_strength);
  pango_cairo_show_layout(canvas->cr, pen->layout);
  cairo_restore(canvas->cr);
}

static void write_number(const Pen *pen, const char *plus, int number, PmPoint point, double room,
                         PmInk ink) {
  g_autofree char *words = g_strdup_printf("%s%d", number < 0 ? "−" : plus, ABS(number));
  write_at(pen, words, point, room, ink);
}

static void path_box(const PmCanvas *canvas, PmPoint corner, double width, double height) {
  const PmFrame *frame = canvas->frame;
  const PmPoint start = pm_frame_to_user(frame, corner);
  cairo_rectangle(canvas->cr, pm_frame_snap(frame, start.x), pm_frame_snap(frame, start.y),
                  pm_frame_snap(frame, width * frame->cell),
                  pm_frame_snap(frame, height * frame->cell));
}

static void paint_tile_ground(const PmCanvas *canvas, PmPoint corner, PmInk ink) {
  const double strength = canvas->scene->price_strength;
  path_box(canvas, (PmPoint){corner.x + TILE_INSET, corner.y + TILE_INSET}, 1 - 2 * TILE_INSET,
           1 - 2 * TILE_INSET);
  pm_canvas_use(canvas, PM_INK_PAPER, strength);
  cairo_fill_preserve(canvas->cr);
  pm_canvas_use(canvas, ink, 0.06 * strength);
  cairo_fill_preserve(canvas->cr);
  pm_canvas_use(canvas, ink, 0.4 * strength);
  cairo_set_line_width(canvas->cr, canvas->frame->thin_line);
  cairo_stroke(canvas->cr);
}

static PmPoint place_in_tile(PmPoint corner, int digit) {
  const int across = (digit - 1) % 3 - 1, down = (digit - 1) / 3 - 1;
  return (PmPoint){corner.x + 0.5 + across * TILE_PITCH, corner.y + 0.5 + down * TILE_PITCH};
}

/* Digits take the colour of their kind of house, as their badges in the grid do. */
static PmInk ink_of_house(const PmScene *scene, int house) {
  if (scene->price_style == PM_PRICES_AS_NUMBERS || house < PM_FIRST_COLUMN)
    return PM_INK_FIRST;
  return house < PM_FIRST_REGION ? PM_INK_SECOND : PM_INK_THIRD;
}

static void paint_tile(const Pen *pen, int house, PmPoint corner) {
  const PmScene *scene = pen->canvas->scene;
  const PmInk ink = ink_of_house(scene, house);
  paint_tile_ground(pen->canvas, corner, ink);
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const int price = scene->prices.houses[house][digit - 1];
    const PmPoint place = place_in_tile(corner, digit);
    if (!price)
      write_at(pen, "·", place, WIDEST_IN_TILE, PM_INK_FAINT);
    else if (scene->price_style == PM_PRICES_AS_DIGITS)
      write_number(pen, "", digit, place, WIDEST_IN_TILE, ink);
    else
      write_number(pen, price < 10 ? "+" : "", price, place, WIDEST_IN_TILE,
                   price > 0 ? ink : PM_INK_SECOND);
  }
  if (house >= PM_FIRST_REGION) {
    g_autofree char *name = pm_notate_houses(scene->rules, pm_house_bit(house));
    write_at(pen, name, (PmPoint){corner.x + 0.5, corner.y - 0.14}, 1, PM_INK_CANDIDATE);
  }
}

static void paint_feet(const Pen *pen) {
  const PmCanvas *canvas = pen->canvas;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int price = canvas->scene->prices.cells[cell];
    if (!price)
      continue;
    const PmPoint corner = {pm_cell_column(cell), pm_cell_row(cell) + 1 - FOOT_HEIGHT};
    path_box(canvas, corner, 1, FOOT_HEIGHT);
    pm_canvas_use(canvas, PM_INK_KEY, 0.14 * canvas->scene->price_strength);
    cairo_fill(canvas->cr);
    write_number(pen, "+", price, (PmPoint){corner.x + 0.5, corner.y + FOOT_HEIGHT / 2 - 0.01}, 1,
                 PM_INK_KEY);
  }
}

void pm_paint_prices(const PmCanvas *canvas) {
  const PmScene *scene = canvas->scene;
  if (scene->price_style == PM_PRICES_NONE)
    return;
  g_autoptr(PangoLayout) layout = new_layout(canvas);
  const Pen pen = {canvas, layout};
  for (int house = 0; house < scene->rules->n_houses; house++) {
    PmPoint corner;
    if (pm_scene_price_tile(scene, house, &corner))
      paint_tile(&pen, house, corner);
  }
  if (scene->price_style == PM_PRICES_AS_DIGITS)
    return;
  paint_feet(&pen);
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    write_number(&pen, "", digit, place_in_tile(pm_scene_price_key(), digit), WIDEST_IN_TILE,
                 PM_INK_CANDIDATE);
}
