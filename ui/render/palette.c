#include "ui/render/palette.h"

#include <math.h>
#include <stdbool.h>

/* Columns: light, dark, light with high contrast, dark with high contrast, print. */
static const guint32 inks[PM_N_INKS][PM_N_PALETTES] = {
    [PM_INK_PAPER] = {0xffffff, 0x2b2b30, 0xffffff, 0x000000, 0xffffff},
    [PM_INK_THIN_LINE] = {0xbcbbc2, 0x585861, 0x6b6b6b, 0x969696, 0x707070},
    [PM_INK_THICK_LINE] = {0x4d4a57, 0x9c9aa6, 0x000000, 0xffffff, 0x000000},
    [PM_INK_CANDIDATE] = {0x4d4a57, 0xcfced6, 0x000000, 0xffffff, 0x505050},
    [PM_INK_FAINT] = {0xbdbcc2, 0x62626b, 0x8a8a8a, 0x7a7a7a, 0xb0b0b0},
    [PM_INK_GIVEN] = {0x1d1b22, 0xffffff, 0x000000, 0xffffff, 0x000000},
    [PM_INK_PLACED] = {0x1c68c8, 0x86b7f2, 0x0b3f91, 0xa8d0ff, 0x303030},
    [PM_INK_ACCENT] = {0x3584e4, 0x62a0ea, 0x0b3f91, 0xa8d0ff, 0x484848},
    [PM_INK_HIGHLIGHT] = {0xf9dd5c, 0xe9c94a, 0xffd400, 0xffe14d, 0xd8d8d8},
    [PM_INK_HIGHLIGHT + 1] = {0x7fe3ee, 0x6fd3de, 0x3fe0f0, 0x7ceef4, 0xd8d8d8},
    [PM_INK_HIGHLIGHT + 2] = {0xd5b3ff, 0xc9a6f5, 0xd0a0ff, 0xd9b8ff, 0xd8d8d8},
    [PM_INK_HIGHLIGHT + 3] = {0xb4e86a, 0xa5d85e, 0x9cf03c, 0xb8f56e, 0xd8d8d8},
    [PM_INK_FIRST] = {0x1c68c8, 0x86b7f2, 0x0b3f91, 0xa8d0ff, 0x202020},
    [PM_INK_SECOND] = {0xa85800, 0xffb45e, 0x7d3f00, 0xffc27a, 0x202020},
    [PM_INK_THIRD] = {0x8b3fa8, 0xdda0e8, 0x622580, 0xecb8f7, 0x202020},
    [PM_INK_KEY] = {0x00737d, 0x62d6dc, 0x00535a, 0x7ceef4, 0x202020},
    [PM_INK_SUCCESS] = {0x1b7a45, 0x72e09c, 0x0c5a2e, 0x8ff0a4, 0x000000},
    [PM_INK_ERROR] = {0xc01c28, 0xff8a80, 0x9c0010, 0xff9c94, 0x000000},
    [PM_INK_COLOURS + 0] = {0x99c9f5, 0x99c9f5, 0x99c9f5, 0x99c9f5, 0x99c9f5},
    [PM_INK_COLOURS + 1] = {0x1a5fb4, 0x2a6fd0, 0x1a5fb4, 0x2a6fd0, 0x1a5fb4},
    [PM_INK_COLOURS + 2] = {0xffc685, 0xffc685, 0xffc685, 0xffc685, 0xffc685},
    [PM_INK_COLOURS + 3] = {0xc04a00, 0xc04a00, 0xc04a00, 0xc04a00, 0xc04a00},
    [PM_INK_COLOURS + 4] = {0x93e0c2, 0x93e0c2, 0x93e0c2, 0x93e0c2, 0x93e0c2},
    [PM_INK_COLOURS + 5] = {0x007a5a, 0x00835f, 0x007a5a, 0x00835f, 0x007a5a},
    [PM_INK_COLOURS + 6] = {0xf2b6de, 0xf2b6de, 0xf2b6de, 0xf2b6de, 0xf2b6de},
    [PM_INK_COLOURS + 7] = {0x9c2f83, 0xb03c96, 0x9c2f83, 0xb03c96, 0x9c2f83},
};

guint32 pm_palette_rgb(PmPalette palette, PmInk ink) {
  return inks[ink][palette];
}

guint32 pm_palette_badge_rgb(PmPalette palette, PmInk ink) {
  /* On paper the roles' lines are all dark, and solid black is kept for a placement. */
  static const guint32 greys[] = {0xcccccc, 0xffffff, 0xe4e4e4, 0xa8a8a8};
  const bool role = ink >= PM_INK_FIRST && ink <= PM_INK_KEY;
  return palette == PM_PALETTE_PRINT && role ? greys[ink - PM_INK_FIRST] : inks[ink][palette];
}

static double channel(guint32 rgb, int shift) {
  return ((rgb >> shift) & 0xff) / 255.0;
}

static double linear(double value) {
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(guint32 rgb) {
  return 0.2126 * linear(channel(rgb, 16)) + 0.7152 * linear(channel(rgb, 8)) +
         0.0722 * linear(channel(rgb, 0));
}

double pm_rgb_contrast(guint32 first, guint32 second) {
  const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return MAX(ratio, 1 / ratio);
}

guint32 pm_palette_rgb_on(PmPalette palette, PmInk ink) {
  const guint32 rgb = pm_palette_badge_rgb(palette, ink);
  return pm_rgb_contrast(rgb, 0xffffff) >= 4.5 ? 0xffffff : 0x000000;
}

void pm_set_source_rgb(cairo_t *cr, guint32 rgb, double alpha) {
  cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

void pm_set_source_ink(cairo_t *cr, PmPalette palette, PmInk ink, double alpha) {
  pm_set_source_rgb(cr, pm_palette_rgb(palette, ink), alpha);
}
