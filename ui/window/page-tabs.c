#include "ui/window/page-tabs.h"

void pm_page_tabs_take_pointer_whole(GtkWidget *widget) {
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (ADW_IS_VIEW_SWITCHER(widget) && GTK_IS_BUTTON(child))
      gtk_widget_set_can_target(gtk_button_get_child(GTK_BUTTON(child)), FALSE);
    else
      pm_page_tabs_take_pointer_whole(child);
  }
}

static gboolean reveal_bar(GtkWidget *title, GdkFrameClock *clock, gpointer bar) {
  GtkWidget *shown = adw_squeezer_get_visible_child(ADW_SQUEEZER(title));
  adw_view_switcher_bar_set_reveal(bar, !ADW_IS_VIEW_SWITCHER(shown));
  return G_SOURCE_REMOVE;
}

static void reveal_bar_next_frame(GtkWidget *title, GParamSpec *spec, AdwViewSwitcherBar *bar) {
  gtk_widget_add_tick_callback(title, reveal_bar, g_object_ref(bar), g_object_unref);
}

void pm_page_tabs_move_to_bar_when_narrow(AdwSqueezer *title, AdwViewSwitcherBar *bar) {
  g_signal_connect_object(title, "notify::visible-child", G_CALLBACK(reveal_bar_next_frame), bar,
                          0);
}
