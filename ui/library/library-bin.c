/* Deleting, undoing that, and emptying the bin. */
#include <glib/gi18n.h>

#include "engine/library/bin.h"
#include "ui/common/page.h"
#include "ui/common/shell.h"
#include "ui/library/library-page-private.h"
#include "ui/library/notices.h"
#include "ui/session/session.h"

typedef struct {
  GPtrArray *entries;
  char *parent;
  GPtrArray *binned;
} Deletion;

static void free_deletion(gpointer data) {
  Deletion *deletion = data;
  g_ptr_array_unref(deletion->entries);
  g_free(deletion->parent);
  g_ptr_array_unref(deletion->binned);
  g_free(deletion);
}

static void set_undo(PmLibraryPage *self, GPtrArray *binned) {
  g_clear_pointer(&self->undo, g_ptr_array_unref);
  self->undo = binned && binned->len ? g_ptr_array_ref(binned) : NULL;
  pm_page_changed(PM_PAGE(self));
}

static bool put(const char *root, gpointer data, GError **error) {
  const Deletion *deletion = data;
  return pm_bin_put(root, deletion->entries, deletion->parent, deletion->binned, error);
}

static char *describe_deletion(const GPtrArray *entries) {
  const PmEntry *first = entries->pdata[0];
  const guint count = entries->len;
  if (first->kind == PM_ENTRY_COLLECTION)
    return g_strdup_printf(_("Moved “%s” to the bin"), first->name);
  return g_strdup_printf(
      first->kind == PM_ENTRY_GAME
          ? ngettext("Moved %'u game to the bin", "Moved %'u games to the bin", count)
          : ngettext("Moved %'u puzzle to the bin", "Moved %'u puzzles to the bin", count),
      count);
}

static void undo(gpointer window, gpointer page) {
  pm_page_step(page, PM_UNDO);
}

static void on_put(gpointer widget, gpointer data, const GError *error) {
  const Deletion *deletion = data;
  if (!pm_shell_of(widget) || (!error && !deletion->binned->len))
    return;
  set_undo(widget, deletion->binned);
  g_autofree char *text = describe_deletion(deletion->entries);
  if (error)
    pm_shell_say(widget, _("Could not delete. %s"), error->message);
  else
    pm_offer(widget, &(PmOffer){text, _("_Undo"), undo, g_object_ref(widget), g_object_unref});
}

static void start_deletion(PmLibraryPage *self, GPtrArray *entries, const char *parent) {
  static const PmLibraryChange change = {put, on_put, free_deletion};
  Deletion *deletion = g_new(Deletion, 1);
  *deletion = (Deletion){entries, g_strdup(parent), pm_entries_new()};
  pm_library_change(self, &change, deletion);
}

/* A game goes to the bin only once its file is up to date: undoing must bring back every move, and
 * a later write would bring back the file. */
void pm_library_page_delete_doomed(PmLibraryPage *self) {
  if (!self->doomed)
    return;
  PmSession *session = pm_session_get_default();
  PmAutosave *autosave = pm_session_get_autosave(session);
  bool unsaved = false;
  bool open = false;
  for (guint i = 0; i < self->doomed->len; i++) {
    const char *id = ((const PmEntry *)self->doomed->pdata[i])->id.text;
    unsaved |= pm_autosave_holds(autosave, id);
    open |= g_strcmp0(id, pm_session_get_id(session)) == 0;
  }

  if (unsaved && pm_autosave_get_problem(autosave)) {
    g_clear_pointer(&self->doomed, g_ptr_array_unref);
    pm_shell_say(self, _("A game that is not saved cannot be moved to the bin"));
  } else if (unsaved) {
    pm_autosave_hurry(autosave);
  } else if (open) {
    pm_session_close(session);
    pm_library_page_delete_doomed(self);
  } else {
    start_deletion(self, g_steal_pointer(&self->doomed), NULL);
  }
}

void pm_library_page_delete(PmLibraryPage *self, GPtrArray *entries) {
  const PmEntryKind kind = ((const PmEntry *)entries->pdata[0])->kind;
  pm_library_page_set_selecting(self, false);
  if (kind != PM_ENTRY_GAME) {
    start_deletion(self, entries, kind == PM_ENTRY_PUZZLE ? self->place.id.text : NULL);
    return;
  }
  if (!self->doomed)
    self->doomed = pm_entries_new();
  g_ptr_array_extend_and_steal(self->doomed, entries);
  pm_library_page_delete_doomed(self);
}

static bool restore(const char *root, gpointer binned, GError **error) {
  return pm_bin_restore(root, binned, error);
}

static void on_restored(gpointer widget, gpointer binned, const GError *error) {
  if (error)
    pm_shell_say(widget, _("Could not restore. %s"), error->message);
  else
    pm_shell_say(widget, _("Restored"));
}

void pm_library_page_restore(PmLibraryPage *self, GPtrArray *binned) {
  static const PmLibraryChange change = {restore, on_restored, (GDestroyNotify)g_ptr_array_unref};
  set_undo(self, NULL);
  pm_library_page_set_selecting(self, false);
  pm_library_change(self, &change, binned);
}

static bool erase(const char *root, gpointer binned, GError **error) {
  return pm_bin_erase(root, binned, error);
}

static void on_erased(gpointer widget, gpointer binned, const GError *error) {
  if (error)
    pm_shell_say(widget, _("Could not delete. %s"), error->message);
}

static void on_erasing_confirmed(GObject *dialog, const char *response, PmLibraryPage *self) {
  static const PmLibraryChange change = {erase, on_erased, (GDestroyNotify)g_ptr_array_unref};
  set_undo(self, NULL);
  pm_library_page_set_selecting(self, false);
  pm_library_change(self, &change, g_object_steal_data(dialog, "binned"));
}

void pm_library_page_erase(PmLibraryPage *self, GPtrArray *binned) {
  g_autofree char *heading = g_strdup_printf(
      ngettext("Delete %'u Item for Good?", "Delete %'u Items for Good?", binned->len),
      binned->len);
  GtkWidget *window = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                             heading, _("This cannot be undone."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(window);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "erase", _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "erase", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  g_object_set_data_full(G_OBJECT(dialog), "binned", binned, (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect_object(dialog, "response::erase", G_CALLBACK(on_erasing_confirmed), self, 0);
  gtk_window_present(GTK_WINDOW(window));
}
