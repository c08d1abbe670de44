#include "ui/common/shortcuts.h"

#include "ui/common/shell.h"

static gboolean activate(GtkWidget *widget, GVariant *arguments, gpointer detailed_name) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  return !pm_shell_is_typing(widget) &&
         g_action_parse_detailed_name(detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant(widget, name, target);
}

void pm_add_shortcuts(gpointer widget, const PmShortcut *shortcuts, gsize count) {
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  if (!GTK_IS_WINDOW(widget))
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < count; i++)
    gtk_shortcut_controller_add_shortcut(
        controller,
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i].keys),
                         gtk_callback_action_new(activate, g_strdup(shortcuts[i].action), g_free)));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
}
