/* Tells the player when saving fails, and keeps the window open until all work is written. */
#include <glib/gi18n.h>

#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/library/notices.h"
#include "ui/window/window-private.h"

static void stay_open(PmWindow *self) {
  self->closing = OPEN;
  pm_session_set_in_view(
      self->session, g_strcmp0(adw_view_stack_get_visible_child_name(self->pages), "play") == 0);
}

void pm_window_present(PmWindow *self) {
  if (self->closing == WAITING_TO_CLOSE)
    stay_open(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void on_answered(PmWindow *self, const char *response, GtkWindow *dialog) {
  if (g_str_equal(response, "close")) {
    /* The dialog outlives the window, and GTK 4.8 would reach for its freed parent. */
    gtk_window_set_transient_for(dialog, NULL);
    self->closing = FREE_TO_CLOSE;
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  stay_open(self);
  if (g_str_equal(response, "copy"))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.save-copy", NULL);
}

static PmAutosave *autosave_of(PmWindow *self) {
  return pm_session_get_autosave(self->session);
}

static void ask_before_losing(PmWindow *self, const char *problem) {
  const guint count = g_list_length((GList *)pm_autosave_get_unwritten(autosave_of(self)));
  g_autofree char *heading = count ? g_strdup_printf(ngettext("%u Game Could Not Be Saved",
                                                              "%u Games Could Not Be Saved", count),
                                                     count)
                                   : g_strdup(_("Your Edits Could Not Be Saved"));
  g_autoptr(GString) body = g_string_new(problem);
  if (count)
    g_string_append_printf(
        body, "\n\n%s",
        count == 1 ? _("If you close now, the latest moves are lost.")
                   : _("If you close now, the latest moves are lost. The Library marks these games "
                       "as not saved: open each one to save a copy of it."));
  if (!pm_workspace_is_idle(self->workspace))
    g_string_append_printf(body, "\n\n%s",
                           _("Closing loses the latest changes on the Create and Layouts pages. "
                             "You can copy or export a puzzle first."));

  GtkWidget *window = adw_message_dialog_new(GTK_WINDOW(self), heading, body->str);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(window);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "close", _("Close _Anyway"),
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "close", ADW_RESPONSE_DESTRUCTIVE);
  if (count) {
    adw_message_dialog_add_response(dialog, "copy", _("Sa_ve a Copy…"));
    adw_message_dialog_set_response_appearance(dialog, "copy", ADW_RESPONSE_SUGGESTED);
  }
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, count ? "copy" : "cancel");
  pm_connect(dialog, "response", on_answered, self);
  gtk_window_present(GTK_WINDOW(window));
}

/* It takes the place of the New Game button, so that nothing moves. A toast says the same once. */
static void update_warning(PmWindow *self) {
  const char *of_game = pm_autosave_get_problem(autosave_of(self));
  const char *of_edits = pm_workspace_get_problem(self->workspace);
  GtkWidget *copy_button = gtk_widget_get_next_sibling(GTK_WIDGET(self->save_problem));
  const bool shown = gtk_widget_get_visible(self->save_warning) &&
                     gtk_widget_get_visible(copy_button) == (of_game != NULL);
  /* Set once: each attempt names another temporary file, and a new text would be read out anew. */
  if ((of_game || of_edits) && !shown) {
    g_autofree char *text =
        of_game
            ? g_strdup_printf(_("The game could not be saved. It will be tried again. %s"), of_game)
            : g_strdup_printf(_("Your edits could not be saved. They will be tried again. %s"),
                              of_edits);
    gtk_label_set_text(self->save_problem, text);
    pm_shell_say(self, "%s", text);
    gtk_widget_set_visible(copy_button, of_game != NULL);
  }
  gtk_widget_set_visible(self->save_warning, of_game || of_edits);
}

static void on_saving_changed(PmWindow *self, const char *problem) {
  update_warning(self);
  if (self->closing != WAITING_TO_CLOSE)
    return;
  self->closing = problem ? ASKING : OPEN;
  if (problem)
    ask_before_losing(self, problem);
  else
    gtk_window_close(GTK_WINDOW(self));
}

static void on_autosave_changed(PmWindow *self) {
  on_saving_changed(self, pm_autosave_get_problem(autosave_of(self)));
}

static void on_workspace_changed(PmWindow *self) {
  on_saving_changed(self, pm_workspace_get_problem(self->workspace));
}

static gboolean on_close_request(PmWindow *self) {
  PmAutosave *autosave = autosave_of(self);
  pm_session_set_in_view(self->session, false);
  if (self->closing == FREE_TO_CLOSE ||
      (pm_autosave_is_idle(autosave) && pm_workspace_is_idle(self->workspace)))
    return GDK_EVENT_PROPAGATE;
  if (self->closing == OPEN)
    self->closing = WAITING_TO_CLOSE;
  pm_autosave_hurry(autosave);
  pm_workspace_hurry(self->workspace);
  return GDK_EVENT_STOP;
}

static void on_forked(PmWindow *self) {
  pm_tell(self, _("This game was also changed elsewhere, perhaps by a second Pencilmark. The "
                  "Library has both versions."));
}

static void on_continued(PmWindow *self) {
  pm_shell_say(self, _("You had begun this puzzle already, so that game goes on"));
}

void pm_window_watch_saving(PmWindow *self) {
  pm_connect(self->session, "continued", on_continued, self);
  pm_connect(pm_session_get_autosave(self->session), "forked", on_forked, self);
  pm_connect(pm_session_get_autosave(self->session), "changed", on_autosave_changed, self);
  pm_connect(self->workspace, "saving-changed", on_workspace_changed, self);
  pm_connect(self->workspace, "notice", pm_tell, self);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
