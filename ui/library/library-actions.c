/* The page's commands, as the actions "library.*", and their keys. */
#include <glib/gi18n.h>

#include "engine/library/collection-store.h"
#include "ui/common/objects.h"
#include "ui/common/prompt.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/library/add-to-collection.h"
#include "ui/library/books.h"
#include "ui/library/export-entries.h"
#include "ui/library/library-page-private.h"
#include "ui/print/print-dialog.h"

/* The states of the actions, in the order of PmShowFilter and PmSort. */
static const char *const show_ids[] = {"all",    "unplayed", "unfinished", "finished",
                                       "flawed", "repeats",  NULL};
static const char *const sort_ids[] = {"listed",     "title",    "rating", "effort",
                                       "candidates", "progress", NULL};

static void set_state(PmLibraryPage *self, const char *name, GVariant *state) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
  g_simple_action_set_state(G_SIMPLE_ACTION(action), state);
}

static char *dup_choice(PmLibraryPage *self, const char *name) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self->actions), name);
  return g_variant_dup_string(state, NULL);
}

static int get_choice(PmLibraryPage *self, const char *name, const char *const *ids) {
  g_autofree char *id = dup_choice(self, name);
  int index = 0;
  while (ids[index + 1] && !g_str_equal(ids[index], id))
    index++;
  return index;
}

void pm_library_page_read_query(PmLibraryPage *self) {
  g_autofree char *level_id = dup_choice(self, "level");
  g_autofree char *words = g_strdup(gtk_editable_get_text(self->search));
  g_autoptr(GVariant) reversed =
      g_action_group_get_action_state(G_ACTION_GROUP(self->actions), "reversed");
  PmLevel level = 0;
  const PmQuery query = {.words = words,
                         .levels = pm_level_from_id(level_id, &level, NULL) ? 1U << level : 0,
                         .show = get_choice(self, "show", show_ids),
                         .sort = get_choice(self, "sort", sort_ids),
                         .reversed = g_variant_get_boolean(reversed)};
  if (query.levels || query.show)
    gtk_widget_add_css_class(self->filter_button, "accent");
  else
    gtk_widget_remove_css_class(self->filter_button, "accent");
  pm_entry_list_scroll_to_top(self->list);
  pm_listing_set_query(self->listing, &query);
}

static void choose(GSimpleAction *action, GVariant *choice, gpointer self) {
  g_simple_action_set_state(action, choice);
  pm_library_page_read_query(self);
}

static void clear_filters(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  set_state(self, "level", g_variant_new_string("any"));
  set_state(self, "show", g_variant_new_string("all"));
  gtk_editable_set_text(self->search, "");
  pm_library_page_read_query(self);
}

void pm_library_page_clear_query(PmLibraryPage *self) {
  set_state(self, "sort", g_variant_new_string("listed"));
  set_state(self, "reversed", g_variant_new_boolean(FALSE));
  clear_filters(NULL, NULL, self);
}

void pm_library_page_set_selecting(PmLibraryPage *self, bool selecting) {
  set_state(self, "select", g_variant_new_boolean(selecting));
  gtk_action_bar_set_revealed(self->selection_bar, selecting);
  pm_entry_list_set_selecting(self->list, selecting);
}

static void change_mode(GSimpleAction *action, GVariant *selecting, gpointer self) {
  pm_library_page_set_selecting(self, g_variant_get_boolean(selecting));
}

static void leave_mode(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_library_page_set_selecting(self, false);
}

static void select_all(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  if (!pm_entry_list_is_selecting(self->list))
    pm_library_page_set_selecting(self, true);
  pm_entry_list_toggle_all(self->list);
}

/* The selection, or outside selection mode all that is listed. */
static GPtrArray *dup_chosen(PmLibraryPage *self) {
  return pm_entry_list_is_selecting(self->list)
             ? pm_entry_list_dup_selected(self->list)
             : g_ptr_array_ref(pm_entry_list_get_entries(self->list));
}

/* A collection's print settings are for the whole of it. */
static const PmEntry *collection_if_whole(PmLibraryPage *self, const GPtrArray *chosen) {
  const bool whole = chosen->len == pm_listing_get_all(self->listing)->len;
  return whole ? pm_listing_get_collection(self->listing) : NULL;
}

