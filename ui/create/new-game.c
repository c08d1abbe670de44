#include "ui/create/new-game.h"

#include <glib/gi18n.h>

#include "ui/common/access.h"
#include "ui/common/dialog.h"
#include "ui/common/objects.h"
#include "ui/common/shell.h"
#include "ui/create/generator-progress.h"
#include "ui/create/options-form.h"
#include "ui/create/style-chooser.h"

#define PM_TYPE_NEW_GAME (pm_new_game_get_type())
G_DECLARE_FINAL_TYPE(PmNewGame, pm_new_game, PM, NEW_GAME, AdwWindow)

enum {
  FOLDED_HEIGHT = 630,
  UNFOLDED_HEIGHT = 760,
};

struct _PmNewGame {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkWidget *choices;
  GtkListBox *levels;
  PmStyleChooser *style;
  GtkScrolledWindow *scroller;
  GtkExpander *more;
  PmOptionsForm *form;
  GtkLabel *problem;
  GtkStack *footer;
  AdwBin *progress;
  GtkWidget *play_button;
  GtkWidget *cancel_button;

  GSettings *settings;
  GtkCheckButton *level_buttons[PM_N_LEVELS];
  PmGeneratorJob *next; /* The window's own: at work on the present options, or done. */
  PmGeneratorJob *daily;
  char *daily_title;
  PmGeneratorJob *awaited; /* One of the two, or NULL. */
};

G_DEFINE_FINAL_TYPE(PmNewGame, pm_new_game, ADW_TYPE_WINDOW)

static PmLevel chosen_level(const PmNewGame *self) {
  return MIN(g_settings_get_uint(self->settings, "level"), PM_LEVEL_EXTREME);
}

static void prepare_next(PmGeneratorJob *next) {
  const PmRequest request = pm_request_from_settings(g_object_get_data(G_OBJECT(next), "settings"));
  pm_generator_job_start(next, &request);
}

static void show_problem(PmNewGame *self, const char *problem) {
  gtk_label_set_text(self->problem, problem ? problem : "");
  gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
}

static void check_options(PmNewGame *self) {
  g_autoptr(GError) error = NULL;
  gtk_widget_set_sensitive(self->play_button, pm_saved_options_check(self->settings, &error));
  show_problem(self, error ? error->message : NULL);
}

static void show_readiness(PmNewGame *self) {
  const char *idle = pm_generator_job_get_record(self->next) ? _("A puzzle is ready") : "";
  adw_window_title_set_subtitle(
      self->heading, pm_generator_job_is_busy(self->next) ? _("Preparing a puzzle…") : idle);
}

static void await(PmNewGame *self, PmGeneratorJob *job) {
  self->awaited = job;
  adw_bin_set_child(self->progress, job ? pm_generator_progress_new(job) : NULL);
  gtk_stack_set_visible_child_name(self->footer, job ? "waiting" : "buttons");
  gtk_widget_grab_focus(job ? self->cancel_button : self->play_button);
  gtk_widget_set_sensitive(self->choices, !job);
  check_options(self);
}

static void on_job_changed(PmNewGame *self, PmGeneratorJob *job) {
  if (job != self->awaited || pm_generator_job_is_busy(job))
    return;
  await(self, NULL);
  if (!pm_generator_job_get_record(job)) {
    show_problem(self, pm_generator_job_get_failure(job));
    return;
  }
  g_autoptr(PmRecord) record = pm_record_copy(pm_generator_job_get_record(job));
  if (job == self->daily)
    record->title = g_strdup(self->daily_title);
  else
    prepare_next(self->next);
  pm_shell_play(self, record);
  gtk_window_close(GTK_WINDOW(self));
}

static void play_next(PmNewGame *self) {
  if (self->awaited || !gtk_widget_get_sensitive(self->play_button))
    return;
  if (!pm_generator_job_is_busy(self->next) && !pm_generator_job_get_record(self->next))
    prepare_next(self->next);
  await(self, self->next);
  on_job_changed(self, self->next);
}

