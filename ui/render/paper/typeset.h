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
} PmTextStyle;

/* For one thread. */
PangoContext *pm_typeset_context_new(void);

/* Plain words, to be set by the functions below. */
PmText *pm_typeset_plain(const char *words);

/* Wraps to the box, and ends with an ellipsis if it is too tall. Words with a role are bold. */
PangoLayout *pm_typeset_paragraph(PangoContext *context, const PmText *text, PmTextStyle style,
                                  PmBox box);
double pm_typeset_height(PangoLayout *layout);
void pm_typeset_show(cairo_t *cr, PangoLayout *layout, PmTextStyle style, PmPoint corner);

/* Shows one line that starts at `start` on its baseline and has `width` to align itself in. Too
 * long a line is set smaller, and then cut short. Returns the width that it took. */
double pm_typeset_show_line(cairo_t *cr, PangoContext *context, const char *words,
                            PmTextStyle style, PmPoint start, double width);

/* Valid UTF-8 on one line, from text that may be neither. */
char *pm_typeset_one_line(const char *words);
