#include "ui/common/access.h"

#include <adwaita.h>

static void on_mapping(GtkWidget *widget) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                              !gtk_widget_get_mapped(widget), -1);
}

void pm_hide_unseen_from_readers(gpointer widget) {
  GtkWidget *parent = widget;
  const gboolean conceals = GTK_IS_STACK(parent) || ADW_IS_VIEW_STACK(parent) ||
                            GTK_IS_REVEALER(parent) || ADW_IS_SQUEEZER(parent) ||
                            ADW_IS_LEAFLET(parent);
  for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
       child = gtk_widget_get_next_sibling(child)) {
    pm_hide_unseen_from_readers(child);
    if (!conceals)
      continue;
    g_signal_connect_after(child, "map", G_CALLBACK(on_mapping), NULL);
    g_signal_connect_after(child, "unmap", G_CALLBACK(on_mapping), NULL);
    on_mapping(child);
  }
}
