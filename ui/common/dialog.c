#include "ui/common/dialog.h"

void pm_dialog_present(GtkWindow *dialog) {
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
  const int room = parent ? gtk_widget_get_width(parent) : 0;
  int width = 0, height = 0;
  gtk_window_get_default_size(dialog, &width, &height);
  if (room > 0 && room < width && !gtk_widget_get_visible(GTK_WIDGET(dialog)))
    gtk_window_set_default_size(dialog, room, MIN(height, gtk_widget_get_height(parent)));
  gtk_window_present(dialog);
}