static void play_daily(PmNewGame *self) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *date = g_date_time_format(now, "%x");
  g_free(self->daily_title);
  /* Translators: %s is a date */
  self->daily_title = g_strdup_printf(_("Daily Puzzle, %s"), date);
  const PmRequest request = pm_request_daily(chosen_level(self), now);
  pm_generator_job_start(self->daily, &request);
  await(self, self->daily);
}

static void stop_waiting(PmNewGame *self) {
  if (self->awaited)
    pm_generator_job_stop(self->awaited);
}

/* A technique brings its own level with it. */
static void on_technique_changed(PmNewGame *self) {
  const PmTechnique technique = pm_request_from_settings(self->settings).technique;
  if (technique != PM_ANY_TECHNIQUE)
    g_settings_set_uint(self->settings, "level", pm_level_of_technique(technique));
}

static void on_options_changed(PmNewGame *self) {
  gtk_check_button_set_active(self->level_buttons[chosen_level(self)], TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self->style),
                         g_settings_get_uint(self->settings, "method") == PM_METHOD_GRADED);
  check_options(self);
}

static void on_level_toggled(PmNewGame *self, GtkCheckButton *button) {
  for (PmLevel level = 0; level < PM_N_LEVELS; level++)
    if (button == self->level_buttons[level] && gtk_check_button_get_active(button) &&
        level != chosen_level(self))
      g_settings_set_uint(self->settings, "level", level);
}

static gboolean on_enter(GtkWidget *levels, GVariant *unused, gpointer self) {
  play_next(self);
  return TRUE;
}

static gboolean on_arrow(GtkWidget *levels, GVariant *change, gpointer data) {
  const PmNewGame *self = data;
  const int level = (int)chosen_level(self) + g_variant_get_int32(change);
  GtkCheckButton *button = self->level_buttons[CLAMP(level, PM_LEVEL_EASY, PM_LEVEL_EXTREME)];
  gtk_check_button_set_active(button, TRUE);
  return gtk_widget_grab_focus(GTK_WIDGET(button));
}

/* The options can be scrolled to only once they have their size, which takes a frame. */
static gboolean scroll_to_options(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  const PmNewGame *self = PM_NEW_GAME(widget);
  if (!gtk_expander_get_expanded(self->more))
    return G_SOURCE_REMOVE;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
  gtk_adjustment_set_value(scroll, gtk_widget_get_height(GTK_WIDGET(self->levels)));
  return gtk_widget_get_height(GTK_WIDGET(self->form)) ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

static void on_unfolded(PmNewGame *self) {
  gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_options, NULL, NULL);
}

static bool has_usual_options(PmNewGame *self) {
  const PmRequest request = pm_request_from_settings(self->settings);
  return request.method == PM_METHOD_GRADED && !g_settings_get_uint(self->settings, "rules") &&
         request.technique == PM_ANY_TECHNIQUE && !request.density.most &&
         pm_cells_empty(request.clues);
}

static void dispose(GObject *object) {
  PmNewGame *self = PM_NEW_GAME(object);
  if (self->settings) {
    g_signal_handlers_disconnect_by_data(self->settings, self);
    g_signal_handlers_disconnect_by_data(self->next, self);
  }
  G_OBJECT_CLASS(pm_new_game_parent_class)->dispose(object);
  g_clear_object(&self->next);
  g_clear_object(&self->daily);
  g_clear_object(&self->settings);
  g_clear_pointer(&self->daily_title, g_free);
}

static void pm_new_game_class_init(PmNewGameClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(PM_TYPE_OPTIONS_FORM);
  g_type_ensure(PM_TYPE_STYLE_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/new-game.ui");
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, heading);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, choices);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, levels);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, style);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, scroller);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, more);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, form);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, problem);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, footer);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, progress);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, play_button);
  gtk_widget_class_bind_template_child(widget_class, PmNewGame, cancel_button);
  gtk_widget_class_bind_template_callback(widget_class, play_next);
  gtk_widget_class_bind_template_callback(widget_class, play_daily);
  gtk_widget_class_bind_template_callback(widget_class, stop_waiting);
}

