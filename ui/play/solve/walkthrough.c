#include "ui/play/solve/walkthrough.h"

#include <glib/gi18n.h>

#include "ui/common/models.h"
#include "ui/common/objects.h"
#include "ui/common/shortcuts.h"
#include "ui/play/solve/path-chart.h"
#include "ui/play/solve/playback-controls.h"
#include "ui/play/solve/search-sequence.h"
#include "ui/play/solve/step-list.h"

typedef enum {
  VIEW_PATH,
  VIEW_AVAILABLE,
  VIEW_SEARCH,
  N_VIEWS
} View;

static const char *const view_names[N_VIEWS] = {"path", "available", "search"};

struct _PmWalkthrough {
  AdwBin parent_instance;
  PmPlaybackControls *controls;
  GtkLabel *heading;
  GtkWidget *spinner;
  PmStepText *text;
  PmPathChart *chart;
  PmStepList *list;
  GtkWidget *search_note;
  GtkButton *take_button;

  PmSession *session;
  GSimpleActionGroup *actions;
  PmPositionSnapshot snapshot;
  PmFrameSequence *sequences[N_VIEWS]; /* Made when they are first viewed. */
  PmFrameSequence *sequence; /* The one on show; NULL when the walkthrough is not active. */
  View view;
  bool counted;     /* As a hint, which it is once there is something to see. */
  guint path_frame; /* Where to come back to from the available steps. */
};

G_DEFINE_FINAL_TYPE(PmWalkthrough, pm_walkthrough, ADW_TYPE_BIN)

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

static void on_moved(PmWalkthrough *self) {
  const guint frame = pm_playback_controls_get_frame(self->controls);
  g_autofree char *heading = PM_FRAME_SEQUENCE_CALL(
      self->sequence, describe, frame, pm_playback_controls_get_part(self->controls), self->text);
  gtk_label_set_text(self->heading, heading);
  if (!self->counted && pm_frame_sequence_count(self->sequence)) {
    self->counted = true;
    pm_session_count_hint(self->session);
  }
  gtk_widget_set_visible(self->spinner, pm_frame_sequence_is_growing(self->sequence));
  pm_action_set_enabled(self->actions, "take",
                        self->view != VIEW_SEARCH && pm_frame_sequence_count(self->sequence) > 0);
  if (self->view != VIEW_SEARCH)
    pm_step_list_select(self->list, frame);
  if (self->view == VIEW_PATH)
    pm_path_chart_show(self->chart, PM_STEP_SEQUENCE(self->sequence), frame);
}

static void on_picture_changed(PmWalkthrough *self) {
  g_signal_emit_by_name(self, "changed");
}

static void on_step_chosen(PmWalkthrough *self, guint index) {
  pm_playback_controls_go_to(self->controls, index);
}

static PmFrameSequence *new_sequence(PmSession *session, View view,
                                     const PmPositionSnapshot *snapshot) {
  if (view == VIEW_SEARCH)
    return PM_FRAME_SEQUENCE(pm_search_sequence_new(snapshot));
  return PM_FRAME_SEQUENCE(view == VIEW_PATH ? pm_step_sequence_new_path(session, snapshot)
                                             : pm_step_sequence_new_available(session, snapshot));
}

static void unload(PmWalkthrough *self) {
  pm_playback_controls_load(self->controls, NULL, false);
  pm_step_list_load(self->list, NULL, false);
  self->sequence = NULL;
}

static void show_view(PmWalkthrough *self, View view) {
  /* “Now” is wherever the path has come to. */
  PmPositionSnapshot here = self->snapshot;
  if (self->sequence && self->view == VIEW_PATH && view == VIEW_AVAILABLE) {
    here.position = pm_walkthrough_get_position(self);
    self->path_frame = pm_playback_controls_get_frame(self->controls);
  }
  const bool returning = self->sequence && self->view == VIEW_AVAILABLE && view == VIEW_PATH;
  unload(self);
  g_clear_object(&self->sequences[VIEW_AVAILABLE]);
  if (!self->sequences[view])
    self->sequences[view] = new_sequence(self->session, view, &here);
  self->view = view;
  self->sequence = self->sequences[view];

  gtk_widget_set_visible(GTK_WIDGET(self->chart), view == VIEW_PATH);
  gtk_widget_set_visible(GTK_WIDGET(self->list), view != VIEW_SEARCH);
  gtk_widget_set_visible(GTK_WIDGET(self->take_button), view != VIEW_SEARCH);
  gtk_widget_set_visible(self->search_note, view == VIEW_SEARCH);
  gtk_button_set_label(self->take_button,
                       view == VIEW_PATH ? _("Take Over from Here") : _("Apply This Step"));
  if (view != VIEW_SEARCH)
    pm_step_list_load(self->list, PM_STEP_SEQUENCE(self->sequence), view == VIEW_AVAILABLE);
  pm_playback_controls_load(self->controls, self->sequence, view != VIEW_AVAILABLE);
  if (returning)
    pm_playback_controls_go_to(self->controls, self->path_frame);
  else
    pm_playback_controls_set_playing(self->controls, true);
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
    self->counted = false;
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

static gboolean on_board_key(PmWalkthrough *self, guint keyval) {
  const bool back = keyval == GDK_KEY_Left || keyval == GDK_KEY_Up;
  const bool forth = keyval == GDK_KEY_Right || keyval == GDK_KEY_Down;
  if (!self->sequence || !(back || forth || keyval == GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;
  if (back || forth)
    pm_playback_controls_step(self->controls, back ? -1 : 1);
  else
    toggle_playing(NULL, NULL, self);
  return GDK_EVENT_STOP;
}

void pm_walkthrough_listen_to(PmWalkthrough *self, GtkWidget *board) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  pm_connect(keys, "key-pressed", on_board_key, self);
  gtk_widget_add_controller(board, keys);
}

static void pause_when_hidden(PmWalkthrough *self) {
  if (self->sequence)
    pm_playback_controls_set_playing(self->controls, false);
}

static void dispose(GObject *object) {
  forget_sequences(PM_WALKTHROUGH(object));
  g_clear_object(&PM_WALKTHROUGH(object)->actions);
  G_OBJECT_CLASS(pm_walkthrough_parent_class)->dispose(object);
}

static void pm_walkthrough_class_init(PmWalkthroughClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_class_take_models(klass, NULL, PM_MODEL(PmWalkthrough, session, PM_TYPE_SESSION));
  pm_signal_new(klass, "changed", 0);
  pm_signal_new(klass, "toggled", 0);

  g_type_ensure(PM_TYPE_PATH_CHART);
  g_type_ensure(PM_TYPE_STEP_LIST);
  g_type_ensure(PM_TYPE_STEP_TEXT);
  g_type_ensure(PM_TYPE_PLAYBACK_CONTROLS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "play/solve/walkthrough.ui");
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, controls);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, heading);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, spinner);
  gtk_widget_class_bind_template_child(widget_class, PmWalkthrough, text);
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
  };
  static const PmShortcut shortcuts[] = {{"t", "solve.take"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "solve", G_ACTION_GROUP(self->actions));
  pm_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));

  pm_connect(self->controls, "moved", on_moved, self);
  pm_connect(self->controls, "changed", on_picture_changed, self);
  pm_connect(self->list, "chosen", on_step_chosen, self);
  pm_connect(self->chart, "chosen", on_step_chosen, self);
  g_signal_connect(self, "unmap", G_CALLBACK(pause_when_hidden), NULL);
}
