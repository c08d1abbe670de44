#include "ui/print/paper-group.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/settings.h"

struct _PmPaperGroup {
  AdwPreferencesGroup parent_instance;
  AdwComboRow *kind;
  GtkWidget *width_row, *height_row;
  GtkSpinButton *width, *height;
  GSettings *settings;
  const char *key;
  bool setting;
};

G_DEFINE_FINAL_TYPE(PmPaperGroup, pm_paper_group, ADW_TYPE_PREFERENCES_GROUP)

PmPaper pm_paper_group_get(PmPaperGroup *self) {
  return (PmPaper){adw_combo_row_get_selected(self->kind), gtk_spin_button_get_value(self->width),
                   gtk_spin_button_get_value(self->height)};
}

/* The hidden rows follow a named paper, so a size of one's own starts from that. */
void pm_paper_group_set(PmPaperGroup *self, PmPaper paper) {
  self->setting = true;
  paper = pm_paper_measure(paper);
  adw_combo_row_set_selected(self->kind, paper.kind);
  gtk_spin_button_set_value(self->width, paper.width);
  gtk_spin_button_set_value(self->height, paper.height);
  gtk_widget_set_visible(self->width_row, paper.kind == PM_PAPER_CUSTOM);
  gtk_widget_set_visible(self->height_row, paper.kind == PM_PAPER_CUSTOM);
  self->setting = false;
  g_signal_emit_by_name(self, "changed");
}

void pm_paper_group_recall(PmPaperGroup *self, bool book) {
  self->key = book ? "book-paper" : "paper";
  g_autofree char *kept = g_settings_get_string(self->settings, self->key);
  PmPaper paper = pm_paper_of_locale();
  if (book)
    paper.kind = paper.kind == PM_PAPER_LETTER ? PM_PAPER_6X9 : PM_PAPER_A5;
  pm_paper_from_text(kept, &paper);
  pm_paper_group_set(self, paper);
}

static void on_chosen(PmPaperGroup *self) {
  if (self->setting)
    return;
  const PmPaper paper = pm_paper_group_get(self);
  g_autofree char *text = pm_paper_to_text(paper);
  g_settings_set_string(self->settings, self->key, text);
  pm_paper_group_set(self, paper);
}

static GtkWidget *add_side(PmPaperGroup *self, const char *title, GtkSpinButton **button) {
  GtkWidget *spin =
      gtk_spin_button_new_with_range(PM_SHORTEST_PAPER_SIDE, PM_LONGEST_PAPER_SIDE, 1);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
  g_object_set(spin, "digits", 1, "valign", GTK_ALIGN_CENTER, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), spin);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), spin);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
  pm_connect(spin, "value-changed", on_chosen, self);
  *button = GTK_SPIN_BUTTON(spin);
  return row;
}

static void dispose(GObject *object) {
  g_clear_object(&PM_PAPER_GROUP(object)->settings);
  G_OBJECT_CLASS(pm_paper_group_parent_class)->dispose(object);
}

static void pm_paper_group_class_init(PmPaperGroupClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
}

static void pm_paper_group_init(PmPaperGroup *self) {
  /* In the order of PmPaperKind. */
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){
      _("A4"), C_("paper", "Letter"), _("A5"), _("6 × 9 in"), _("Other Size"), NULL});
  self->kind = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("P_aper"), "use-underline", TRUE,
                            "model", names, NULL);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(self->kind));
  self->width_row = add_side(self, _("Width in mm"), &self->width);
  self->height_row = add_side(self, _("Height in mm"), &self->height);
  self->settings = pm_settings_new("print");
  pm_connect(self->kind, "notify::selected", on_chosen, self);
  pm_paper_group_recall(self, false);
}
