#include "ui/library/add-to-collection.h"

#include <glib/gi18n.h>

#include "engine/library/collection-store.h"
#include "ui/common/shell.h"
#include "ui/library/library.h"
#include "ui/library/notices.h"

typedef struct {
  char *name;
  GPtrArray *records;
  PmKept kept;
} Addition;

static void clear_addition(gpointer data) {
  Addition *addition = data;
  g_free(addition->name);
  g_ptr_array_unref(addition->records);
}

static void release_addition(gpointer addition) {
  g_rc_box_release_full(addition, clear_addition);
}

static bool add(const char *root, gpointer data, GError **error) {
  Addition *addition = data;
  return pm_collections_add(root, addition->name, addition->records, &addition->kept, error);
}

static void try_again(gpointer widget, gpointer data) {
  const Addition *addition = data;
  pm_add_to_collection(widget, addition->name, addition->records);
}

static PmLibrary *dup_library(PmShell *shell) {
  PmLibrary *library = NULL;
  g_object_get(shell, "library", &library, NULL);
  return library;
}

static void show(gpointer widget, gpointer data) {
  g_autoptr(PmLibrary) library = dup_library(widget);
  pm_library_reveal(library, ((const Addition *)data)->kept.id.text);
}

static void on_added(gpointer widget, gpointer data, const GError *error) {
  Addition *addition = data;
  const guint added = addition->kept.added;
  g_autofree char *text = NULL;
  if (error)
    text = g_strdup_printf(_("Could not add to “%1$s”. %2$s"), addition->name, error->message);
  else if (!added)
    text = g_strdup_printf(_("Already in “%s”"), addition->name);
  else
    text = g_strdup_printf(
        ngettext("Added %1$u puzzle to “%2$s”", "Added %1$u puzzles to “%2$s”", added), added,
        addition->name);
  pm_offer(widget,
           &(PmOffer){text, error ? _("_Try Again") : _("_Show"), error ? try_again : show,
                      g_rc_box_acquire(addition), release_addition, .stays = error != NULL});
}

void pm_add_to_collection(gpointer widget, const char *collection_name, GPtrArray *records) {
  static const PmLibraryChange change = {add, on_added, release_addition};
  PmShell *shell = pm_shell_of(widget);
  if (!shell || !records->len)
    return;
  Addition *addition = g_rc_box_new(Addition);
  *addition = (Addition){g_strdup(collection_name),
                         g_ptr_array_new_full(records->len, (GDestroyNotify)pm_record_free)};
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add(addition->records, pm_record_copy(records->pdata[i]));
  g_autoptr(PmLibrary) library = dup_library(shell);
  pm_library_change(library, shell, &change, addition);
}
