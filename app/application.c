#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "ui/common/models.h"
#include "ui/editing/workspace.h"
#include "ui/learn/learner.h"
#include "ui/library/library.h"
#include "ui/session/session.h"
#include "ui/window/window.h"

struct _PmApplication {
  AdwApplication parent_instance;
  PmSession *session;
  PmLibrary *library;
  PmRatings *ratings;
  PmWorkspace *workspace;
  PmLearner *learner;
  PmWindow *window;
  bool exiting;         /* The window has closed, and the last background jobs are ending. */
  GDBusConnection *bus; /* Set if another process is asked to show the window. */
  bool unregistered;
};

G_DEFINE_FINAL_TYPE(PmApplication, pm_application, ADW_TYPE_APPLICATION)

/* There is one window, however often the program is started, so no game has two owners. */
static bool present_window(PmApplication *self) {
  if (self->exiting)
    return false;
  if (!self->window) {
    self->window = pm_window_new(GTK_APPLICATION(self));
    pm_pass_models(self, self->window);
  }
  pm_window_present(self->window);
  return true;
}

static void on_activate(PmApplication *self) {
  if (present_window(self))
    pm_window_resume(self->window);
}

static void on_open(PmApplication *self, GFile **files, int count) {
  if (present_window(self))
    pm_window_open_files(self->window, files, count);
}

static void on_window_removed(PmApplication *self, PmWindow *window) {
  if (window != self->window)
    return;
  self->window = NULL;
  self->exiting = true;
  g_action_map_remove_action(G_ACTION_MAP(self), "quit");
  pm_session_shut_down(self->session);
  pm_library_wind_down(self->library);
  pm_workspace_stop(self->workspace);
  pm_learner_hurry(self->learner);
  pm_ratings_stop(self->ratings);
}

/* GApplication sends its request and waits for no answer. Messages are handled in order, so if the
 * other process still offers "quit" now, it had not begun to exit when the request came. */
bool pm_application_was_turned_away(PmApplication *self) {
  if (!self->bus)
    return self->unregistered;
  g_autofree char *path = g_strdelimit(g_strconcat("/", PM_APP_ID, NULL), ".", '/');
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      self->bus, PM_APP_ID, path, "org.gtk.Actions", "Describe", g_variant_new("(s)", "quit"), NULL,
      G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
  return !reply;
}

/* Through the window, which first sees every game saved. */
static gboolean close_window(gpointer application) {
  PmWindow *window = PM_APPLICATION(application)->window;
  if (window)
    gtk_window_close(GTK_WINDOW(window));
  return G_SOURCE_CONTINUE;
}

static void quit(GSimpleAction *action, GVariant *unused, gpointer application) {
  close_window(application);
}

static void show_about(GSimpleAction *action, GVariant *unused, gpointer application) {
  adw_show_about_window(
      GTK_WINDOW(PM_APPLICATION(application)->window), "application-name", _("Pencilmark"),
      "application-icon", PM_APP_ID, "version", PM_VERSION, "developer-name",
      _("The Pencilmark contributors"), "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
      /* Translators: your names, one a line, or a note that a machine made the translation. */
      _("translator-credits"), "comments",
      _("Sudoku without givens. The elimination method is Ruud’s, the rating scale is that of "
        "Nicolas Juillerat’s Sudoku Explainer, diagonal layouts come from Sudoku Snake, and "
        "Dancing "
        "Links from Donald Knuth."),
      NULL);
}

static void create_models(PmApplication *self) {
  g_autofree char *root = pm_store_default_root();
  g_autoptr(PmRatings) ratings = pm_ratings_new(root, 0);
  g_autoptr(PmSession) session = pm_session_new(root, ratings);
  g_autoptr(PmLibrary) library = pm_library_new(session, ratings);
  g_autoptr(PmWorkspace) workspace = pm_workspace_new(root, ratings);
  g_autoptr(PmLearner) learner = pm_learner_new(root);
  g_object_set(self, "ratings", ratings, "session", session, "library", library, "workspace",
               workspace, "learner", learner, NULL);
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
  create_models(PM_APPLICATION(application));
  gtk_window_set_default_icon_name(PM_APP_ID);
  g_unix_signal_add(SIGTERM, close_window, application);
  g_unix_signal_add(SIGINT, close_window, application);
}

static int on_options(PmApplication *self, GVariantDict *options) {
  GApplication *application = G_APPLICATION(self);
  if (g_variant_dict_contains(options, "version")) {
    g_print("pencilmark %s\n", PM_VERSION);
    return EXIT_SUCCESS;
  }
  /* This fails if the other process ends while it is being asked for its actions. */
  self->unregistered = !g_application_register(application, NULL, NULL);
  if (self->unregistered)
    return EXIT_FAILURE;
  if (g_application_get_is_remote(application))
    self->bus = g_object_ref(g_application_get_dbus_connection(application));
  return -1;
}

static void finalize(GObject *object) {
  g_clear_object(&PM_APPLICATION(object)->bus);
  G_OBJECT_CLASS(pm_application_parent_class)->finalize(object);
}

static void pm_application_class_init(PmApplicationClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  pm_class_take_models(klass, NULL, PM_MODEL(PmApplication, session, PM_TYPE_SESSION),
                       PM_MODEL(PmApplication, library, PM_TYPE_LIBRARY),
                       PM_MODEL(PmApplication, ratings, PM_TYPE_RATINGS),
                       PM_MODEL(PmApplication, workspace, PM_TYPE_WORKSPACE),
                       PM_MODEL(PmApplication, learner, PM_TYPE_LEARNER));
}

static void pm_application_init(PmApplication *self) {
  GApplication *application = G_APPLICATION(self);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(
      application, _("Opens each FILE, or else resumes the last game, or else offers a new one."));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  g_signal_connect_after(application, "window-removed", G_CALLBACK(on_window_removed), NULL);
}

PmApplication *pm_application_new(GApplicationFlags flags) {
  return g_object_new(PM_TYPE_APPLICATION, "application-id", PM_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN | flags, NULL);
}
