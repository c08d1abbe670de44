/* A scene names inks; a palette says what colour each one is. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
  PM_INK_NONE,
  PM_INK_PAPER,
  PM_INK_THIN_LINE,
  PM_INK_THICK_LINE,
  PM_INK_CANDIDATE,
  PM_INK_FAINT,
  PM_INK_GIVEN,
  PM_INK_PLACED,
  PM_INK_ACCENT,
  PM_INK_HIGHLIGHT, /* The first of four, which tell lit digits apart. */
  PM_INK_LAST_HIGHLIGHT = PM_INK_HIGHLIGHT + 3,

  /* In the order of PmRole. Each is also legible as text on the paper. */
  PM_INK_FIRST,
  PM_INK_SECOND,
  PM_INK_THIRD,
  PM_INK_KEY,
  PM_INK_SUCCESS,
  PM_INK_ERROR,

  /* The player's eight colours follow this one: four hues, each light and then dark. */
  PM_INK_COLOURS,
  PM_N_INKS = PM_INK_COLOURS + 8,
} PmInk;

typedef enum {
  PM_PALETTE_LIGHT,
  PM_PALETTE_DARK,
  PM_PALETTE_LIGHT_CONTRAST,
  PM_PALETTE_DARK_CONTRAST,
  PM_PALETTE_PRINT,
  PM_N_PALETTES,
} PmPalette;

/* As 0xRRGGBB. */
guint32 pm_palette_rgb(PmPalette palette, PmInk ink);

/* What a badge of the ink is filled with. */
guint32 pm_palette_badge_rgb(PmPalette palette, PmInk ink);

/* Black or white, whichever reads better on such a badge. */
guint32 pm_palette_rgb_on(PmPalette palette, PmInk ink);

/* The contrast ratio of the Web Content Accessibility Guidelines: 1 to 21. */
double pm_rgb_contrast(guint32 first, guint32 second);

void pm_set_source_rgb(cairo_t *cr, guint32 rgb, double alpha);
void pm_set_source_ink(cairo_t *cr, PmPalette palette, PmInk ink, double alpha);
