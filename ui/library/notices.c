#include "ui/library/notices.h"

#include <glib/gi18n.h>

#include "ui/common/dialog.h"
#include "ui/common/shell.h"

enum {
  OFFER_SECONDS = 10
};

typedef struct {
  PmShell *window; /* It outlives its toasts. */
  PmOffer offer;
} Offering;

static void on_accepted(AdwToast *toast, const Offering *offering) {
  /* The answer may replace this toast, which would free the data under it. */
  g_object_ref(toast);
  offering->offer.accepted(offering->window, offering->offer.data);
  g_object_unref(toast);
}

static void free_offering(gpointer data) {
  Offering *offering = data;
  offering->offer.free_data(offering->offer.data);
  g_free(offering);
}

void pm_offer(gpointer widget, const PmOffer *offer) {
  AdwToast *toast = pm_toast_new(offer->text);
  adw_toast_set_button_label(toast, offer->button);
  adw_toast_set_timeout(toast, offer->stays ? 0 : OFFER_SECONDS);
  Offering *offering = g_new(Offering, 1);
  *offering = (Offering){pm_shell_of(widget), *offer};
  g_object_set_data_full(G_OBJECT(toast), "offering", offering, free_offering);
  g_signal_connect(toast, "button-clicked", G_CALLBACK(on_accepted), offering);
  pm_shell_add_toast(widget, toast);
}

void pm_tell(gpointer widget, const char *text) {
  AdwToast *toast = pm_toast_new(text);
  adw_toast_set_timeout(toast, 0);
  pm_shell_add_toast(widget, toast);
}

/* A text view lays out only what is seen, so any number of lines will do. */
static void show_details(gpointer window, gpointer text) {
  GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode",
                                 GTK_WRAP_WORD_CHAR, "pixels-below-lines", 6, "top-margin", 12,
                                 "left-margin", 18, "right-margin", 18, "accepts-tab", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  gtk_text_buffer_set_text(buffer, text, -1);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_place_cursor(buffer, &start);
  gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Details"),
                                 -1);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL));
  GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "title", _("Details"), "transient-for", window,
                                   "modal", TRUE, "destroy-with-parent", TRUE, "content", box,
                                   "default-width", 560, "default-height", 420, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(dialog, keys);
  pm_dialog_present(GTK_WINDOW(dialog));
}

void pm_report(gpointer widget, const char *summary, const GPtrArray *sentences) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf(text, "%s%s", i ? "\n" : "", (const char *)sentences->pdata[i]);
  pm_offer(widget, &(PmOffer){summary, _("_Details"), show_details, g_string_free(text, FALSE),
                              g_free, .stays = true});
}
