#include "ui/play/notebook.h"

#include <glib/gi18n.h>

#include "engine/logic/text.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/prompt.h"
#include "ui/common/shell.h"
#include "ui/session/session.h"

struct _PmNotebook {
  AdwBin parent_instance;
  GtkListBox *list;
  PmBoardView *board;
  PmSession *session;
  char *listed; /* The text of the rows, which are made again only when it changes. */

  PmBookmark removed; /* For the toast's Undo. */
  AdwToast *removal_toast;
};

G_DEFINE_FINAL_TYPE(PmNotebook, pm_notebook, ADW_TYPE_BIN)

static const PmGame *game_of(PmNotebook *self) {
  return pm_session_get_game(self->session);
}

static const char *note_at(PmNotebook *self, int index) {
  return pm_game_state(game_of(self))->annotations->notes[index];
}

static const PmBookmark *bookmark_at(PmNotebook *self, guint index) {
  return &g_array_index(game_of(self)->bookmarks, PmBookmark, index);
}

static PmCellSet cells_to_note(PmNotebook *self) {
  return pm_cells_or(pm_board_view_get_selection(self->board),
                     pm_cells_of(pm_board_view_get_cursor(self->board)));
}

static char *name_note(PmCellSet cells) {
  g_autofree char *names = pm_notate_cells(cells);
  return g_strdup_printf(_("Note on %s"), names);
}

/* The answer is meant for this game, and must not reach one that takes its place. */
static void ask(PmNotebook *self, const PmPrompt *prompt) {
  pm_connect(self->session, "opened", gtk_window_close, pm_prompt(self, prompt));
}

static void write_cell_note(GtkWidget *widget, const char *text) {
  PmNotebook *self = PM_NOTEBOOK(widget);
  pm_session_play(self->session, &(PmMove){PM_MOVE_NOTE, cells_to_note(self), .text = text});
}

void pm_notebook_edit_cell_note(PmNotebook *self) {
  g_autofree char *heading = name_note(cells_to_note(self));
  ask(self, &(PmPrompt){heading, _("_Save"), note_at(self, pm_board_view_get_cursor(self->board)),
                        true, write_cell_note});
}

static void write_game_note(GtkWidget *widget, const char *text) {
  pm_session_play(PM_NOTEBOOK(widget)->session, &(PmMove){PM_MOVE_NOTE, .text = text});
}

void pm_notebook_edit_game_note(PmNotebook *self) {
  ask(self, &(PmPrompt){_("Note on the Game"), _("_Save"), note_at(self, PM_GAME_NOTE), true,
                        write_game_note});
}

static char *suggest_name(PmNotebook *self) {
  return g_strdup_printf(_("After move %u"), game_of(self)->current);
}

static void add_bookmark(GtkWidget *widget, const char *name) {
  PmNotebook *self = PM_NOTEBOOK(widget);
  g_autofree char *suggested = suggest_name(self);
  pm_session_add_bookmark(self->session, *name ? name : suggested, pm_game_state(game_of(self)));
}

void pm_notebook_add_bookmark(PmNotebook *self) {
  g_autofree char *suggested = suggest_name(self);
  ask(self, &(PmPrompt){_("Bookmark This Position"), _("_Add"), suggested, false, add_bookmark});
}