static void print(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  GPtrArray *entries = dup_chosen(self);
  pm_print_from_library(self, &self->printing, entries, collection_if_whole(self, entries));
}

static void new_booklet(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_let_keep_booklet(pm_print_dialog_present(self, NULL));
}

static void export_as(GSimpleAction *action, GVariant *form, gpointer data) {
  PmLibraryPage *self = data;
  GPtrArray *entries = dup_chosen(self);
  pm_export_entries(self, &self->exporting, entries, collection_if_whole(self, entries),
                    gtk_label_get_text(self->title), g_variant_get_string(form, NULL));
}

static void on_collection_named(GtkWidget *widget, const char *name) {
  g_autoptr(GPtrArray) entries = dup_chosen(PM_LIBRARY_PAGE(widget));
  pm_add_entries_to_collection(widget, *name ? name : _("Favourites"), entries);
  pm_library_page_set_selecting(PM_LIBRARY_PAGE(widget), false);
}

static void collect(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_prompt(self, &(PmPrompt){_("Add to a Collection"), _("_Add"), _("Favourites"),
                              .accepted = on_collection_named});
}

void pm_library_page_delete(PmLibraryPage *self, GPtrArray *entries) {
  if (pm_listing_get_kind(self->listing) == PM_SECTION_BIN)
    pm_deleter_erase(self->deleter, entries);
  else
    pm_deleter_delete(self->deleter, entries, pm_listing_get_collection(self->listing));
}

static void delete_entries(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  if (pm_entry_list_is_selecting(self->list))
    pm_library_page_delete(self, pm_entry_list_dup_selected(self->list));
  else if (pm_library_page_is_at_entry(self))
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "delete-current", NULL);
}

static void delete_collection(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  GPtrArray *entries = pm_entries_new();
  g_ptr_array_add(entries, pm_entry_ref(pm_listing_get_collection(self->listing)));
  pm_deleter_delete(self->deleter, entries, NULL);
}

static void restore(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_deleter_restore(PM_LIBRARY_PAGE(self)->deleter, dup_chosen(self));
}

static void empty_bin(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  pm_deleter_erase(self->deleter, g_ptr_array_ref(pm_listing_get_all(self->listing)));
}

static bool write_name(const char *root, gpointer data, GError **error) {
  const PmEntry *renamed = data;
  return pm_collections_rename(root, renamed->id.text, renamed->name, error);
}

static void on_renamed(gpointer widget, gpointer renamed, const GError *error) {
  if (error)
    pm_shell_say(widget, _("Could not rename the collection. %s"), error->message);
}

static void on_name_given(GtkWidget *widget, const char *name) {
  static const PmLibraryChange change = {write_name, on_renamed, (GDestroyNotify)pm_entry_unref};
  PmLibraryPage *self = PM_LIBRARY_PAGE(widget);
  const PmEntry *collection = pm_listing_get_collection(self->listing);
  if (!collection || !*name)
    return;
  PmEntry *renamed = pm_entry_new(PM_ENTRY_COLLECTION);
  renamed->id = collection->id;
  renamed->name = g_strdup(name);
  pm_library_change(self->library, self, &change, renamed);
}

static void rename_collection(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  pm_prompt(self,
            &(PmPrompt){_("Rename the Collection"), _("_Rename"),
                        pm_listing_get_collection(self->listing)->name, .accepted = on_name_given});
}

static void rename_at_focus(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  g_action_group_activate_action(
      G_ACTION_GROUP(self->actions),
      pm_library_page_is_at_entry(self) ? "rename-current" : "rename-collection", NULL);
}

static void search(GSimpleAction *action, GVariant *unused, gpointer self) {
  gtk_widget_grab_focus(GTK_WIDGET(PM_LIBRARY_PAGE(self)->search));
}

