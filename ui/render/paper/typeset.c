#include "ui/render/paper/typeset.h"

#include "ui/render/painter.h"

#define SMALLEST_SHRINK 0.75

PangoContext *pm_typeset_context_new(void) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  pm_typeset_use_typeface(context, PM_FONT_FAMILY);
  return context;
}

void pm_typeset_use_typeface(PangoContext *context, const char *families) {
  g_autoptr(PangoFontDescription) font =
      pango_font_description_copy(pango_context_get_font_description(context));
  pango_font_description_set_family(font, families);
  pango_context_set_font_description(context, font);
}

bool pm_typeface_is_installed(const char *family) {
  g_autofree PangoFontFamily **families = NULL;
  int count = 0;
  pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
  for (int i = 0; i < count; i++)
    if (g_ascii_strcasecmp(family, pango_font_family_get_name(families[i])) == 0)
      return true;
  return g_ascii_strcasecmp(family, "sans-serif") == 0; /* Pango lists it as "Sans". */
}

PmText *pm_typeset_plain(const char *words) {
  PmText *text = pm_text_new();
  g_string_assign(text->string, words);
  return text;
}

static void set_font(PangoLayout *layout, PmTextStyle style) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
}

static PangoLayout *new_layout(PangoContext *context, const char *words, PmTextStyle style) {
  PangoLayout *layout = pango_layout_new(context);
  set_font(layout, style);
  pango_layout_set_text(layout, words, -1);
  return layout;
}

PangoLayout *pm_typeset_paragraph(PangoContext *context, const PmText *text, PmTextStyle style,
                                  PmBox box) {
  PangoLayout *layout = new_layout(context, text->string->str, style);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  for (guint i = 0; i < text->spans->len; i++) {
    const PmSpan span = g_array_index(text->spans, PmSpan, i);
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->start_index = span.start;
    bold->end_index = span.end;
    pango_attr_list_insert(attributes, bold);
  }
  if (style.leading > 0)
    pango_attr_list_insert(attributes, pango_attr_line_height_new_absolute(
                                           pango_units_from_double(style.leading * style.size)));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_alignment(layout, style.alignment);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, pango_units_from_double(box.width));
  if (box.height > 0 && pm_typeset_height(layout) > box.height) {
    pango_layout_set_height(layout, pango_units_from_double(box.height));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  }
  return layout;
}

double pm_typeset_height(PangoLayout *layout) {
  int height = 0;
  pango_layout_get_size(layout, NULL, &height);
  return pango_units_to_double(height);
}

static double width_of(PangoLayout *layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, NULL);
  return pango_units_to_double(width);
}

double pm_typeset_width(PangoContext *context, const char *words, PmTextStyle style) {
  g_autoptr(PangoLayout) layout = new_layout(context, words, style);
  return width_of(layout);
}

static void start_text(cairo_t *cr, PmTextStyle style, PmPoint point) {
  pm_set_source_ink(cr, PM_PALETTE_PRINT, style.quiet ? PM_INK_CANDIDATE : PM_INK_GIVEN, 1);
  cairo_move_to(cr, point.x, point.y);
}

void pm_typeset_show(cairo_t *cr, PangoLayout *layout, PmTextStyle style, PmPoint corner) {
  start_text(cr, style, corner);
  pango_cairo_show_layout(cr, layout);
}

double pm_typeset_show_line(cairo_t *cr, PangoContext *context, const char *words,
                            PmTextStyle style, PmPoint start, double width) {
  if (!*words || width < style.size)
    return 0;
  g_autoptr(PangoLayout) layout = new_layout(context, words, style);
  if (width_of(layout) > width) {
    /* In steps, so that the captions of a long booklet share a few fonts. */
    style.size *= MAX((int)(20 * width / width_of(layout)) / 20.0, SMALLEST_SHRINK);
    set_font(layout, style);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  }
  const double taken = width_of(layout);
  if (style.alignment != PANGO_ALIGN_LEFT)
    start.x += (width - taken) / (style.alignment == PANGO_ALIGN_CENTER ? 2 : 1);
  start_text(cr, style, start);
  pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
  return taken;
}

char *pm_typeset_one_line(const char *words) {
  g_autofree char *valid = g_utf8_make_valid(words, -1);
  GString *line = g_string_new(NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    const GUnicodeType type = g_unichar_type(letter);
    const bool breaks = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                        type == G_UNICODE_PARAGRAPH_SEPARATOR;
    g_string_append_unichar(line, breaks ? ' ' : letter);
  }
  return g_strstrip(g_string_free(line, FALSE));
}
