#include "ui/play/solve/walkthrough.h"

#include <glib/gi18n.h>

#include "ui/common/board-layout.h"
#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/shell.h"
#include "ui/common/shortcuts.h"
#include "ui/play/solve/path-chart.h"
#include "ui/play/solve/playback-controls.h"
#include "ui/play/solve/search-sequence.h"
#include "ui/play/solve/step-list.h"
#include "ui/play/status.h"
#include "ui/steps/technique-choice.h"

typedef enum {
  VIEW_PATH,
  VIEW_AVAILABLE,
  VIEW_SEARCH,
  N_VIEWS
} View;

static const char *const view_names[N_VIEWS] = {"path", "available", "search"};

struct _PmWalkthrough {
  GtkBox parent_instance;
  GtkWidget *status;
  PmPlaybackControls *controls;
  GtkLabel *heading;
  GtkWidget *spinner;
  PmStepText *text;
  GtkWidget *path_bar;
  GtkWidget *short_button;
  GtkWidget *easiest_button;
  GtkWidget *available_bar;
  GtkEditable *filter;
  GtkLabel *omissions;
  PmPathChart *chart;
  PmStepList *list;
  GtkWidget *search_note;
  GtkButton *take_button;

  PmSession *session;
  GSettings *settings;
  GSimpleActionGroup *actions;
  PmStepOrder order;
  PmPositionSnapshot snapshot;
  PmPositionSnapshot here;             /* Of the available steps: wherever the path had come to. */
  PmFrameSequence *sequences[N_VIEWS]; /* Made when they are first viewed. */
  PmFrameSequence *sequence; /* The one on show; NULL when the walkthrough is not active. */
  View view;
  bool counted;     /* As a hint, which it is once there is something to see. */
  guint path_frame; /* Where to come back to from the available steps. */
};

G_DEFINE_FINAL_TYPE(PmWalkthrough, pm_walkthrough, GTK_TYPE_BOX)

bool pm_walkthrough_is_active(PmWalkthrough *self) {
  return self->sequence != NULL;
}

PmPosition pm_walkthrough_get_position(PmWalkthrough *self) {
  return PM_FRAME_SEQUENCE_CALL(self->sequence, position,
                                pm_playback_controls_get_frame(self->controls));
}

void pm_walkthrough_compose(PmWalkthrough *self, PmScene *scene) {
  const PmPosition position = pm_walkthrough_get_position(self);
  pm_scene_init_position(scene, &self->snapshot.puzzle, &position);
  PM_FRAME_SEQUENCE_CALL(self->sequence, add_to_scene,
                         pm_playback_controls_get_frame(self->controls),
                         pm_playback_controls_get_time(self->controls), scene);
}

static bool is_finished(PmWalkthrough *self) {
  return pm_game_is_solved(pm_session_get_game(self->session));
}

static void on_moved(PmWalkthrough *self) {
  const guint frame = pm_playback_controls_get_frame(self->controls);
  g_autofree char *heading = PM_FRAME_SEQUENCE_CALL(
      self->sequence, describe, frame, pm_playback_controls_get_part(self->controls), self->text);
  gtk_label_set_text(self->heading, heading);
  if (!self->counted && pm_frame_sequence_count(self->sequence)) {
    self->counted = true;
    pm_session_count_hint(self->session, PM_NO_TECHNIQUE);
  }
  gtk_widget_set_visible(self->spinner, pm_frame_sequence_is_growing(self->sequence));
  pm_action_set_enabled(self->actions, "take",
                        !is_finished(self) && self->view != VIEW_SEARCH &&
                            pm_frame_sequence_count(self->sequence) > 0);
  if (self->view != VIEW_SEARCH)
    pm_step_list_select(self->list, frame);
  if (self->view == VIEW_PATH)
    pm_path_chart_show(self->chart, PM_STEP_SEQUENCE(self->sequence), frame);
  pm_action_set_enabled(self->actions, "copy-path",
                        self->view == VIEW_PATH && pm_frame_sequence_count(self->sequence) > 0);
  g_autofree char *omissions =
      self->view == VIEW_AVAILABLE
          ? pm_step_sequence_describe_omissions(PM_STEP_SEQUENCE(self->sequence))
          : g_strdup("");
  gtk_label_set_text(self->omissions, omissions);
  gtk_widget_set_visible(GTK_WIDGET(self->omissions), *omissions != '\0');
}

