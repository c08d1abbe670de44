#include "ui/window/page-tabs.h"

#include <adwaita.h>

void pm_page_tabs_take_pointer_whole(GtkWidget *widget) {
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (ADW_IS_VIEW_SWITCHER(widget) && GTK_IS_BUTTON(child))
      gtk_widget_set_can_target(gtk_button_get_child(GTK_BUTTON(child)), FALSE);
    else
      pm_page_tabs_take_pointer_whole(child);
  }
}
