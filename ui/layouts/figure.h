/* A large number over a small caption. It is one label, so a screen reader reads them together. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *pm_figure_add(GtkBox *row);
void pm_figure_set(GtkWidget *figure, const char *caption, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