static void add_level(PmNewGame *self, PmLevel level) {
  static const char *const needs[PM_N_LEVELS] = {
      N_("Singles, with few candidates to scan"),
      N_("Pointing, claiming and pairs"),
      N_("Triples, fish and wings"),
      N_("Chains and large wings"),
      N_("Forcing chains"),
      N_("Beyond nearly everybody"),
  };
  GtkCheckButton *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                        self->level_buttons[PM_LEVEL_EASY], NULL);
  self->level_buttons[level] = button;
  pm_connect(button, "toggled", on_level_toggled, self);
  AdwActionRow *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", pm_level_name(level), "subtitle", _(needs[level]),
                   "activatable-widget", button, "focusable", FALSE, NULL);
  adw_action_row_add_prefix(row, GTK_WIDGET(button));
  gtk_list_box_append(self->levels, GTK_WIDGET(row));
}

static void add_key(PmNewGame *self, const char *keys, GtkShortcutFunc func, int argument) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(controller),
      gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(keys),
                                      gtk_callback_action_new(func, self, NULL), "i", argument));
  gtk_widget_add_controller(GTK_WIDGET(self->levels), controller);
}

static void pm_new_game_init(PmNewGame *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->daily = g_object_new(PM_TYPE_GENERATOR_JOB, NULL);
  for (int level = 0; level < PM_N_LEVELS; level++)
    add_level(self, level);
  add_key(self, "Return|KP_Enter", on_enter, 0);
  add_key(self, "Up", on_arrow, -1);
  add_key(self, "Down", on_arrow, 1);
  pm_hide_unseen_from_readers(self);
}

static void follow_options(PmNewGame *self, PmGeneratorJob *next) {
  self->next = g_object_ref(next);
  self->settings = g_object_ref(g_object_get_data(G_OBJECT(next), "settings"));
  pm_options_form_bind(self->form, self->settings, true);
  pm_style_chooser_bind(self->style, self->settings);
  gtk_expander_set_expanded(self->more, !has_usual_options(self));
  on_options_changed(self);
  show_readiness(self);

  pm_connect(self->next, "changed", show_readiness, self);
  pm_connect(self->next, "changed", on_job_changed, self);
  pm_connect(self->daily, "changed", on_job_changed, self);
  pm_connect(self->settings, "changed::technique", on_technique_changed, self);
  pm_connect(self->settings, "changed", on_options_changed, self);
  pm_connect(self->more, "notify::expanded", on_unfolded, self);
}

static void present(GtkWindow *window) {
  PmNewGame *self = g_object_new(PM_TYPE_NEW_GAME, "transient-for", window, NULL);
  follow_options(self, g_object_get_data(G_OBJECT(window), "next-puzzle"));
  const int height = gtk_expander_get_expanded(self->more) ? UNFOLDED_HEIGHT : FOLDED_HEIGHT;
  g_object_set(self, "default-height", MIN(height, gtk_widget_get_height(GTK_WIDGET(window))),
               NULL);
  pm_dialog_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->level_buttons[chosen_level(self)]));
}

/* A technique would bring its own level. */
static void present_level(GtkWindow *window, GVariant *level) {
  g_autoptr(GSettings) settings = pm_saved_options("new-game");
  g_settings_reset(settings, "technique");
  g_settings_set_uint(settings, "level", MIN(g_variant_get_uint32(level), PM_LEVEL_EXTREME));
  present(window);
}

void pm_new_game_attach(GtkWindow *window) {
  PmGeneratorJob *next = g_object_new(PM_TYPE_GENERATOR_JOB, NULL);
  GSettings *settings = pm_saved_options("new-game");
  g_object_set_data_full(G_OBJECT(next), "settings", settings, g_object_unref);
  g_object_set_data_full(G_OBJECT(window), "next-puzzle", next, g_object_unref);
  pm_connect(settings, "changed", prepare_next, next);
  pm_connect(window, "unrealize", pm_generator_job_stop, next);
  prepare_next(next);

  g_autoptr(GSimpleAction) action = g_simple_action_new("new", NULL);
  pm_connect(action, "activate", present, window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  g_autoptr(GSimpleAction) at_level = g_simple_action_new("new-at-level", G_VARIANT_TYPE_UINT32);
  pm_connect(at_level, "activate", present_level, window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(at_level));
}
