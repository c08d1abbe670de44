/* The visible page's puzzle as text for other programs, and the game as a file. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/formats/writer.h"
#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"
#include "ui/window/window-private.h"

static void add_item(GMenu *menu, const char *action, const PmWriter *writer) {
  g_autofree char *detailed = g_strconcat(action, "::", writer->id, NULL);
  g_menu_append(menu, pm_writer_name(writer), detailed);
}

void pm_window_offer_forms(PmWindow *self, const PmRecord *record) {
  int count = 0;
  const PmWriter *writers = pm_writers(&count);
  guint offered = 0;
  for (int i = 0; i < count; i++)
    if (!writers[i].for_site && (!record || pm_writer_holds_something(&writers[i], record)))
      offered |= 1U << i;
  if (offered == self->offered_forms)
    return;
  self->offered_forms = offered;
  g_menu_remove_all(self->copy_menu);
  g_menu_remove_all(self->export_menu);
  PM_FOR_EACH_BIT (i, offered) {
    add_item(self->copy_menu, "win.copy", &writers[i]);
    add_item(self->export_menu, "win.export", &writers[i]);
  }
}

void pm_window_copy_as(PmWindow *self, const char *form) {
  const PmWriter *writer = pm_writer_find(form);
  g_autoptr(PmRecord) record = pm_page_dup_record(pm_window_get_page(self));
  if (!writer || !record)
    return;
  g_autofree char *text = writer->write(record);
  g_autofree char *lines = g_strconcat(text, writer->multiline ? "\n" : "", NULL);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), lines);

  g_autofree char *losses = pm_losses_describe(writer->losses(record));
  if (losses)
    /* Translators: %s is one or more sentences on what the copied form leaves out */
    pm_shell_say(self, _("Copied. %s"), losses);
  else
    pm_shell_say(self, _("Copied"));
}

void pm_window_export_as(PmWindow *self, const char *form) {
  const PmWriter *writer = pm_writer_find(form);
  g_autoptr(PmRecord) record = pm_page_dup_record(pm_window_get_page(self));
  if (!writer || !record)
    return;
  g_autofree char *text = writer->write(record);
  g_autofree char *lines = g_strconcat(text, "\n", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new(lines, strlen(lines));
  g_autofree char *name = pm_suggest_file_name(record->title, writer->extension);
  g_autofree char *losses = pm_losses_describe(writer->losses(record));
  pm_save_bytes_as(self, _("Export the Position"), name, bytes, losses);
}

static gpointer pack(gpointer game, const PmLimit *limit, GError **error) {
  return pm_save_write(game);
}

static void on_packed(gpointer self, gpointer game, gpointer bytes, const GError *error) {
  g_autofree char *name =
      pm_suggest_file_name(((const PmGame *)game)->record->title, PM_SAVE_EXTENSION);
  pm_save_bytes_as(self, _("Save a Copy of the Game"), name, bytes, NULL);
}

void pm_window_save_copy(PmWindow *self) {
  static const PmJobType job = {pack, on_packed, (GDestroyNotify)pm_game_free,
                                (GDestroyNotify)g_bytes_unref};
  pm_job_start(&self->packing, &job, self, pm_game_copy(pm_session_get_game(self->session)));
}
