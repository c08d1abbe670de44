#include "ui/share/share-dialog.h"

#include <glib/gi18n.h>

#include "engine/formats/destinations.h"
#include "ui/common/dialog.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"

#define PM_TYPE_SHARE_DIALOG (pm_share_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmShareDialog, pm_share_dialog, PM, SHARE_DIALOG, AdwWindow)

struct _PmShareDialog {
  AdwWindow parent_instance;
  GtkWidget *progress_group;
  GtkSwitch *with_progress;
  AdwPreferencesGroup *destinations;

  PmRecord *record;
  GPtrArray *rows; /* One for each destination. */
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE(PmShareDialog, pm_share_dialog, ADW_TYPE_WINDOW)

typedef struct {
  const PmDestination *destination;
  PmRecord *record;
  bool opens;
} Sharing;

static PmRecord *dup_shared(PmShareDialog *self) {
  PmRecord *record = pm_record_copy(self->record);
  if (!gtk_switch_get_active(self->with_progress))
    record->position = (PmPosition){0};
  return record;
}

static void free_sharing(gpointer sharing) {
  pm_record_free(((Sharing *)sharing)->record);
  g_free(sharing);
}

static gpointer write_text(gpointer input, const PmLimit *limit, GError **error) {
  const Sharing *sharing = input;
  return pm_destination_write(sharing->destination, sharing->record);
}

static void on_written(gpointer self, gpointer input, gpointer text, const GError *error) {
  const Sharing *sharing = input;
  const char *name = _(sharing->destination->name);
  GtkWindow *parent = gtk_window_get_transient_for(self);
  g_autofree char *losses =
      pm_losses_describe(pm_destination_losses(sharing->destination, sharing->record));
  if (sharing->opens) {
    gtk_show_uri(parent, text, GDK_CURRENT_TIME);
  } else {
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self), text);
    if (losses)
      /* Translators: a destination, such as SudokuPad, and sentences on what its form leaves out */
      pm_shell_say(parent, _("Copied for %1$s. %2$s"), name, losses);
    else
      pm_shell_say(parent, _("Copied for %s"), name);
  }
  gtk_window_close(self);
}

static void share(GtkWidget *widget, const char *action, GVariant *index) {
  static const PmJobType job = {write_text, on_written, free_sharing, g_free};
  PmShareDialog *self = PM_SHARE_DIALOG(widget);
  const Sharing sharing = {&pm_destinations(&(int){0})[g_variant_get_int32(index)],
                           dup_shared(self), g_str_equal(action, "share.open")};
  pm_job_start(&self->writing, &job, self, g_memdup2(&sharing, sizeof sharing));
}

static void show_destinations(PmShareDialog *self) {
  g_autoptr(PmRecord) record = dup_shared(self);
  int count = 0;
  const PmDestination *destinations = pm_destinations(&count);
  bool all = true;
  for (int i = 0; i < count; i++) {
    const bool takes = pm_destination_takes(&destinations[i], record);
    gtk_widget_set_visible(self->rows->pdata[i], takes);
    all &= takes;
  }
  adw_preferences_group_set_description(
      self->destinations, all ? NULL : _("Only those that can take this puzzle are listed."));
}

static GtkWidget *new_open_button(const PmDestination *destination, int index) {
  g_autofree char *label = g_strdup_printf(_("Open in %s"), _(destination->name));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "adw-external-link-symbolic", "tooltip-text",
                   label, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, "action-target",
                   g_variant_new_int32(index), "action-name", "share.open", NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return button;
}

static GtkWidget *new_row(const PmDestination *destination, int index) {
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(destination->name), "subtitle",
                                   _(destination->advice), "activatable", TRUE, "action-target",
                                   g_variant_new_int32(index), "action-name", "share.copy", NULL);
  adw_action_row_add_prefix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", "edit-copy-symbolic",
                                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                              NULL));
  if (destination->opens)
    adw_action_row_add_suffix(row, new_open_button(destination, index));
  return GTK_WIDGET(row);
}

static void pm_share_dialog_init(PmShareDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->rows = g_ptr_array_new();
  int count = 0;
  const PmDestination *destinations = pm_destinations(&count);
  for (int i = 0; i < count; i++) {
    g_ptr_array_add(self->rows, new_row(&destinations[i], i));
    adw_preferences_group_add(self->destinations, self->rows->pdata[i]);
  }
}

static void dispose(GObject *object) {
  PmShareDialog *self = PM_SHARE_DIALOG(object);
  pm_job_cancel(&self->writing);
  g_clear_pointer(&self->record, pm_record_free);
  g_clear_pointer(&self->rows, g_ptr_array_unref);
  G_OBJECT_CLASS(pm_share_dialog_parent_class)->dispose(object);
}

static void pm_share_dialog_class_init(PmShareDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "share/share-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, PmShareDialog, progress_group);
  gtk_widget_class_bind_template_child(widget_class, PmShareDialog, with_progress);
  gtk_widget_class_bind_template_child(widget_class, PmShareDialog, destinations);
  gtk_widget_class_bind_template_callback(widget_class, show_destinations);
  gtk_widget_class_install_action(widget_class, "share.copy", "i", share);
  gtk_widget_class_install_action(widget_class, "share.open", "i", share);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* Progress is left out at first, because it spoils the puzzle for whoever gets it. */
void pm_share_present(gpointer widget, const PmRecord *record) {
  PmShareDialog *self =
      g_object_new(PM_TYPE_SHARE_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
  self->record = pm_record_copy(record);
  gtk_widget_set_visible(self->progress_group,
                         !pm_position_equal(&record->position, &(PmPosition){0}));
  show_destinations(self);
  pm_dialog_present(GTK_WINDOW(self));
}
