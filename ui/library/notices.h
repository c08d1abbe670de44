/* Toasts that lead somewhere. `widget` is any widget of the window, and all text is plain. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *text;
  const char *button;
  void (*accepted)(gpointer window, gpointer data);
  gpointer data;
  GDestroyNotify free_data;
  bool stays; /* Until it is dismissed. */
} PmOffer;

void pm_offer(gpointer widget, const PmOffer *offer);

/* Shows the text until it is dismissed. */
void pm_tell(gpointer widget, const char *text);

/* Shows the summary until it is dismissed, with a button that lists every one of the sentences. */
void pm_report(gpointer widget, const char *summary, const GPtrArray *sentences);
