/* The commands on the current row, which the preview shows. */
#include <glib/gi18n.h>

#include "engine/formats/stated-board.h"
#include "engine/library/collection-edit.h"
#include "ui/common/objects.h"
#include "ui/common/prompt.h"
#include "ui/common/shell.h"
#include "ui/library/add-to-collection.h"
#include "ui/library/books.h"
#include "ui/library/library-page-private.h"

static PmEntry *current_of(gpointer self) {
  return pm_entry_list_get_current(PM_LIBRARY_PAGE(self)->list);
}

static GPtrArray *list_current(gpointer self) {
  GPtrArray *entries = pm_entries_new();
  if (current_of(self))
    g_ptr_array_add(entries, pm_entry_ref(current_of(self)));
  return entries;
}

bool pm_library_page_is_at_entry(PmLibraryPage *self) {
  return gtk_widget_get_focus_child(GTK_WIDGET(self->list)) ||
         gtk_widget_get_focus_child(GTK_WIDGET(self->preview));
}

/* A puzzle without a title is named after its place in the collection. */
void pm_library_page_play(PmLibraryPage *self, const PmEntry *entry) {
  if (entry->kind == PM_ENTRY_GAME) {
    pm_session_resume(self->session, entry->id.text);
    return;
  }
  g_autoptr(PmRecord) record = pm_record_copy(entry->record);
  if (!record->title)
    /* Translators: the name of a collection, and a puzzle’s number in it */
    record->title =
        g_strdup_printf(_("%1$s, no. %2$u"), gtk_label_get_text(self->title), entry->place);
  pm_shell_play(self, record);
}

static void play(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_library_page_play(self, current_of(self));
}

/* The puzzle as it was set, under the rules that the library rates it by. */
static void edit_on(gpointer self, const char *page) {
  g_autoptr(PmRecord) record = pm_record_copy(current_of(self)->record);
  record->position = (PmPosition){0};
  record->rules_stated = true;
  pm_shell_edit(self, page, record);
}

static void edit(GSimpleAction *action, GVariant *unused, gpointer self) {
  edit_on(self, "create");
}

static void explore_layout(GSimpleAction *action, GVariant *unused, gpointer self) {
  edit_on(self, "layouts");
}

static void share(GSimpleAction *action, GVariant *unused, gpointer self) {
  gtk_widget_activate_action(self, "win.share", NULL);
}

static void print(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_print_from_library(self, &PM_LIBRARY_PAGE(self)->printing, list_current(self), NULL);
}

static void on_collection_named(GtkWidget *self, const char *name) {
  g_autoptr(GPtrArray) entries = list_current(self);
  pm_add_entries_to_collection(self, *name ? name : _("Favourites"), entries);
}

static void collect(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_prompt(self, &(PmPrompt){_("Add to a Collection"), _("_Add"), _("Favourites"),
                              .accepted = on_collection_named});
}

static void delete_current(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_library_page_delete(self, list_current(self));
}

static void restore(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_deleter_restore(PM_LIBRARY_PAGE(self)->deleter, list_current(self));
}

typedef struct {
  PmEntry *entry;
  PmId collection;
  char *title;
} Renaming;

static void free_renaming(gpointer data) {
  Renaming *renaming = data;
  pm_entry_unref(renaming->entry);
  g_free(renaming->title);
  g_free(renaming);
}

static bool write_title(const char *root, gpointer data, GError **error) {
  const Renaming *renaming = data;
  if (renaming->entry->kind == PM_ENTRY_PUZZLE)
    return pm_collections_retitle(root, renaming->collection.text, renaming->entry, renaming->title,
                                  error);
  PmSlot slot;
  g_autoptr(PmGame) game = pm_store_load(root, renaming->entry->id.text, &slot, error);
  if (game)
    pm_detail_set(&game->record->title, renaming->title, -1);
  return game && pm_store_save(root, &slot, game, error);
}

static void on_title_written(gpointer self, gpointer renaming, const GError *error) {
  if (error)
    pm_shell_say(self, _("Could not rename the puzzle. %s"), error->message);
}

static void on_title_given(GtkWidget *widget, const char *title) {
  static const PmLibraryChange change = {write_title, on_title_written, free_renaming};
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  PmEntry *entry = g_object_get_data(G_OBJECT(self), "renamed");
  const PmEntry *collection = pm_listing_get_collection(self->listing);
  if (g_strcmp0(entry->id.text, pm_session_get_id(self->session)) == 0) {
    pm_session_set_title(self->session, title);
  } else if (pm_autosave_holds(pm_session_get_autosave(self->session), entry->id.text)) {
    pm_shell_say(self, _("A game that is not saved cannot be renamed"));
  } else {
    /* An earlier order knows its puzzles by their old titles. */
    pm_undo_set(&self->undo, NULL, NULL, NULL);
    const Renaming renaming = {pm_entry_ref(entry), collection ? collection->id : (PmId){""},
                               g_strdup(title)};
    pm_library_change(self->library, self, &change, g_memdup2(&renaming, sizeof renaming));
  }
}

static void rename_current(GSimpleAction *action, GVariant *unused, gpointer self) {
  /* A filtered list may lose the row while the question is open. */
  g_object_set_data_full(self, "renamed", pm_entry_ref(current_of(self)),
                         (GDestroyNotify)pm_entry_unref);
  pm_prompt(self, &(PmPrompt){_("Rename the Puzzle"), _("_Rename"), current_of(self)->record->title,
                              .accepted = on_title_given});
}

void pm_library_page_update_entry_actions(PmLibraryPage *self) {
  static const char *const outside_bin[] = {"play",          "edit",           "share",
                                            "print-current", "rename-current", "collect-current"};
  const PmEntry *entry = current_of(self);
  const bool in_bin = pm_listing_get_kind(self->listing) == PM_SECTION_BIN;
  const PmPuzzle *puzzle = entry && !in_bin ? &entry->record->puzzle : NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(outside_bin); i++)
    pm_action_set_enabled(self->actions, outside_bin[i], puzzle != NULL);
  pm_action_set_enabled(self->actions, "layouts", puzzle && pm_puzzle_is_classic(puzzle));
  pm_action_set_enabled(self->actions, "delete-current", entry != NULL);
  pm_action_set_enabled(self->actions, "restore-current", entry && in_bin);
}

void pm_library_page_add_entry_actions(PmLibraryPage *self) {
  static const GActionEntry entries[] = {
      {"play", play},
      {"edit", edit},
      {"layouts", explore_layout},
      {"share", share},
      {"print-current", print},
      {"rename-current", rename_current},
      {"collect-current", collect},
      {"delete-current", delete_current},
      {"restore-current", restore},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
}