static void on_picture_changed(PmWalkthrough *self) {
  g_signal_emit_by_name(self, "changed");
}

static void on_step_chosen(PmWalkthrough *self, guint index) {
  pm_playback_controls_go_to(self->controls, index);
}

static void on_part_chosen(PmWalkthrough *self, int part) {
  if (self->sequence)
    pm_playback_controls_go_to_part(self->controls, part);
}

static PmFrameSequence *new_sequence(PmWalkthrough *self, View view) {
  if (view == VIEW_SEARCH)
    return PM_FRAME_SEQUENCE(pm_search_sequence_new(&self->snapshot));
  if (view == VIEW_AVAILABLE)
    return PM_FRAME_SEQUENCE(pm_step_sequence_new_available(self->session, &self->here));
  const bool short_path = g_settings_get_boolean(self->settings, "short-path");
  return PM_FRAME_SEQUENCE(pm_step_sequence_new_path(self->session, &self->snapshot,
                                                     short_path ? PM_PATH_SHORT : PM_PATH_EASIEST));
}

static void unload(PmWalkthrough *self) {
  pm_playback_controls_load(self->controls, NULL);
  pm_step_list_load(self->list, NULL, false);
  self->sequence = NULL;
}

static void load(PmWalkthrough *self) {
  const View view = self->view;
  if (!self->sequences[view])
    self->sequences[view] = new_sequence(self, view);
  self->sequence = self->sequences[view];
  if (view == VIEW_AVAILABLE)
    pm_step_sequence_arrange(PM_STEP_SEQUENCE(self->sequence), gtk_editable_get_text(self->filter),
                             self->order);
  if (view != VIEW_SEARCH)
    pm_step_list_load(self->list, PM_STEP_SEQUENCE(self->sequence),
                      view == VIEW_AVAILABLE && self->order == PM_ORDER_TECHNIQUE);
  pm_playback_controls_load(self->controls, self->sequence);
}

static void show_view(PmWalkthrough *self, View view) {
  self->here = self->snapshot;
  if (self->sequence && self->view == VIEW_PATH && view == VIEW_AVAILABLE) {
    self->here.position = pm_walkthrough_get_position(self);
    self->path_frame = pm_playback_controls_get_frame(self->controls);
  }
  const bool returning = self->sequence && self->view == VIEW_AVAILABLE && view == VIEW_PATH &&
                         self->sequences[VIEW_PATH];
  unload(self);
  g_clear_object(&self->sequences[VIEW_AVAILABLE]);
  self->view = view;

  gtk_widget_set_visible(self->path_bar, view == VIEW_PATH);
  gtk_widget_set_visible(GTK_WIDGET(self->chart), view == VIEW_PATH);
  gtk_widget_set_visible(self->available_bar, view == VIEW_AVAILABLE);
  gtk_widget_set_visible(GTK_WIDGET(self->list), view != VIEW_SEARCH);
  gtk_widget_set_visible(GTK_WIDGET(self->take_button), view != VIEW_SEARCH && !is_finished(self));
  /* A path is for reading its proofs; the available steps are for browsing. */
  gtk_widget_set_vexpand(GTK_WIDGET(self->list), view == VIEW_AVAILABLE);
  gtk_widget_set_visible(self->search_note, view == VIEW_SEARCH);
  gtk_button_set_label(self->take_button,
                       view == VIEW_PATH ? _("Take Over from Here") : _("Apply This Step"));
  load(self);
  if (returning)
    pm_playback_controls_go_to(self->controls, self->path_frame);
  else if (view != VIEW_AVAILABLE)
    pm_playback_controls_set_playing(self->controls, true);
}

static void arrange_available(PmWalkthrough *self) {
  if (!self->sequence || self->view != VIEW_AVAILABLE)
    return;
  unload(self);
  load(self);
}

static void change_order(GSimpleAction *action, GVariant *order, gpointer self) {
  g_simple_action_set_state(action, order);
  PM_WALKTHROUGH(self)->order = g_variant_get_int32(order);
  arrange_available(self);
}

