#include "ui/library/deleter.h"

#include <glib/gi18n.h>

#include "engine/library/bin.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"

struct _PmDeleter {
  GObject parent_instance;
  PmPage *page;
  PmLibrary *library;
  PmSession *session;
  GPtrArray *waiting; /* Games to delete as soon as they are saved. */
  PmUndo *undo;
};

G_DEFINE_FINAL_TYPE(PmDeleter, pm_deleter, G_TYPE_OBJECT)

typedef struct {
  PmDeleter *deleter; /* The change holds the page, and so this. */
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

static bool restore(const char *root, gpointer binned, GError **error) {
  return pm_bin_restore(root, binned, error);
}

static void on_restored(gpointer widget, gpointer binned, const GError *error) {
  if (error)
    pm_shell_say(widget, _("Could not restore. %s"), error->message);
  else
    pm_shell_say(widget, _("Restored"));
}

static const PmLibraryChange restoring = {restore, on_restored, (GDestroyNotify)g_ptr_array_unref};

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

static void on_put(gpointer widget, gpointer data, const GError *error) {
  const Deletion *deletion = data;
  if (!pm_shell_of(widget) || (!error && !deletion->binned->len))
    return;
  g_autofree char *text = error ? NULL : describe_deletion(deletion->entries);
  if (deletion->binned->len)
    pm_undo_set(deletion->deleter->undo, &restoring, g_ptr_array_ref(deletion->binned), text);
  if (error)
    pm_shell_say(widget, _("Could not delete. %s"), error->message);
}

static void start_deletion(PmDeleter *self, GPtrArray *entries, const char *parent) {
  static const PmLibraryChange change = {put, on_put, free_deletion};
  Deletion *deletion = g_new(Deletion, 1);
  *deletion = (Deletion){self, entries, g_strdup(parent), pm_entries_new()};
  pm_library_change(self->library, self->page, &change, deletion);
}

/* A game goes to the bin only once its file is up to date: undoing must bring back every move, and
 * a later write would bring back the file. */
static void delete_waiting(PmDeleter *self) {
  if (!self->waiting)
    return;
  PmSession *session = self->session;
  PmAutosave *autosave = pm_session_get_autosave(session);
  bool unsaved = false;
  bool open = false;
  for (guint i = 0; i < self->waiting->len; i++) {
    const char *id = ((const PmEntry *)self->waiting->pdata[i])->id.text;
    unsaved |= pm_autosave_holds(autosave, id);
    open |= g_strcmp0(id, pm_session_get_id(session)) == 0;
  }

  if (unsaved && pm_autosave_get_problem(autosave)) {
    g_clear_pointer(&self->waiting, g_ptr_array_unref);
    pm_shell_say(self->page, _("A game that is not saved cannot be moved to the bin"));
  } else if (unsaved) {
    pm_autosave_hurry(autosave);
  } else if (open) {
    pm_session_close(session);
    delete_waiting(self);
  } else {
    start_deletion(self, g_steal_pointer(&self->waiting), NULL);
  }
}

void pm_deleter_delete(PmDeleter *self, GPtrArray *entries, const PmEntry *collection) {
  const PmEntryKind kind = ((const PmEntry *)entries->pdata[0])->kind;
  g_signal_emit_by_name(self, "began");
  if (kind != PM_ENTRY_GAME) {
    start_deletion(self, entries,
                   collection && kind == PM_ENTRY_PUZZLE ? collection->id.text : NULL);
    return;
  }
  if (!self->waiting)
    self->waiting = pm_entries_new();
  g_ptr_array_extend_and_steal(self->waiting, entries);
  delete_waiting(self);
}

void pm_deleter_restore(PmDeleter *self, GPtrArray *binned) {
  pm_undo_set(self->undo, NULL, NULL, NULL);
  g_signal_emit_by_name(self, "began");
  pm_library_change(self->library, self->page, &restoring, binned);
}

static bool erase(const char *root, gpointer binned, GError **error) {
  return pm_bin_erase(root, binned, error);
}

static void on_erased(gpointer widget, gpointer binned, const GError *error) {
  if (error)
    pm_shell_say(widget, _("Could not delete. %s"), error->message);
}

static void on_erasing_confirmed(GObject *dialog, const char *response, PmDeleter *self) {
  static const PmLibraryChange change = {erase, on_erased, (GDestroyNotify)g_ptr_array_unref};
  pm_undo_set(self->undo, NULL, NULL, NULL);
  g_signal_emit_by_name(self, "began");
  pm_library_change(self->library, self->page, &change, g_object_steal_data(dialog, "binned"));
}

void pm_deleter_erase(PmDeleter *self, GPtrArray *binned) {
  g_autofree char *heading = g_strdup_printf(
      ngettext("Delete %'u Item for Good?", "Delete %'u Items for Good?", binned->len),
      binned->len);
  GtkWidget *window =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->page))), heading,
                             _("This cannot be undone."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(window);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "erase", _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "erase", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  g_object_set_data_full(G_OBJECT(dialog), "binned", binned, (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect_object(dialog, "response::erase", G_CALLBACK(on_erasing_confirmed), self, 0);
  gtk_window_present(GTK_WINDOW(window));
}

PmDeleter *pm_deleter_new(PmUndo *undo, PmLibrary *library, PmSession *session) {
  PmDeleter *self = g_object_new(PM_TYPE_DELETER, NULL);
  self->page = undo->page;
  self->undo = undo;
  self->library = library;
  self->session = session;
  pm_connect(pm_session_get_autosave(session), "changed", delete_waiting, self);
  return self;
}

static void finalize(GObject *object) {
  PmDeleter *self = PM_DELETER(object);
  g_clear_pointer(&self->waiting, g_ptr_array_unref);
  G_OBJECT_CLASS(pm_deleter_parent_class)->finalize(object);
}

static void pm_deleter_class_init(PmDeleterClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_signal_new(klass, "began", 0);
}

static void pm_deleter_init(PmDeleter *self) {
}
