#include "ui/create/generator-progress.h"

#include <glib/gi18n.h>

/* Nobody knows how many attempts it will take, so the bar is that of the present one. */
static gboolean follow(GtkWidget *widget, GdkFrameClock *clock, gpointer job) {
  GtkProgressBar *bar = GTK_PROGRESS_BAR(widget);
  const PmProgressReading progress = pm_generator_job_read_progress(job);
  g_autofree char *text = progress.restarts
                              ? g_strdup_printf(_("Searching, attempt %u…"), progress.restarts + 1)
                              : g_strdup(_("Searching…"));
  gtk_progress_bar_set_text(bar, text);
  gtk_progress_bar_set_fraction(bar, (progress.done + 0.5) / (progress.total + 1));
  return G_SOURCE_CONTINUE;
}

static void on_mapped(GtkWidget *bar, PmGeneratorJob *job) {
  const guint tick = gtk_widget_add_tick_callback(bar, follow, g_object_ref(job), g_object_unref);
  g_object_set_data(G_OBJECT(bar), "tick", GUINT_TO_POINTER(tick));
}

static void on_unmapped(GtkWidget *bar) {
  gtk_widget_remove_tick_callback(bar, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(bar), "tick")));
}

GtkWidget *pm_generator_progress_new(PmGeneratorJob *job) {
  GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "hexpand", TRUE, "valign",
                                GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Making a puzzle"), -1);
  g_signal_connect_object(bar, "map", G_CALLBACK(on_mapped), job, 0);
  g_signal_connect(bar, "unmap", G_CALLBACK(on_unmapped), NULL);
  return bar;
}
