#include "ui/common/shell.h"

G_DEFINE_INTERFACE(PmShell, pm_shell, GTK_TYPE_WINDOW)

static void pm_shell_default_init(PmShellInterface *iface) {
}

PmShell *pm_shell_of(gpointer widget) {
  gpointer window = gtk_widget_get_root(widget);
  while (window && !PM_IS_SHELL(window))
    window = gtk_window_get_transient_for(window);
  return window && gtk_window_get_application(window) ? window : NULL;
}

void pm_shell_add_toast(gpointer widget, AdwToast *toast) {
  PmShell *shell = pm_shell_of(widget);
  if (shell)
    PM_SHELL_GET_IFACE(shell)->add_toast(shell, toast);
  else
    g_object_unref(toast);
}

void pm_shell_say(gpointer widget, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  pm_shell_add_toast(widget, pm_toast_new(text));
}

void pm_shell_play(gpointer widget, const PmRecord *record) {
  PmShell *shell = pm_shell_of(widget);
  if (shell)
    PM_SHELL_GET_IFACE(shell)->play(shell, record);
}

void pm_shell_edit(gpointer widget, const char *page, const PmRecord *record) {
  PmShell *shell = pm_shell_of(widget);
  if (shell)
    PM_SHELL_GET_IFACE(shell)->edit(shell, page, record);
}

bool pm_shell_is_typing(gpointer widget) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  return focus && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus));
}