static void return_to_bookmark(GtkWidget *widget, const char *name, GVariant *index) {
  PmNotebook *self = PM_NOTEBOOK(widget);
  if (!pm_session_is_paused(self->session))
    pm_session_restore(self->session, &bookmark_at(self, g_variant_get_uint32(index))->state);
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void forget_removed(PmNotebook *self) {
  if (self->removal_toast)
    pm_toast_dismiss(self->removal_toast);
  g_clear_weak_pointer(&self->removal_toast);
  g_clear_pointer(&self->removed.name, g_free);
  pm_state_clear(&self->removed.state);
}

static void put_back_removed(PmNotebook *self) {
  if (self->removed.name)
    pm_session_add_bookmark(self->session, self->removed.name, &self->removed.state);
}

static void remove_bookmark(GtkWidget *widget, const char *name, GVariant *target) {
  PmNotebook *self = PM_NOTEBOOK(widget);
  const guint index = g_variant_get_uint32(target);
  forget_removed(self);
  self->removed = (PmBookmark){g_strdup(bookmark_at(self, index)->name),
                               pm_state_copy(&bookmark_at(self, index)->state)};
  gtk_widget_grab_focus(GTK_WIDGET(self->board));
  pm_session_remove_bookmark(self->session, index);

  AdwToast *toast = pm_toast_new(_("Bookmark removed"));
  adw_toast_set_button_label(toast, _("_Undo"));
  pm_connect(toast, "button-clicked", put_back_removed, self);
  g_set_weak_pointer(&self->removal_toast, toast);
  pm_shell_add_toast(self, toast);
}

static AdwActionRow *add_row(PmNotebook *self, const char *icon, const char *title,
                             const char *text, const char *action) {
  /* With a limit on its lines, GTK 4.8 would measure a title of two letters wrongly, and warn. */
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                   "subtitle-lines", 8, NULL);
  g_object_set(row, "title", title, "subtitle", text ? text : "", NULL);
  adw_action_row_add_prefix(row, gtk_image_new_from_icon_name(icon));
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(row), action);
  gtk_list_box_append(self->list, GTK_WIDGET(row));
  return row;
}

static void add_bookmark_row(PmNotebook *self, guint index) {
  g_autofree char *action = g_strdup_printf("notebook.return(uint32 %u)", index);
  AdwActionRow *row =
      add_row(self, "user-bookmarks-symbolic", bookmark_at(self, index)->name, NULL, action);
  gtk_widget_set_tooltip_text(GTK_WIDGET(row), _("Return to This Position"));
  GtkWidget *remove =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                   "has-frame", FALSE, "action-target", g_variant_new_uint32(index), "action-name",
                   "notebook.remove", "tooltip-text", _("Remove Bookmark"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Remove Bookmark"), -1);
  adw_action_row_add_suffix(row, remove);
}

static char *summarize(PmNotebook *self, int cursor) {
  GString *summary = g_string_new(note_at(self, PM_GAME_NOTE));
  if (note_at(self, cursor))
    g_string_append_printf(summary, "\1%d %s", cursor, note_at(self, cursor));
  for (guint i = 0; i < game_of(self)->bookmarks->len; i++)
    g_string_append_printf(summary, "\2%s", bookmark_at(self, i)->name);
  return g_string_free(summary, FALSE);
}

static void update(PmNotebook *self) {
  if (!game_of(self))
    return;
  const int cursor = pm_board_view_get_cursor(self->board);
  g_autofree char *before = self->listed;
  self->listed = summarize(self, cursor);
  if (g_strcmp0(before, self->listed) == 0)
    return;

  GtkListBoxRow *row;
  while ((row = gtk_list_box_get_row_at_index(self->list, 0)))
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  g_autofree char *title = name_note(pm_cells_of(cursor));
  if (note_at(self, cursor))
    add_row(self, "document-edit-symbolic", title, note_at(self, cursor), "play.note-cell");
  if (note_at(self, PM_GAME_NOTE))
    add_row(self, "document-edit-symbolic", _("Note on the Game"), note_at(self, PM_GAME_NOTE),
            "play.note-game");
  for (guint i = 0; i < game_of(self)->bookmarks->len; i++)
    add_bookmark_row(self, i);
  gtk_widget_set_visible(GTK_WIDGET(self), *self->listed != '\0');
}

void pm_notebook_follow(PmNotebook *self, PmBoardView *board) {
  self->board = board;
  pm_connect(board, "selection-changed", update, self);
  pm_connect(self->session, "changed", update, self);
  pm_connect(self->session, "opened", forget_removed, self);
  update(self);
}

static void dispose(GObject *object) {
  PmNotebook *self = PM_NOTEBOOK(object);
  g_clear_weak_pointer(&self->removal_toast);
  forget_removed(self);
  g_clear_pointer(&self->listed, g_free);
  G_OBJECT_CLASS(pm_notebook_parent_class)->dispose(object);
}

static void pm_notebook_class_init(PmNotebookClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, NULL, PM_MODEL(PmNotebook, session, PM_TYPE_SESSION));
  gtk_widget_class_install_action(widget_class, "notebook.return", "u", return_to_bookmark);
  gtk_widget_class_install_action(widget_class, "notebook.remove", "u", remove_bookmark);
}

static void pm_notebook_init(PmNotebook *self) {
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->list), "boxed-list");
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
