/* Files, the clipboard and drops all become bytes, and are then read in one way. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/formats/reader.h"
#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"
#include "ui/window/window-private.h"

enum {
  CHUNK_BYTES = 1 << 16
};

typedef struct {
  GFile *file; /* NULL for text that is at hand already. */
  GBytes *bytes;
  PmGame *game; /* One of these two is the result. */
  PmReading *reading;
} Import;

static void free_import(gpointer data) {
  Import *import = data;
  g_clear_object(&import->file);
  g_clear_pointer(&import->bytes, g_bytes_unref);
  g_clear_pointer(&import->game, pm_game_free);
  g_clear_pointer(&import->reading, pm_reading_free);
  g_free(import);
}

/* Stops just past the limit, which the readers then refuse: the file may have no end. */
static GBytes *load(GFile *file, GCancellable *cancellable, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  if (!stream)
    return NULL;
  g_autoptr(GByteArray) contents = g_byte_array_new();
  guint8 chunk[CHUNK_BYTES];
  gssize count = 1;
  while (count > 0 && contents->len <= PM_MAX_READ_BYTES) {
    count = g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, cancellable, error);
    g_byte_array_append(contents, chunk, MAX(count, 0));
  }
  return count < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

static gpointer read_import(gpointer input, const PmLimit *limit, GError **error) {
  Import *import = input;
  if (import->file)
    import->bytes = load(import->file, limit->cancellable, error);
  if (import->bytes && pm_save_sniff(import->bytes))
    import->game = pm_save_read(import->bytes, error);
  else if (import->bytes)
    import->reading = pm_read_bytes(import->bytes, PM_VARIANT_NONE, limit->cancellable, error);
  return NULL;
}

static void report_failure(PmWindow *self, const Import *import, const GError *error) {
  g_autofree char *name = import->file ? pm_file_display_name(import->file) : NULL;
  if (name)
    pm_shell_say(self, _("Could not open “%1$s”. %2$s"), name, error->message);
  else
    pm_shell_say(self, _("Could not read the text. %s"), error->message);
  if (!pm_session_get_game(self->session))
    pm_window_resume(self);
}

static void on_read(gpointer owner, gpointer input, gpointer result, const GError *error) {
  PmWindow *self = owner;
  Import *import = input;
  if (error) {
    report_failure(self, import, error);
    return;
  }
  if (import->game) {
    pm_session_adopt(self->session, g_steal_pointer(&import->game));
    return;
  }
  const PmRecord *record = import->reading->records->pdata[0];
  if (!pm_page_take_record(pm_window_get_page(self), record))
    pm_shell_play(self, record);
  if (import->reading->remarks->len) {
    g_autofree char *remark = pm_item_describe(import->reading->remarks->pdata[0]);
    pm_shell_say(self, "%s", remark);
  }
}

static void start(PmWindow *self, const Import *import) {
  static const PmJobType job = {read_import, on_read, free_import};
  pm_job_start(&self->reading, &job, self, g_memdup2(import, sizeof *import));
}

static void take_text(PmWindow *self, const char *text) {
  start(self, &(Import){.bytes = g_bytes_new(text, text ? strlen(text) : 0)});
}

void pm_window_open(PmWindow *self, GFile *file) {
  /* A link holds its puzzle in its own text, and nothing is fetched. */
  g_autofree char *address = g_file_get_uri(file);
  if (g_str_has_prefix(address, "http"))
    take_text(self, address);
  else
    start(self, &(Import){.file = g_object_ref(file)});
}

static gboolean take_value(PmWindow *self, const GValue *value) {
  GFile *file = G_VALUE_HOLDS(value, G_TYPE_FILE) ? g_value_get_object(value) : NULL;
  if (file)
    pm_window_open(self, file);
  else if (G_VALUE_HOLDS_STRING(value))
    take_text(self, g_value_get_string(value));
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
  const bool holds_file = gdk_content_formats_contain_mime_type(
      gdk_clipboard_get_formats(clipboard), "x-special/gnome-copied-files");
  gdk_clipboard_read_value_async(clipboard, holds_file ? G_TYPE_FILE : G_TYPE_STRING,
                                 G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref(self));
}

void pm_window_accept_drops(PmWindow *self) {
  GType types[] = {G_TYPE_FILE, G_TYPE_STRING};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(take_value), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
