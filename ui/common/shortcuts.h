#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *keys;   /* As gtk_shortcut_trigger_parse_string() reads them. */
  const char *action; /* A detailed name, such as "play.tool::strike". */
} PmShortcut;

/* They work anywhere in the window while `widget` is on screen, except in a text field. */
void pm_add_shortcuts(gpointer widget, const PmShortcut *shortcuts, gsize count);
