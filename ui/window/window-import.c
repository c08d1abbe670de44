/* Files, the clipboard and drops are all read in one way, one request after another. */
#include <glib/gi18n.h>

#include "engine/library/import.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/library/notices.h"
#include "ui/window/window-private.h"

enum {
  POLL_MS = 100,
  POLLS_BEFORE_SHOWING = 3
};

typedef struct {
  PmWindow *window;
  PmImport *import;
  PmProgress progress;
  GCancellable *cancellable; /* Set once it runs. */
  guint timer;
  int polls;
  AdwToast *toast;
  GtkProgressBar *bar;
} Request;

void pm_window_free_request(gpointer data) {
  Request *request = data;
  pm_import_free(request->import);
  g_clear_handle_id(&request->timer, g_source_remove);
  g_clear_object(&request->cancellable);
  g_clear_object(&request->toast);
  g_free(request);
}

static void cancel(PmWindow *self) {
  pm_job_cancel(&self->reading);
  g_queue_clear_full(&self->requests, pm_window_free_request);
  pm_library_refresh(self->library);
  pm_window_resume(self);
}

static void show_progress(Request *request) {
  request->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(request->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Opening…"), -1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  gtk_box_append(GTK_BOX(box), gtk_label_new(_("Opening…")));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(request->bar));
  gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
  request->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", box, "timeout", 0, "button-label",
                                _("_Cancel"), NULL);
  pm_connect(request->toast, "button-clicked", cancel, request->window);
  pm_shell_add_toast(request->window, g_object_ref(request->toast));
}

static gboolean poll_progress(gpointer data) {
  Request *request = data;
  /* Cancelled by the player, or because the window has gone. */
  if (g_cancellable_is_cancelled(request->cancellable))
    return G_SOURCE_CONTINUE;
  if (++request->polls == POLLS_BEFORE_SHOWING)
    show_progress(request);
  if (request->bar)
    gtk_progress_bar_set_fraction(request->bar, pm_progress_fraction(&request->progress));
  return G_SOURCE_CONTINUE;
}

static gpointer run(gpointer input, const PmLimit *limit, GError **error) {
  Request *request = input;
  g_autofree char *root = pm_store_default_root();
  pm_import_run(request->import, root, &request->progress, limit);
  return NULL;
}

/* The gravest thing that there is to say, or NULL. */
static char *summarize(const PmImport *import) {
  if (import->refused == 1)
    return g_strdup(import->refusal);
  if (import->refused)
    return g_strdup_printf(
        ngettext("Could not open %u file", "Could not open %u files", import->refused),
        import->refused);
  if (import->skipped && import->remarks->len > 1)
    return g_strdup_printf(ngettext("Skipped %'u puzzle that could not be read",
                                    "Skipped %'u puzzles that could not be read", import->skipped),
                           import->skipped);
  if (import->remarks->len)
    return g_strdup(import->remarks->pdata[0]);
  if (import->collected)
    return g_strdup_printf(ngettext("Opened %'u puzzle", "Opened %'u puzzles", import->collected),
                           import->collected);
  return NULL;
}

static void report(PmWindow *self, const PmImport *import) {
  g_autofree char *gravest = summarize(import);
  if (!gravest)
    return;
  const guint repeated = import->duplicates->len;
  g_autoptr(GString) summary = g_string_new(gravest);
  if (repeated)
    pm_label_take_part(
        summary, g_strdup_printf(ngettext("%'u duplicate", "%'u duplicates", repeated), repeated));
  g_autoptr(GPtrArray) details = g_ptr_array_new();
  g_ptr_array_extend(details, import->remarks, NULL, NULL);
  g_ptr_array_extend(details, import->duplicates, NULL, NULL);
  if (details->len > 1 || repeated)
    pm_report(self, summary->str, details);
  else
    pm_shell_say(self, "%s", summary->str);
}

static void start_next(PmWindow *self);

static void on_imported(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmWindow *self = owner;
  const Request *request = input;
  PmImport *import = request->import;
  if (request->toast)
    pm_toast_dismiss(request->toast);
  while (import->games->len)
    pm_session_adopt(self->session, g_ptr_array_steal_index(import->games, 0));
  if (import->puzzle && !pm_page_take_record(pm_window_get_page(self), import->puzzle))
    pm_shell_play(self, import->puzzle);

  if (import->collected) {
    pm_library_refresh(self->library);
    pm_library_reveal(self->library, import->collection.text);
  } else if (!import->puzzle) {
    pm_window_resume(self);
  }
  report(self, import);
  start_next(self);
}

static void start_next(PmWindow *self) {
  static const PmJobType job = {run, on_imported, pm_window_free_request};
  if (self->reading || g_queue_is_empty(&self->requests))
    return;
  Request *request = g_queue_pop_head(&self->requests);
  pm_job_start(&self->reading, &job, self, request);
  request->cancellable = g_object_ref(self->reading);
  request->timer = g_timeout_add(POLL_MS, poll_progress, request);
}

/* Takes the import. */
static void request_import(PmWindow *self, PmImport *import) {
  Request *request = g_new(Request, 1);
  *request = (Request){self, import};
  g_queue_push_tail(&self->requests, request);
  start_next(self);
}

void pm_window_open_files(PmWindow *self, GFile **files, int count) {
  PmImport *import = pm_import_new();
  for (int i = 0; i < count; i++)
    pm_import_add_file(import, files[i]);
  request_import(self, import);
}

void pm_window_open(PmWindow *self, GFile *file) {
  pm_window_open_files(self, &file, 1);
}

static gboolean take_value(PmWindow *self, const GValue *value) {
  PmImport *import = pm_import_new();
  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST))
    for (const GSList *each = g_value_get_boxed(value); each; each = each->next)
      pm_import_add_file(import, each->data);
  if (!import->sources->len) {
    const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
    pm_import_add_text(import, text ? text : "");
  }
  request_import(self, import);
  return TRUE;
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(PmWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  if (value)
    take_value(self, value);
  else
    pm_shell_say(self, _("The clipboard holds no text"));
}

void pm_window_paste(PmWindow *self) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  const bool holds_files =
      gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "text/uri-list");
  gdk_clipboard_read_value_async(clipboard, holds_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                 G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref(self));
}

void pm_window_accept_drops(PmWindow *self) {
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(take_value), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
