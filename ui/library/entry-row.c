#include "ui/library/entry-row.h"

#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/library/entry-words.h"
#include "ui/library/thumbnail.h"

struct _PmEntryRow {
  GtkBox parent_instance;
  GtkCheckButton *check;
  PmThumbnail *thumbnail;
  GtkWidget *folder;
  GtkLabel *place;
  GtkInscription *heading;
  GtkWidget *solved;
  GtkLabel *level;
  GtkInscription *details;
  char *spoken;
};

G_DEFINE_FINAL_TYPE(PmEntryRow, pm_entry_row, GTK_TYPE_BOX)

/* Takes the text. A label that is set again, even unchanged, would be read out again. */
static void speak(PmEntryRow *self, char *text) {
  if (g_strcmp0(text, self->spoken) != 0)
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  g_free(self->spoken);
  self->spoken = text;
}

void pm_entry_row_show(PmEntryRow *self, PmLibrary *library, const PmEntry *entry, bool selecting,
                       bool selected) {
  const PmEntry *game = pm_catalogue_game_of(pm_library_get_catalogue(library), entry);
  PmGrade grade;
  pm_grades_get(pm_library_get_grades(library), entry->key, &grade);
  g_autofree char *place =
      entry->place && entry->record->title ? g_strdup_printf("%u", entry->place) : NULL;
  g_autofree char *heading = pm_entry_heading(entry);
  g_autofree char *level = pm_entry_level(entry, &grade);
  g_autofree char *details = pm_entry_details(entry, game, &grade);
  gtk_label_set_text(self->place, place);
  gtk_widget_set_visible(GTK_WIDGET(self->place), place != NULL);
  gtk_inscription_set_text(self->heading, heading);
  gtk_label_set_text(self->level, level);
  gtk_inscription_set_text(self->details, details);
  gtk_widget_set_visible(self->solved, game && pm_entry_is_finished(game));

  gtk_widget_set_visible(GTK_WIDGET(self->check), selecting);
  gtk_check_button_set_active(self->check, selected);
  gtk_widget_set_visible(self->folder, !entry->record);
  gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), entry->record != NULL);
  if (entry->record)
    pm_thumbnail_set_entry(self->thumbnail, entry);

  GString *spoken = g_string_new(NULL);
  const char *parts[] = {heading, level, details, place, selected ? _("Selected") : NULL};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    if (parts[i])
      g_string_append_printf(spoken, "%s%s", i ? "; " : "", parts[i]);
  speak(self, g_string_free(spoken, FALSE));
}

static void finalize(GObject *object) {
  g_free(PM_ENTRY_ROW(object)->spoken);
  G_OBJECT_CLASS(pm_entry_row_parent_class)->finalize(object);
}

static void pm_entry_row_class_init(PmEntryRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_type_ensure(PM_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "library/entry-row.ui");
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, check);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, folder);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, heading);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, place);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, level);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, details);
  gtk_widget_class_bind_template_child(widget_class, PmEntryRow, solved);
}

static void pm_entry_row_init(PmEntryRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