/* Another kind of path, or other techniques: what was found no longer answers the question. */
static void search_again(PmWalkthrough *self) {
  if (!self->sequence)
    return;
  unload(self);
  g_clear_object(&self->sequences[VIEW_PATH]);
  g_clear_object(&self->sequences[VIEW_AVAILABLE]);
  self->path_frame = 0;
  load(self);
}

static void change_view(GSimpleAction *action, GVariant *name, gpointer data) {
  PmWalkthrough *self = data;
  g_simple_action_set_state(action, name);
  for (View view = 0; view < N_VIEWS; view++)
    if (g_str_equal(g_variant_get_string(name, NULL), view_names[view]) &&
        (!self->sequence || view != self->view))
      show_view(self, view);
}

static void forget_sequences(PmWalkthrough *self) {
  if (self->sequence)
    unload(self);
  for (View view = 0; view < N_VIEWS; view++)
    g_clear_object(&self->sequences[view]);
  self->path_frame = 0;
}

void pm_walkthrough_begin(PmWalkthrough *self, const char *view) {
  if (!self->sequence) {
    self->snapshot = pm_position_snapshot_of(self->session);
    /* A finished game is shown from its start, and that is no longer a hint. */
    self->counted = is_finished(self);
    if (is_finished(self))
      self->snapshot.position = (PmPosition){0};
    gtk_editable_set_text(self->filter, "");
  }
  g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "view",
                                     g_variant_new_string(view));
  g_signal_emit_by_name(self, "toggled");
}

void pm_walkthrough_end(PmWalkthrough *self) {
  if (!self->sequence)
    return;
  forget_sequences(self);
  g_signal_emit_by_name(self, "toggled");
}

static void take(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmWalkthrough *self = data;
  PmPosition position = pm_walkthrough_get_position(self);
  const bool from_path = !pm_position_equal(&position, &self->snapshot.position);
  if (self->view == VIEW_AVAILABLE)
    pm_step_apply(pm_step_sequence_get(PM_STEP_SEQUENCE(self->sequence),
                                       pm_playback_controls_get_frame(self->controls)),
                  &position);
  pm_walkthrough_end(self);
  if (from_path)
    pm_session_reveal(self->session, &position);
  else
    pm_session_play(self->session, &(PmMove){PM_MOVE_SET_POSITION, .position = &position});
}

static void toggle_playing(GSimpleAction *action, GVariant *unused, gpointer self) {
  PmPlaybackControls *controls = PM_WALKTHROUGH(self)->controls;
  pm_playback_controls_set_playing(controls, !pm_playback_controls_is_playing(controls));
}

static void step(GSimpleAction *action, GVariant *direction, gpointer self) {
  pm_playback_controls_step(PM_WALKTHROUGH(self)->controls, g_variant_get_int32(direction));
}

static void copy_path(GSimpleAction *action, GVariant *unused, gpointer data) {
  PmWalkthrough *self = data;
  g_autofree char *text = pm_step_sequence_to_eureka(PM_STEP_SEQUENCE(self->sequence));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  pm_shell_say(self, pm_frame_sequence_is_growing(self->sequence) ? _("Copied the path so far")
                                                                  : _("Copied"));
}

static void choose_techniques(GSimpleAction *action, GVariant *unused, gpointer self) {
  pm_technique_choice_present(self);
}

/* To the next frame, or with `past_basics` to the next that is no single, subset or the like. */
static void skip(PmWalkthrough *self, int direction, bool past_basics) {
  const guint count = pm_frame_sequence_count(self->sequence);
  guint frame = pm_playback_controls_get_frame(self->controls) + direction;
  for (; past_basics && self->view != VIEW_SEARCH && frame < count; frame += direction) {
    const PmStep *next = pm_step_sequence_get(PM_STEP_SEQUENCE(self->sequence), frame);
    if (!next || !pm_step_is_basic(next))
      break;
  }
  if (frame < count)
    pm_playback_controls_go_to(self->controls, frame);
}

