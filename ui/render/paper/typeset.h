/* Setting text on paper. It measures the same on every surface, so a preview breaks its lines and
 * its pages where the PDF does. */
#pragma once

#include <pango/pangocairo.h>

#include "engine/logic/text.h"
#include "ui/render/paper/sheet.h"

typedef struct {
  double size;
  bool bold;
  bool quiet; /* In grey. */
  PangoAlignment alignment;
  double leading; /* From line to line, as a multiple of the size; 0 for the font's own. */
} PmTextStyle;

/* For one thread. */
PangoContext *pm_typeset_context_new(void);

/* `families` is a list with commas, the favourite first. */
void pm_typeset_use_typeface(PangoContext *context, const char *families);

/* Pango would quietly put another in the place of a family that is not. */
bool pm_typeface_is_installed(const char *family);

/* Plain words, to be set by the functions below. */
PmText *pm_typeset_plain(const char *words);

/* Wraps to the box, and ends with an ellipsis if it is too tall. Words with a role are bold. */
PangoLayout *pm_typeset_paragraph(PangoContext *context, const PmText *text, PmTextStyle style,
                                  PmBox box);
double pm_typeset_height(PangoLayout *layout);
double pm_typeset_width(PangoContext *context, const char *words, PmTextStyle style);
void pm_typeset_show(cairo_t *cr, PangoLayout *layout, PmTextStyle style, PmPoint corner);

/* Shows one line that starts at `start` on its baseline and has `width` to align itself in. Too
 * long a line is set smaller, and then cut short. Returns the width that it took. */
double pm_typeset_show_line(cairo_t *cr, PangoContext *context, const char *words,
                            PmTextStyle style, PmPoint start, double width);

/* Valid UTF-8 on one line, from text that may be neither. */
char *pm_typeset_one_line(const char *words);
