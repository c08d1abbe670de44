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
} Keeping;

static void clear_keeping(gpointer data) {
  Keeping *keeping = data;
  g_free(keeping->name);
  g_ptr_array_unref(keeping->records);
}

static void release_keeping(gpointer keeping) {
  g_rc_box_release_full(keeping, clear_keeping);
}

static bool add(const char *root, gpointer data, GError **error) {
  Keeping *keeping = data;
  return pm_collections_add(root, keeping->name, keeping->records, &keeping->kept, error);
}

static void try_again(gpointer widget, gpointer data) {
  const Keeping *keeping = data;
  pm_add_to_collection(widget, keeping->name, keeping->records);
}

static void show(gpointer widget, gpointer data) {
  pm_library_reveal(pm_library_get_default(), ((const Keeping *)data)->kept.id.text);
}

static void on_added(gpointer widget, gpointer data, const GError *error) {
  Keeping *keeping = data;
  const guint added = keeping->kept.added;
  g_autofree char *text = NULL;
  if (error)
    text = g_strdup_printf(_("Could not add to “%1$s”. %2$s"), keeping->name, error->message);
  else if (!added)
    text = g_strdup_printf(_("Already in “%s”"), keeping->name);
  else
    text = g_strdup_printf(
        ngettext("Added %1$u puzzle to “%2$s”", "Added %1$u puzzles to “%2$s”", added), added,
        keeping->name);
  pm_offer(widget, &(PmOffer){text, error ? _("_Try Again") : _("_Show"), error ? try_again : show,
                              g_rc_box_acquire(keeping), release_keeping, .stays = error != NULL});
}

void pm_add_to_collection(gpointer widget, const char *collection_name, GPtrArray *records) {
  static const PmLibraryChange change = {add, on_added, release_keeping};
  PmShell *shell = pm_shell_of(widget);
  if (!shell || !records->len)
    return;
  Keeping *keeping = g_rc_box_new(Keeping);
  *keeping = (Keeping){g_strdup(collection_name),
                       g_ptr_array_new_full(records->len, (GDestroyNotify)pm_record_free)};
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add(keeping->records, pm_record_copy(records->pdata[i]));
  pm_library_change(shell, &change, keeping);
}
