#include "ui/library/add-to-collection.h"

#include <glib/gi18n.h>

#include "engine/library/collection-store.h"
#include "ui/common/labels.h"
#include "ui/common/shell.h"
#include "ui/library/library.h"
#include "ui/library/notices.h"

typedef struct {
  char *name;
  GPtrArray *entries;
  PmKept kept;
} Addition;

static void clear_addition(gpointer data) {
  Addition *addition = data;
  g_free(addition->name);
  g_ptr_array_unref(addition->entries);
}

static void release_addition(gpointer addition) {
  g_rc_box_release_full(addition, clear_addition);
}

static bool add(const char *root, gpointer data, GError **error) {
  Addition *addition = data;
  g_autoptr(GPtrArray) records = pm_entries_to_records(addition->entries);
  return pm_collections_add(root, addition->name, records, &addition->kept, error);
}

static void try_again(gpointer widget, gpointer data) {
  const Addition *addition = data;
  pm_add_entries_to_collection(widget, addition->name, addition->entries);
}

static void show(gpointer widget, gpointer data) {
  pm_library_reveal(pm_library_of(widget), ((const Addition *)data)->kept.id.text);
}

static char *describe_addition(const Addition *addition) {
  const guint added = addition->kept.added;
  if (!added)
    return g_strdup_printf(_("Already in “%s”"), addition->name);
  const guint left_out = addition->entries->len - added;
  GString *line = g_string_new(NULL);
  g_string_printf(line,
                  ngettext("Added %1$u puzzle to “%2$s”", "Added %1$u puzzles to “%2$s”", added),
                  added, addition->name);
  if (left_out)
    pm_label_take_part(line, g_strdup_printf(ngettext("%'u duplicate left out",
                                                      "%'u duplicates left out", left_out),
                                             left_out));
  return g_string_free(line, FALSE);
}

static void on_added(gpointer widget, gpointer data, const GError *error) {
  Addition *addition = data;
  g_autofree char *text =
      error ? g_strdup_printf(_("Could not add to “%1$s”. %2$s"), addition->name, error->message)
            : describe_addition(addition);
  pm_offer(widget,
           &(PmOffer){text, error ? _("_Try Again") : _("_Show"), error ? try_again : show,
                      g_rc_box_acquire(addition), release_addition, .stays = error != NULL});
}

void pm_add_entries_to_collection(gpointer widget, const char *collection_name,
                                  GPtrArray *entries) {
  static const PmLibraryChange change = {add, on_added, release_addition};
  PmShell *shell = pm_shell_of(widget);
  if (!shell || !entries->len)
    return;
  Addition *addition = g_rc_box_new(Addition);
  *addition = (Addition){g_strdup(collection_name), g_ptr_array_ref(entries)};
  pm_library_change(pm_library_of(shell), shell, &change, addition);
}

void pm_add_to_collection(gpointer widget, const char *collection_name, GPtrArray *records) {
  g_autoptr(GPtrArray) entries = pm_entries_new();
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add(entries, pm_entry_new_puzzle(pm_record_copy(records->pdata[i]), 0));
  pm_add_entries_to_collection(widget, collection_name, entries);
}