static void go_back(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmLibraryPage *self = data;
  if (adw_leaflet_get_folded(self->panes) &&
      adw_leaflet_navigate(self->panes, ADW_NAVIGATION_DIRECTION_BACK)) {
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
    return;
  }
  adw_leaflet_navigate(self->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
  gtk_widget_grab_focus(GTK_WIDGET(self->sidebar));
}

void pm_library_page_update_actions(PmLibraryPage *self) {
  const bool in_bin = pm_listing_get_kind(self->listing) == PM_SECTION_BIN;
  const bool in_collection = pm_listing_get_collection(self->listing) != NULL;
  const bool selecting = pm_entry_list_is_selecting(self->list);
  const GPtrArray *all = pm_listing_get_all(self->listing);
  const guint listed = pm_entry_list_get_entries(self->list)->len;
  const guint selected = pm_entry_list_count_selected(self->list);
  const bool chosen = selecting ? selected : listed;
  pm_action_set_enabled(self->actions, "select", listed || selecting);
  pm_action_set_enabled(self->actions, "select-all", listed > 0);
  pm_action_set_enabled(self->actions, "done", selecting);
  pm_action_set_enabled(self->actions, "print", chosen && !in_bin);
  pm_action_set_enabled(self->actions, "export", chosen && !in_bin);
  pm_action_set_enabled(self->actions, "collect", chosen && !in_bin);
  pm_action_set_enabled(self->actions, "delete", chosen);
  pm_action_set_enabled(self->actions, "restore", chosen && in_bin);
  pm_action_set_enabled(self->actions, "empty-bin", in_bin && all && all->len);
  pm_action_set_enabled(self->actions, "rename-collection", in_collection);
  pm_action_set_enabled(self->actions, "delete-collection", in_collection);

  g_autofree char *count =
      g_strdup_printf(ngettext("%'u selected", "%'u selected", selected), selected);
  gtk_label_set_text(self->selection_count, count);
  gtk_widget_set_visible(self->entry_commands, !in_bin);
  gtk_widget_set_visible(self->bin_commands, in_bin);
  pm_library_page_update_entry_actions(self);
  pm_library_page_update_order_actions(self);
}

static void fill_level_menu(PmLibraryPage *self) {
  g_menu_append(self->level_menu, _("Any _Level"), "library.level::any");
  for (PmLevel level = 0; level < PM_N_LEVELS; level++) {
    g_autofree char *action = g_strconcat("library.level::", pm_level_id(level), NULL);
    g_menu_append(self->level_menu, pm_level_name(level), action);
  }
}

static gboolean on_select_all_key(GtkWidget *page, GVariant *unused, gpointer data) {
  return !pm_shell_is_typing(page) && gtk_widget_activate_action(page, "library.select-all", NULL);
}

/* GTK's lists would take this key for themselves, although they have nothing to select. */
static void capture_select_all(PmLibraryPage *self) {
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_a, GDK_CONTROL_MASK),
                       gtk_callback_action_new(on_select_all_key, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void pm_library_page_add_actions(PmLibraryPage *self) {
  static const GActionEntry entries[] = {
      {"level", NULL, "s", "'any'", choose},
      {"show", NULL, "s", "'all'", choose},
      {"sort", NULL, "s", "'listed'", choose},
      {"reversed", NULL, NULL, "false", choose},
      {"clear-filters", clear_filters},
      {"select", NULL, NULL, "false", change_mode},
      {"select-all", select_all},
      {"done", leave_mode},
      {"print", print},
      {"new-booklet", new_booklet},
      {"export", export_as, "s"},
      {"collect", collect},
      {"delete", delete_entries},
      {"delete-collection", delete_collection},
      {"restore", restore},
      {"empty-bin", empty_bin},
      {"rename", rename_at_focus},
      {"rename-collection", rename_collection},
      {"search", search},
      {"back", go_back},
  };
  static const PmShortcut shortcuts[] = {
      {"<Control>f", "library.search"},       {"Escape", "library.done"},
      {"Delete|KP_Delete", "library.delete"}, {"F2", "library.rename"},
      {"<Alt>Left", "library.back"},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  pm_library_page_add_entry_actions(self);
  pm_library_page_add_order_actions(self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "library", G_ACTION_GROUP(self->actions));
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
  capture_select_all(self);
  fill_level_menu(self);
  pm_fill_export_menu(self->export_menu);
  g_menu_append_section(self->export_submenu, NULL, G_MENU_MODEL(self->export_menu));
}
