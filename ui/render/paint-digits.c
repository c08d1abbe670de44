/* The digits. Pango shapes 1 to 9 once for each style, and Cairo then sets those glyphs in runs:
 * a layout for each of 600 candidates would take longer than a frame. */
#include <pango/pangocairo.h>

#include "ui/render/canvas.h"

#define VALUE_FONT_SIZE 0.62
#define DIMMED_ALPHA 0.45

typedef struct {
  PangoFont *font;
  PangoGlyph glyphs[PM_DIGITS];
  PmPoint offsets[PM_DIGITS]; /* From where the digit's middle should be to its origin. */
} Figures;

/* Digits of one style and colour that wait to be shown together. */
typedef struct {
  const PmCanvas *canvas;
  const Figures *figures;
  guint32 rgb;
  double alpha;
  int count;
  char text[PM_CANDIDATES];
  cairo_glyph_t glyphs[PM_CANDIDATES];
} Run;

static PangoLayout *lay_out_digits(const PmCanvas *canvas, double size, PangoWeight weight) {
  PangoLayout *layout = pango_cairo_create_layout(canvas->cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, canvas->scene->typeface ? canvas->scene->typeface
                                                                         : PM_FONT_FAMILY);
  pango_font_description_set_weight(font, weight);
  pango_font_description_set_absolute_size(font, MAX(size, 1) * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);

  /* Grey, as the board may be blended or scaled after it is painted. */
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
  cairo_font_options_destroy(options);

  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum=1, lnum=1, liga=0"));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_text(layout, "123456789", -1);
  return layout;
}

static Figures shape_figures(const PmCanvas *canvas, double size, PangoWeight weight) {
  g_autoptr(PangoLayout) layout = lay_out_digits(canvas, size * canvas->frame->cell, weight);
  const PangoGlyphItem *run = pango_layout_get_line_readonly(layout, 0)->runs->data;
  if (!run->item->analysis.font || run->glyphs->num_glyphs != PM_DIGITS)
    return (Figures){0};

  Figures figures = {g_object_ref(run->item->analysis.font)};
  PangoRectangle eight;
  pango_font_get_glyph_extents(figures.font, run->glyphs->glyphs[7].glyph, &eight, NULL);
  for (int i = 0; i < PM_DIGITS; i++) {
    PangoRectangle ink;
    figures.glyphs[i] = run->glyphs->glyphs[i].glyph;
    pango_font_get_glyph_extents(figures.font, figures.glyphs[i], &ink, NULL);
    figures.offsets[i] =
        (PmPoint){pm_frame_snap(canvas->frame, -(ink.x + ink.width / 2.0) / PANGO_SCALE),
                  pm_frame_snap(canvas->frame, -(eight.y + eight.height / 2.0) / PANGO_SCALE)};
  }
  return figures;
}

static void flush(Run *run) {
  if (!run->count)
    return;
  cairo_t *cr = run->canvas->cr;
  /* Clusters tie each glyph to its character, which keeps the text of a PDF searchable. */
  cairo_text_cluster_t clusters[PM_CANDIDATES];
  for (int i = 0; i < run->count; i++)
    clusters[i] = (cairo_text_cluster_t){1, 1};
  cairo_set_scaled_font(cr, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run->figures->font)));
  pm_set_source_rgb(cr, run->rgb, run->alpha);
  cairo_show_text_glyphs(cr, run->text, run->count, run->glyphs, run->count, clusters, run->count,
                         0);
  run->count = 0;
}

static void add(Run *run, const Figures *figures, guint32 rgb, double alpha, PmPoint centre,
                int digit) {
  if (!figures->font || alpha <= 0)
    return;
  if (figures != run->figures || rgb != run->rgb || alpha != run->alpha)
    flush(run);
  run->figures = figures;
  run->rgb = rgb;
  run->alpha = alpha;
  const PmPoint offset = figures->offsets[digit - 1];
  run->text[run->count] = (char)('0' + digit);
  run->glyphs[run->count++] =
      (cairo_glyph_t){figures->glyphs[digit - 1], centre.x + offset.x, centre.y + offset.y};
}

/* A large screen can afford smaller figures, and the air between them keeps the cells apart. */
static double candidate_size(const PmFrame *frame) {
  const double roominess = frame->pixel > 0 ? CLAMP((frame->cell - 45) / 35, 0, 1) : 0;
  return PM_CANDIDATE_FONT_SIZE * (1 - 0.13 * roominess);
}

typedef struct {
  Figures plain;
  Figures bold;
  Figures group;
  guint32 on_badge[PM_N_INKS];
} SmallStyles;

/* What has gone from a cell and still shows. A digit of a group fades into its faint self. */
static PmDigits faint_digits(const PmScene *scene, int cell) {
  if (scene->cells[cell].value)
    return 0;
  PmDigits faint =
      (scene->struck.cells[cell] | scene->groups.cells[cell]) & ~scene->candidates.cells[cell];
  PM_FOR_EACH_DIGIT (digit, scene->groups.cells[cell])
    if (scene->looks[pm_candidate(cell, digit)].fade > 0)
      faint |= pm_digit_bit(digit);
  return faint;
}

