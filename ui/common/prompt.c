#include "ui/common/prompt.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  GtkWidget *widget;
  GObject *holder; /* Whatever has the text as its "text" property. */
  void (*accepted)(GtkWidget *widget, const char *text);
} Asking;

static void on_accepted(AdwMessageDialog *dialog, const char *response, gpointer data) {
  const Asking *asking = data;
  g_autofree char *text = NULL;
  g_object_get(asking->holder, "text", &text, NULL);
  asking->accepted(asking->widget, g_strstrip(text));
}

static gboolean accept(GtkWidget *dialog, GVariant *arguments, gpointer unused) {
  gtk_widget_activate_default(dialog);
  return TRUE;
}

static GtkWidget *new_text_area(GtkWidget *dialog, GtkWidget *view) {
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Return, GDK_CONTROL_MASK),
                       gtk_callback_action_new(accept, NULL, NULL)));
  gtk_widget_add_controller(dialog, keys);

  g_object_set(view, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  GtkWidget *area = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height", 120,
                                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(area, "text-area");
  return area;
}

GtkWindow *pm_prompt(gpointer widget, const PmPrompt *prompt) {
  GtkWidget *window =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), prompt->heading, NULL);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(window);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept", prompt->accept, NULL);
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "accept");

  GtkWidget *field = prompt->multiline
                         ? gtk_text_view_new()
                         : g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 prompt->heading, -1);
  adw_message_dialog_set_extra_child(dialog,
                                     prompt->multiline ? new_text_area(window, field) : field);

  Asking *asking = g_new(Asking, 1);
  *asking = (Asking){widget, G_OBJECT(field), prompt->accepted};
  if (prompt->multiline)
    asking->holder = G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)));
  g_object_set(asking->holder, "text", prompt->text ? prompt->text : "", NULL);
  g_object_set_data_full(G_OBJECT(dialog), "asking", asking, g_free);
  g_signal_connect(dialog, "response::accept", G_CALLBACK(on_accepted), asking);
  gtk_window_present(GTK_WINDOW(window));
  gtk_widget_grab_focus(field);
  return GTK_WINDOW(window);
}
