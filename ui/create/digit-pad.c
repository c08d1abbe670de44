#include "ui/create/digit-pad.h"

#include "engine/core/grid.h"

void pm_digit_pad_fill(GtkBox *pad, const char *action) {
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const char label[] = {(char)('0' + digit), '\0'};
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", digit);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(pad, button);
  }
}