static gboolean on_key(PmWalkthrough *self, guint keyval, guint keycode, GdkModifierType state) {
  if (!self->sequence || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    pm_playback_controls_step(self->controls, keyval == GDK_KEY_Left ? -1 : 1);
    break;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    skip(self, keyval == GDK_KEY_Up ? -1 : 1, false);
    break;
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    skip(self, keyval == GDK_KEY_Page_Up ? -1 : 1, true);
    break;
  case GDK_KEY_space:
    toggle_playing(NULL, NULL, self);
    break;
  default:
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

void pm_walkthrough_listen_to(PmWalkthrough *self, GtkWidget *widget) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  pm_connect(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(widget, keys);
}

PmStepText *pm_walkthrough_get_text(PmWalkthrough *self) {
  return self->text;
}

static void pause_when_hidden(PmWalkthrough *self) {
  if (self->sequence)
    pm_playback_controls_set_playing(self->controls, false);
}

/* Below a narrow board the level and the clock stay in their place, and the slider gives up its row
 * for them. */
static void arrange(PmWalkthrough *self, GParamSpec *unused, PmBoardLayout *layout) {
  const bool narrow = pm_board_layout_get_narrow(layout);
  gtk_widget_set_visible(self->status, narrow);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->controls),
                                 narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
}

static void bind_session(PmWalkthrough *self) {
  gpointer layout = gtk_widget_get_ancestor(GTK_WIDGET(self), PM_TYPE_BOARD_LAYOUT);
  pm_pass_models(self, self->status);
  pm_connect(layout, "notify::narrow", arrange, self);
  arrange(self, NULL, layout);
}

static void dispose(GObject *object) {
  forget_sequences(PM_WALKTHROUGH(object));
  g_clear_object(&PM_WALKTHROUGH(object)->actions);
  g_clear_object(&PM_WALKTHROUGH(object)->settings);
  G_OBJECT_CLASS(pm_walkthrough_parent_class)->dispose(object);
}

static void pm_walkthrough_class_init(PmWalkthroughClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, bind_session, PM_MODEL(PmWalkthrough, session, PM_TYPE_SESSION));
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "toggled", 0);

  g_type_ensure(PM_TYPE_PATH_CHART);
  g_type_ensure(PM_TYPE_STATUS);
  g_type_ensure(PM_TYPE_STEP_LIST);
  g_type_ensure(PM_TYPE_STEP_TEXT);
  g_type_ensure(PM_TYPE_PLAYBACK_CONTROLS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "play/solve/walkthrough.ui");
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, status);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, controls);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, heading);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, text);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, path_bar);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, short_button);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, easiest_button);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, available_bar);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, filter);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, omissions);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, chart);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, list);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, search_note);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, take_button);
}

static void pm_walkthrough_init(PmWalkthrough *self) {
  static const GActionEntry entries[] = {
      {"view", NULL, "s", "'path'", change_view},
      {"toggle", toggle_playing},
      {"step", step, "i"},
      {"take", take},
      {"order", NULL, "i", "0", change_order},
      {"copy-path", copy_path},
      {"techniques", choose_techniques},
  };
  static const PmShortcut shortcuts[] = {{"t", "solve.take"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  self->settings = pm_settings_new("play");
  g_settings_bind(self->settings, "short-path", self->short_button, "active",
                  G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(self->settings, "short-path", self->easiest_button, "active",
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "solve", G_ACTION_GROUP(self->actions));
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));

  pm_connect(self->controls, "moved", on_moved, self);
  pm_connect(self->controls, "changed", on_picture_changed, self);
  pm_connect(self->list, "chosen", on_step_chosen, self);
  pm_connect(self->chart, "chosen", on_step_chosen, self);
  pm_connect(self->text, "part-chosen", on_part_chosen, self);
  pm_connect(self->filter, "changed", arrange_available, self);
  pm_connect(self->filter, "stop-search", pm_walkthrough_end, self);
  pm_connect(self->settings, "changed::short-path", search_again, self);
  pm_connect(self->settings, "changed::" PM_UNUSED_TECHNIQUES_KEY, search_again, self);
  /* A click in a list gives it the focus, and it would keep these keys for itself. */
  pm_walkthrough_listen_to(self, GTK_WIDGET(self->list));
  pm_walkthrough_listen_to(self, pm_step_text_get_body(self->text));
  g_signal_connect(self, "unmap", G_CALLBACK(pause_when_hidden), NULL);
}
