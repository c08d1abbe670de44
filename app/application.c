#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "ui/window/window.h"

static PmWindow *find_window(GtkApplication *application) {
  for (const GList *each = gtk_application_get_windows(application); each; each = each->next)
    if (PM_IS_WINDOW(each->data))
      return each->data;
  return NULL;
}

/* There is one window, however often the program is started, so no game has two owners. */
static PmWindow *present_window(GtkApplication *application) {
  PmWindow *window = find_window(application);
  if (!window)
    window = pm_window_new(application);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void on_activate(GtkApplication *application) {
  pm_window_resume(present_window(application));
}

static void on_open(GtkApplication *application, GFile **files, int count) {
  pm_window_open_files(present_window(application), files, count);
}

/* Through the window, which first sees every game saved. */
static gboolean close_window(gpointer application) {
  PmWindow *window = find_window(application);
  if (window)
    gtk_window_close(GTK_WINDOW(window));
  return G_SOURCE_CONTINUE;
}

static void quit(GSimpleAction *action, GVariant *unused, gpointer application) {
  close_window(application);
}

static void show_about(GSimpleAction *action, GVariant *unused, gpointer application) {
  adw_show_about_window(
      GTK_WINDOW(find_window(application)), "application-name", _("Pencilmark"), "application-icon",
      PM_APP_ID, "version", PM_VERSION, "developer-name", _("The Pencilmark contributors"),
      "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
      /* Translators: your names, one a line, or a note that a machine made the translation. */
      _("translator-credits"), "comments",
      _("Sudoku without givens. The elimination method is Ruud’s, the rating scale is that of "
        "Nicolas Juillerat’s Sudoku Explainer, diagonal layouts come from Sudoku Snake, and "
        "Dancing "
        "Links from Donald Knuth."),
      NULL);
}

static void on_startup(GtkApplication *application) {
  static const GActionEntry actions[] = {{"quit", quit}, {"about", show_about}};
  static const struct {
    const char *action;
    const char *keys[2];
  } accelerators[] = {
      {"app.quit", {"<Control>q"}},
      {"window.close", {"<Control>w"}},
      {"win.new", {"<Control>n"}},
      {"win.open", {"<Control>o"}},
      {"win.save-copy", {"<Control>s"}},
      {"win.print", {"<Control>p"}},
      {"win.help", {"F1"}},
      {"win.shortcuts", {"<Control>question"}},
      {"win.preferences", {"<Control>comma"}},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i].action,
                                          accelerators[i].keys);
  gtk_window_set_default_icon_name(PM_APP_ID);
  g_unix_signal_add(SIGTERM, close_window, application);
  g_unix_signal_add(SIGINT, close_window, application);
}

static int on_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("pencilmark %s\n", PM_VERSION);
  return 0;
}

GApplication *pm_application_new(void) {
  GApplication *application =
      G_APPLICATION(adw_application_new(PM_APP_ID, G_APPLICATION_HANDLES_OPEN));
  g_set_application_name(_("Pencilmark"));
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(
      application, _("Opens each FILE, or else resumes the last game, or else offers a new one."));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  return application;
}
