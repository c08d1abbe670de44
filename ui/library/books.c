#include "ui/library/books.h"

#include <glib/gi18n.h>

#include "engine/library/collection-edit.h"
#include "engine/library/collection-store.h"
#include "engine/store/json-text.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"
#include "ui/library/library.h"
#include "ui/print/print-dialog.h"

enum {
  MOST_VALUES_IN_SETTINGS = 1000
};

typedef struct {
  PmId id;
  char *name;
  char *settings;
  GPtrArray *entries;
  GPtrArray *records;
} Book;

static void free_book(gpointer data) {
  Book *book = data;
  g_free(book->name);
  g_free(book->settings);
  g_clear_pointer(&book->entries, g_ptr_array_unref);
  g_clear_pointer(&book->records, g_ptr_array_unref);
  g_free(book);
}

static Book *new_book(Book book) {
  return g_memdup2(&book, sizeof book);
}

static char *write_settings(const PmPrintSettings *settings) {
  g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, pm_print_settings_to_json(settings));
  return json_to_string(node, FALSE);
}

/* NULL if there are none, or they cannot be read. */
static PmPrintSettings *read_settings(const char *text) {
  g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;
  g_autoptr(JsonObject) object =
      bytes && pm_json_text_fits(bytes, MOST_VALUES_IN_SETTINGS, MOST_VALUES_IN_SETTINGS)
          ? pm_json_text_parse(bytes)
          : NULL;
  return object ? pm_print_settings_from_json(object) : NULL;
}

static bool save_settings(const char *root, gpointer data, GError **error) {
  const Book *book = data;
  return pm_collections_set_print_settings(root, book->id.text, book->settings, error);
}

static void on_settings_saved(gpointer window, gpointer book, const GError *error) {
  if (error)
    pm_shell_say(window, _("Could not keep the print settings. %s"), error->message);
}

static void on_settled(GtkWindow *dialog, const PmPrintSettings *settings, const PmId *id) {
  static const PmLibraryChange change = {save_settings, on_settings_saved, free_book};
  PmShell *shell = pm_shell_of(dialog);
  if (shell)
    pm_library_change(pm_library_of(shell), shell, &change,
                      new_book((Book){*id, .settings = write_settings(settings)}));
}

static bool create(const char *root, gpointer data, GError **error) {
  Book *book = data;
  PmKept kept;
  if (!pm_collections_create(root, book->name, book->records, &kept, error))
    return false;
  book->id = kept.id;
  return save_settings(root, book, error);
}

static void on_created(gpointer dialog, gpointer data, const GError *error) {
  const Book *book = data;
  PmShell *shell = pm_shell_of(dialog);
  if (error) {
    pm_shell_say(dialog, _("Could not keep the collection “%1$s”. %2$s"), book->name,
                 error->message);
  } else if (shell) {
    gtk_window_close(dialog);
    pm_library_reveal(pm_library_of(shell), book->id.text);
  }
}

static void on_keep(GtkWindow *dialog, GPtrArray *records, const PmPrintSettings *settings) {
  static const PmLibraryChange change = {create, on_created, free_book};
  const bool titled = settings->title && *settings->title;
  pm_library_change(pm_library_of(pm_shell_of(dialog)), dialog, &change,
                    new_book((Book){.name = g_strdup(titled ? settings->title : _("Booklet")),
                                    .settings = write_settings(settings),
                                    .records = g_ptr_array_ref(records)}));
}

void pm_let_keep_booklet(GtkWindow *dialog) {
  g_signal_connect(dialog, "keep", G_CALLBACK(on_keep), NULL);
}

static gpointer prepare(gpointer input, const PmLimit *limit, GError **error) {
  Book *book = input;
  g_autofree char *root = pm_store_default_root();
  if (*book->id.text)
    book->settings = pm_collections_dup_print_settings(root, book->id.text);
  book->records = pm_entries_to_records(book->entries);
  return NULL;
}

static void on_prepared(gpointer widget, gpointer input, gpointer unused, const GError *error) {
  const Book *book = input;
  g_autoptr(PmPrintSettings) settings = read_settings(book->settings);
  GtkWindow *dialog = pm_print_dialog_present_collection(widget, book->records, settings);
  pm_let_keep_booklet(dialog);
  if (!*book->id.text)
    return;
  PmId *id = g_memdup2(&book->id, sizeof *id);
  g_object_set_data_full(G_OBJECT(dialog), "collection", id, g_free);
  g_signal_connect(dialog, "settled", G_CALLBACK(on_settled), id);
}

void pm_print_from_library(gpointer widget, GCancellable **job, GPtrArray *entries,
                           const PmEntry *collection) {
  static const PmJobType type = {prepare, on_prepared, free_book};
  pm_job_start(job, &type, widget,
               new_book((Book){collection ? collection->id : (PmId){""}, .entries = entries}));
}
