#include "ui/print/typeface-row.h"

#include <glib/gi18n.h>

#include "ui/common/dialog.h"
#include "ui/common/objects.h"
#include "ui/render/paper/typeset.h"

struct _PmTypefaceRow {
  AdwActionRow parent_instance;
  GtkWidget *reset;
  char *family;
};

G_DEFINE_FINAL_TYPE(PmTypefaceRow, pm_typeface_row, ADW_TYPE_ACTION_ROW)

const char *pm_typeface_row_get(PmTypefaceRow *self) {
  return self->family;
}

/* A collection may have been printed on another computer. */
static char *describe(const char *family) {
  if (!family)
    return g_strdup(C_("typeface", "Standard"));
  return pm_typeface_is_installed(family)
             ? g_strdup(family)
             : g_strdup_printf(_("The typeface “%s” is not installed"), family);
}

void pm_typeface_row_set(PmTypefaceRow *self, const char *family) {
  g_free(self->family);
  self->family = family && *family ? g_strdup(family) : NULL;
  g_autofree char *words = describe(self->family);
  g_autofree char *markup = g_markup_escape_text(words, -1);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
  gtk_widget_set_visible(self->reset, self->family != NULL);
  g_signal_emit_by_name(self, "changed");
}

static void on_response(PmTypefaceRow *self, int response, GtkFontChooser *chooser) {
  PangoFontFamily *family = gtk_font_chooser_get_font_family(chooser);
  if (response == GTK_RESPONSE_OK && family)
    pm_typeface_row_set(self, pango_font_family_get_name(family));
  gtk_window_destroy(GTK_WINDOW(chooser));
}

static void choose(PmTypefaceRow *self) {
  GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  GtkWidget *dialog = gtk_font_chooser_dialog_new(_("Typeface"), parent);
  g_object_set(dialog, "modal", TRUE, "destroy-with-parent", TRUE, "level",
               GTK_FONT_CHOOSER_LEVEL_FAMILY, "preview-text", "Sudoku 123456789",
               "show-preview-entry", FALSE, NULL);
  if (self->family) {
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, self->family);
    gtk_font_chooser_set_font_desc(GTK_FONT_CHOOSER(dialog), font);
  }
  pm_connect(dialog, "response", on_response, self);
  pm_dialog_present(GTK_WINDOW(dialog));
}

static void reset(PmTypefaceRow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  pm_typeface_row_set(self, NULL);
}

static void finalize(GObject *object) {
  g_free(PM_TYPEFACE_ROW(object)->family);
  G_OBJECT_CLASS(pm_typeface_row_parent_class)->finalize(object);
}

static void pm_typeface_row_class_init(PmTypefaceRowClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "changed", 0);
}

static GtkWidget *add_button(PmTypefaceRow *self, const char *icon, const char *name) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                   "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), button);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void pm_typeface_row_init(PmTypefaceRow *self) {
  self->reset = add_button(self, "edit-undo-symbolic", _("Use the Standard Typeface"));
  GtkWidget *button = add_button(self, "font-select-symbolic", _("Choose a Typeface"));
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), button);
  pm_connect(self->reset, "clicked", reset, self);
  pm_connect(button, "clicked", choose, self);
  pm_typeface_row_set(self, NULL);
}
