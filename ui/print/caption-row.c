#include "ui/print/caption-row.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"

/* In the order of PmCaption. */
static const char *const names[PM_N_CAPTION_PARTS] = {
    N_("Number"), N_("Title and Author"), N_("Level"), N_("Rating"), N_("Rules"), N_("Seed")};

struct _PmCaptionRow {
  AdwExpanderRow parent_instance;
  GtkCheckButton *checks[PM_N_CAPTION_PARTS];
  PmCaption caption;
};

G_DEFINE_FINAL_TYPE(PmCaptionRow, pm_caption_row, ADW_TYPE_EXPANDER_ROW)

PmCaption pm_caption_row_get(PmCaptionRow *self) {
  return self->caption;
}

void pm_caption_row_set(PmCaptionRow *self, PmCaption caption) {
  g_autoptr(GString) summary = g_string_new(NULL);
  self->caption = caption;
  for (int part = 0; part < PM_N_CAPTION_PARTS; part++) {
    const bool chosen = (caption & 1 << part) != 0;
    gtk_check_button_set_active(self->checks[part], chosen);
    if (chosen)
      g_string_append_printf(summary, "%s%s", summary->len ? " · " : "", _(names[part]));
  }
  adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(self), caption == PM_CAPTION_ALL ? _("Everything")
                                                        : caption                 ? summary->str
                                                                                  : _("Nothing"));
}

static void on_toggled(PmCaptionRow *self, GtkCheckButton *check) {
  int part = 0;
  while (self->checks[part] != check)
    part++;
  if (gtk_check_button_get_active(check) == ((self->caption & 1 << part) != 0))
    return;
  pm_caption_row_set(self, self->caption ^ 1 << part);
  g_signal_emit_by_name(self, "changed");
}

static void pm_caption_row_class_init(PmCaptionRowClass *klass) {
  pm_signal_new(klass, "changed", 0);
}

static void pm_caption_row_init(PmCaptionRow *self) {
  for (int part = 0; part < PM_N_CAPTION_PARTS; part++) {
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(names[part]), NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), check);
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self), row);
    self->checks[part] = GTK_CHECK_BUTTON(check);
    pm_connect(check, "toggled", on_toggled, self);
  }
}
