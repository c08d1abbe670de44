/* The window's commands, as the actions "win.*", and their keys. */
#include <glib/gi18n.h>

#include "ui/common/files.h"
#include "ui/common/objects.h"
#include "ui/common/shortcuts.h"
#include "ui/help/help-window.h"
#include "ui/share/share-dialog.h"
#include "ui/window/preferences.h"
#include "ui/window/window-private.h"

static void open_chosen(GtkWidget *window, GFile *file, gpointer unused) {
  pm_window_open(PM_WINDOW(window), file);
}

static void open_file(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_choose_file(self, _("Open a Puzzle or a Saved Game"), NULL, open_chosen, NULL, NULL);
}

static void paste(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_window_paste(self);
}

static bool copy_selected_text(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget) && gtk_label_get_selection_bounds(GTK_LABEL(widget), NULL, NULL)) {
    g_signal_emit_by_name(widget, "copy-clipboard");
    return true;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child) && copy_selected_text(child))
      return true;
  return false;
}

/* Labels leave the focus with the board, so they never see this key themselves. */
static void copy_selection(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (!copy_selected_text(self))
    gtk_widget_activate_action(self, "win.copy", "s", "table");
}

static void copy_as(GSimpleAction *action, GVariant *form, gpointer self) {
  pm_window_copy_as(self, g_variant_get_string(form, NULL));
}

static void export_as(GSimpleAction *action, GVariant *form, gpointer self) {
  pm_window_export_as(self, g_variant_get_string(form, NULL));
}

static void share(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(PmRecord) record = pm_page_dup_record(pm_window_get_page(self));
  if (record)
    pm_share_present(self, record);
}

static void save_copy(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_window_save_copy(self);
}

static void undo(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_page_step(pm_window_get_page(self), PM_UNDO);
}

static void redo(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_page_step(pm_window_get_page(self), PM_REDO);
}

static void turn_to_page(GSimpleAction *action, GVariant *name, gpointer self) {
  adw_view_stack_set_visible_child_name(PM_WINDOW(self)->pages, g_variant_get_string(name, NULL));
}

static PmLearnPage *turn_to_learn_page(PmWindow *self) {
  adw_view_stack_set_visible_child_name(self->pages, "learn");
  return PM_LEARN_PAGE(pm_window_get_page(self));
}

static void explain_technique(GSimpleAction *action, GVariant *id, gpointer self) {
  PmTechnique technique;
  if (pm_technique_from_id(g_variant_get_string(id, NULL), &technique, NULL))
    pm_learn_page_explain(turn_to_learn_page(self), technique);
}

static void drill_technique(GSimpleAction *action, GVariant *id, gpointer self) {
  PmTechnique technique;
  if (pm_technique_from_id(g_variant_get_string(id, NULL), &technique, NULL))
    pm_learn_page_drill(turn_to_learn_page(self), technique);
}

static void go_on_learning(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_learn_page_go_on(turn_to_learn_page(self));
}

static void show_preferences(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_preferences_present(self);
}

static void show_help(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_help_present(self);
}

/* Made on demand, and not as GTK's own help overlay: GTK 4.8 fails when a screen reader is handed a
 * window that has never been shown. */
static void show_shortcuts(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(PM_RESOURCES "window/help-overlay.ui");
  GObject *window = gtk_builder_get_object(builder, "help_overlay");
  g_object_set(window, "transient-for", self, "destroy-with-parent", TRUE, NULL);
  gtk_window_present(GTK_WINDOW(window));
}

void pm_window_update_actions(PmWindow *self) {
  PmPage *page = pm_window_get_page(self);
  if (!page)
    return;
  g_autoptr(PmRecord) record = pm_page_dup_record(page);
  pm_window_offer_forms(self, record);
  pm_action_set_enabled(self, "share", record != NULL);
  pm_action_set_enabled(self, "copy", record != NULL);
  pm_action_set_enabled(self, "export", record != NULL);
  pm_action_set_enabled(self, "copy-image", record != NULL);
  pm_action_set_enabled(self, "export-image", record != NULL);
  pm_action_set_enabled(self, "save-copy", pm_session_get_game(self->session) != NULL);
  pm_action_set_enabled(self, "undo", pm_page_can_step(page, PM_UNDO));
  pm_action_set_enabled(self, "redo", pm_page_can_step(page, PM_REDO));
  /* They keep their room, or turning a page could move the tabs to the bottom and back. */
  const gboolean has_history = PM_PAGE_GET_IFACE(page)->step != NULL;
  gtk_widget_set_child_visible(self->history_buttons, has_history);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->history_buttons), GTK_ACCESSIBLE_STATE_HIDDEN,
                              !has_history, -1);
}

void pm_window_add_actions(PmWindow *self) {
  static const GActionEntry entries[] = {
      {"open", open_file},
      {"paste", paste},
      {"copy", copy_as, "s"},
      {"copy-selection", copy_selection},
      {"export", export_as, "s"},
      {"share", share},
      {"save-copy", save_copy},
      {"undo", undo},
      {"redo", redo},
      {"page", turn_to_page, "s"},
      {"learn", explain_technique, "s"},
      {"drill", drill_technique, "s"},
      {"course", go_on_learning},
      {"help", show_help},
      {"shortcuts", show_shortcuts},
      {"preferences", show_preferences},
  };
  /* Application accelerators would be seen before a text field could use these keys itself. */
  static const PmShortcut shortcuts[] = {
      {"<Control>z", "win.undo"},           {"<Control><Shift>z|<Control>y", "win.redo"},
      {"<Control>c", "win.copy-selection"}, {"<Control>v", "win.paste"},
      {"question", "win.shortcuts"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
}