static void paint_small_digits(Run *run, const SmallStyles *styles, int cell) {
  const PmCanvas *canvas = run->canvas;
  const PmScene *scene = canvas->scene;
  const bool grouped = scene->groups.cells[cell] != 0;
  const Figures *usual = grouped ? &styles->group : &styles->plain;
  PM_FOR_EACH_DIGIT (digit, faint_digits(scene, cell))
    add(run, usual, pm_palette_rgb(canvas->palette, PM_INK_FAINT),
        scene->looks[pm_candidate(cell, digit)].dimmed ? DIMMED_ALPHA : 1,
        pm_canvas_centre(canvas, cell, digit), digit);

  PM_FOR_EACH_DIGIT (digit, pm_scene_shown_digits(scene, cell)) {
    const PmCandidateLook *look = &scene->looks[pm_candidate(cell, digit)];
    const bool badged = look->ink && look->badge > 0.6 && !look->pale;
    PmInk ink = scene->dark_candidates || (grouped && !scene->small_groups) ? PM_INK_GIVEN
                                                                            : PM_INK_CANDIDATE;
    if (look->strike > 0)
      ink = PM_INK_ERROR;
    else if (pm_cells_has(scene->blank, cell) && pm_grid_has(&scene->pencilmarks, cell, digit))
      ink = PM_INK_PLACED;
    /* On paper a bold digit and its stroke would run together. */
    const bool bold = badged || (look->strike > 0 && canvas->palette != PM_PALETTE_PRINT);
    add(run, bold ? &styles->bold : usual,
        badged ? styles->on_badge[look->ink] : pm_palette_rgb(canvas->palette, ink),
        (1 - look->fade) * (look->dimmed && !badged ? DIMMED_ALPHA : 1),
        pm_canvas_centre(canvas, cell, digit), digit);
  }
}

static void paint_candidates(Run *run) {
  const PmCanvas *canvas = run->canvas;
  const bool large = canvas->scene->large_candidates;
  const double size = candidate_size(canvas->frame);
  SmallStyles styles = {
      shape_figures(canvas, large ? PM_LARGE_CANDIDATE_FONT_SIZE : size, PANGO_WEIGHT_NORMAL),
      shape_figures(canvas, size * (large ? 1.02 : 0.95), PANGO_WEIGHT_BOLD),
  };
  if (pm_grid_count(&canvas->scene->groups) > 0)
    styles.group = shape_figures(
        canvas, PM_GROUP_FONT_SIZE * (canvas->scene->small_groups ? PM_SMALL_GROUP_SCALE : 1),
        PANGO_WEIGHT_NORMAL);
  for (PmInk ink = 0; ink < PM_N_INKS; ink++)
    styles.on_badge[ink] = pm_palette_rgb_on(canvas->palette, ink);

  for (int cell = 0; cell < PM_CELLS; cell++)
    paint_small_digits(run, &styles, cell);
  flush(run);
  g_clear_object(&styles.plain.font);
  g_clear_object(&styles.bold.font);
  g_clear_object(&styles.group.font);
}

static void paint_labels(Run *run) {
  const PmCanvas *canvas = run->canvas;
  const PmFrame *frame = canvas->frame;
  const guint32 rgb = pm_palette_rgb(canvas->palette, PM_INK_CANDIDATE);
  const double aside = -0.6 * PM_LABEL_MARGIN;
  Figures figures = shape_figures(canvas, candidate_size(frame), PANGO_WEIGHT_BOLD);
  for (int i = 0; i < 2 * PM_DIGITS; i++) {
    const double along = i % PM_DIGITS + 0.5;
    const PmPoint centre =
        pm_frame_to_user(frame, i < PM_DIGITS ? (PmPoint){along, aside} : (PmPoint){aside, along});
    add(run, &figures, rgb, 1,
        (PmPoint){pm_frame_snap(frame, centre.x), pm_frame_snap(frame, centre.y)},
        i % PM_DIGITS + 1);
  }
  flush(run);
  g_clear_object(&figures.font);
}

static void paint_values(Run *run, bool givens) {
  const PmCanvas *canvas = run->canvas;
  Figures figures = {0};
  double size = 0;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmCellLook *look = &canvas->scene->cells[cell];
    if (!look->value || look->given != givens || look->value_size <= 0)
      continue;
    /* In steps, so that an animation does not fill the font cache with sizes. */
    const double wanted = VALUE_FONT_SIZE * (int)(look->value_size * 20 + 0.5) / 20;
    if (wanted != size) {
      flush(run);
      g_clear_object(&figures.font);
      size = wanted;
      figures = shape_figures(canvas, size, givens ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    }
    const guint32 rgb = look->badge ? pm_palette_rgb_on(canvas->palette, look->badge)
                                    : pm_palette_rgb(canvas->palette, look->value_ink);
    add(run, &figures, rgb, 1, pm_canvas_centre(canvas, cell, 0), look->value);
  }
  flush(run);
  g_clear_object(&figures.font);
}

void pm_paint_digits(const PmCanvas *canvas) {
  Run run = {.canvas = canvas};
  paint_candidates(&run);
  paint_values(&run, true);
  paint_values(&run, false);
  if (canvas->scene->labelled)
    paint_labels(&run);
}
