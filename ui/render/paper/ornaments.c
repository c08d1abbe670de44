#include "ui/render/paper/ornaments.h"

#include "engine/logic/level.h"
#include "ui/render/palette.h"

#define LEADER_PITCH 5.0

enum {
  EMBLEM_DIGIT = 6
};

static void use_ink(cairo_t *cr, PmInk ink) {
  pm_set_source_ink(cr, PM_PALETTE_PRINT, ink, 1);
}

static void path_disc(cairo_t *cr, PmPoint centre, double radius) {
  cairo_new_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void pm_draw_rule(cairo_t *cr, PmBox box) {
  use_ink(cr, PM_INK_THIN_LINE);
  cairo_rectangle(cr, box.x, box.y, box.width, 0.4);
  cairo_fill(cr);
}

/* The dots keep to one pitch from the page's edge, so those of all lines stand in columns. */
void pm_draw_leader(cairo_t *cr, PmBox box) {
  use_ink(cr, PM_INK_CANDIDATE);
  for (int dot = (int)(box.x / LEADER_PITCH) + 1; dot * LEADER_PITCH < box.x + box.width; dot++) {
    path_disc(cr, (PmPoint){dot * LEADER_PITCH, box.y}, 0.55);
    cairo_fill(cr);
  }
}

void pm_draw_level(cairo_t *cr, PmBox box, int filled) {
  use_ink(cr, PM_INK_GIVEN);
  cairo_set_line_width(cr, 0.6);
  for (int level = 0; level < PM_N_LEVELS; level++) {
    const PmPoint centre = {box.x + (level + 0.5) * box.width / PM_N_LEVELS,
                            box.y + box.height / 2};
    path_disc(cr, centre, box.height / 2 - 0.3);
    if (level < filled)
      cairo_fill_preserve(cr);
    cairo_stroke(cr);
  }
}

static void show_digit(cairo_t *cr, PangoContext *context, int digit, PmTextStyle style,
                       PmPoint centre) {
  g_autoptr(PmText) text = pm_typeset_plain((char[]){(char)('0' + digit), '\0'});
  g_autoptr(PangoLayout) layout =
      pm_typeset_paragraph(context, text, style, (PmBox){.width = 2 * style.size});
  PangoRectangle ink;
  pango_layout_get_extents(layout, &ink, NULL);
  cairo_move_to(cr, centre.x - pango_units_to_double(ink.x + ink.width / 2),
                centre.y - pango_units_to_double(ink.y + ink.height / 2));
  /* As outlines: they are a picture, and no text for a search or a screen reader to find. */
  pango_cairo_layout_path(cr, layout);
  cairo_fill(cr);
}

void pm_draw_emblem(cairo_t *cr, PangoContext *context, PmBox box) {
  const double side = box.width;
  use_ink(cr, PM_INK_GIVEN);
  for (int corner = 0; corner < 4; corner++) {
    const double radius = 0.09 * side, reach = side / 2 - radius;
    const int right = corner == 0 || corner == 3 ? 1 : -1, down = corner < 2 ? 1 : -1;
    cairo_arc(cr, box.x + side / 2 + right * reach, box.y + side / 2 + down * reach, radius,
              corner * G_PI / 2, (corner + 1) * G_PI / 2);
  }
  cairo_close_path(cr);
  cairo_set_line_width(cr, 0.016 * side);
  cairo_stroke(cr);

  cairo_set_line_width(cr, 0.008 * side);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const PmPoint slot = pm_spot_centre((PmSpot){0, digit});
    const PmPoint centre = {box.x + slot.x * side, box.y + slot.y * side};
    const bool kept = digit == EMBLEM_DIGIT;
    if (kept) {
      use_ink(cr, PM_INK_GIVEN);
      path_disc(cr, centre, 0.13 * side);
      cairo_fill(cr);
    }
    use_ink(cr, kept ? PM_INK_PAPER : PM_INK_THIN_LINE);
    show_digit(cr, context, digit, (PmTextStyle){0.2 * side, kept}, centre);
    if (!kept) {
      use_ink(cr, PM_INK_GIVEN);
      cairo_move_to(cr, centre.x - 0.08 * side, centre.y + 0.07 * side);
      cairo_rel_line_to(cr, 0.16 * side, -0.14 * side);
      cairo_stroke(cr);
    }
  }
}
