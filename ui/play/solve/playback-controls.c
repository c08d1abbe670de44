#include "ui/play/solve/playback-controls.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/theme.h"
#include "ui/render/scene-step.h"

/* Someone who steps by hand is waiting for the picture. */
#define STEPPING_HASTE 2.5
#define LONGEST_TICK_SECONDS 0.1

struct _PmPlaybackControls {
  GtkBox parent_instance;
  GtkButton *play_button;
  GtkLabel *counter;
  GtkAdjustment *scrubber;
  GtkWidget *slider;
  GtkMenuButton *speed_button;

  GSettings *settings;
  PmFrameSequence *sequence;
  bool playing;
  guint frame;
  int part;
  double moment; /* Within the part, from 0 to 1. */
  guint ticker;
  gint64 ticked_at;
};

G_DEFINE_FINAL_TYPE(PmPlaybackControls, pm_playback_controls, GTK_TYPE_BOX)

static void on_scrubbed(PmPlaybackControls *self);

guint pm_playback_controls_get_frame(PmPlaybackControls *self) {
  return self->frame;
}

int pm_playback_controls_get_part(PmPlaybackControls *self) {
  return self->part;
}

double pm_playback_controls_get_time(PmPlaybackControls *self) {
  return self->part + (pm_theme_animates(self) ? self->moment : PM_STEP_AT_REST);
}

bool pm_playback_controls_is_playing(PmPlaybackControls *self) {
  return self->playing;
}

static int count_parts(const PmPlaybackControls *self) {
  return PM_FRAME_SEQUENCE_CALL(self->sequence, count_parts, self->frame);
}

static bool can_step(const PmPlaybackControls *self, int direction) {
  if (direction < 0)
    return self->frame > 0 || self->part > 0;
  return self->part + 1 < count_parts(self) ||
         self->frame + 1 < pm_frame_sequence_count(self->sequence);
}

static void update_controls(PmPlaybackControls *self) {
  const guint count = pm_frame_sequence_count(self->sequence);
  g_signal_handlers_block_by_func(self->scrubber, on_scrubbed, self);
  gtk_adjustment_configure(self->scrubber, self->frame + 1, 1, MAX(count, 1), 1, 10, 0);
  g_signal_handlers_unblock_by_func(self->scrubber, on_scrubbed, self);

  g_autofree char *counter = g_strdup_printf(
      pm_frame_sequence_is_growing(self->sequence) ? _("%1$u of %2$u so far") : _("%1$u of %2$u"),
      MIN(self->frame + 1, count), count);
  gtk_label_set_text(self->counter, counter);

  const char *name = self->playing ? _("Pause") : _("Play");
  gtk_button_set_icon_name(self->play_button, self->playing ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name, -1);
}

static void announce_move(PmPlaybackControls *self) {
  update_controls(self);
  g_signal_emit_by_name(self, "moved");
  g_signal_emit_by_name(self, "changed");
}

static void turn_part(PmPlaybackControls *self, int direction) {
  self->part += direction;
  if (self->part < 0 || self->part == count_parts(self)) {
    self->frame += direction;
    self->part = direction < 0 ? count_parts(self) - 1 : 0;
  }
}

/* Returns whether it came to another part. At the end of the sequence it stays at rest. */
static bool advance(PmPlaybackControls *self, double seconds) {
  bool moved = false;
  while (seconds > 0 && pm_frame_sequence_count(self->sequence)) {
    const double length = PM_FRAME_SEQUENCE_CALL(self->sequence, seconds, self->frame, self->part);
    const bool goes_on = self->playing && can_step(self, 1);
    const double reached = self->moment + seconds / length;
    if (!goes_on || reached < 1) {
      self->moment = goes_on ? reached : MIN(reached, PM_STEP_AT_REST);
      break;
    }
    seconds = (reached - 1) * length;
    self->moment = 0;
    turn_part(self, 1);
    moved = true;
  }
  return moved;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  PmPlaybackControls *self = PM_PLAYBACK_CONTROLS(widget);
  const gint64 now = gdk_frame_clock_get_frame_time(clock);
  const double passed = (double)(now - self->ticked_at) / G_USEC_PER_SEC;
  const double speed = g_settings_get_double(self->settings, "speed");
  const double shown = pm_playback_controls_get_time(self);
  self->ticked_at = now;
  if (advance(self, CLAMP(passed, 0, LONGEST_TICK_SECONDS) *
                        (self->playing ? speed : MAX(speed, STEPPING_HASTE))))
    announce_move(self);
  else if (shown != pm_playback_controls_get_time(self))
    g_signal_emit_by_name(self, "changed");

  if (self->playing && !can_step(self, 1) && !pm_frame_sequence_is_growing(self->sequence))
    pm_playback_controls_set_playing(self, false);
  if (self->playing || (self->moment < PM_STEP_AT_REST && pm_frame_sequence_count(self->sequence)))
    return G_SOURCE_CONTINUE;
  self->ticker = 0;
  return G_SOURCE_REMOVE;
}

static void run(PmPlaybackControls *self) {
  if (self->ticker)
    return;
  self->ticked_at = g_get_monotonic_time();
  self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void arrive(PmPlaybackControls *self, double moment) {
  self->playing = false;
  self->moment = moment;
  announce_move(self);
  run(self);
}

void pm_playback_controls_go_to(PmPlaybackControls *self, guint frame) {
  self->frame = frame;
  self->part = 0;
  arrive(self, 0);
}

void pm_playback_controls_go_to_part(PmPlaybackControls *self, int part) {
  self->part = part;
  arrive(self, 0);
}

void pm_playback_controls_step(PmPlaybackControls *self, int direction) {
  if (!can_step(self, direction))
    return;
  turn_part(self, direction);
  arrive(self, direction > 0 ? 0 : PM_STEP_AT_REST);
}

static void on_scrubbed(PmPlaybackControls *self) {
  self->frame = (guint)round(gtk_adjustment_get_value(self->scrubber)) - 1;
  self->part = 0;
  arrive(self, PM_STEP_AT_REST);
}

void pm_playback_controls_set_playing(PmPlaybackControls *self, bool playing) {
  if (playing && !can_step(self, 1) && !pm_frame_sequence_is_growing(self->sequence))
    pm_playback_controls_go_to(self, 0);
  self->playing = playing;
  update_controls(self);
  run(self);
}

static void on_sequence_changed(PmPlaybackControls *self) {
  announce_move(self);
  run(self);
}

void pm_playback_controls_load(PmPlaybackControls *self, PmFrameSequence *sequence) {
  if (self->sequence)
    g_signal_handlers_disconnect_by_func(self->sequence, on_sequence_changed, self);
  if (self->ticker)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
  self->ticker = 0;
  self->sequence = sequence;
  if (!sequence)
    return;
  pm_connect(sequence, "changed", on_sequence_changed, self);
  pm_playback_controls_go_to(self, 0);
}

static char *name_speed(double speed) {
  return g_strdup_printf("%g×", speed);
}

static void show_speed(PmPlaybackControls *self) {
  g_autofree char *name = name_speed(g_settings_get_double(self->settings, "speed"));
  gtk_menu_button_set_label(self->speed_button, name);
}

static void offer_speeds(PmPlaybackControls *self) {
  static const double speeds[] = {0.25, 0.5, 1, 2, 4, 16};
  g_autoptr(GMenu) menu = g_menu_new();
  for (gsize i = 0; i < G_N_ELEMENTS(speeds); i++) {
    g_autofree char *name = name_speed(speeds[i]);
    g_autoptr(GMenuItem) item = g_menu_item_new(name, NULL);
    g_menu_item_set_action_and_target(item, "settings.speed", "d", speeds[i]);
    g_menu_append_item(menu, item);
  }
  gtk_menu_button_set_menu_model(self->speed_button, G_MENU_MODEL(menu));

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) action = g_settings_create_action(self->settings, "speed");
  g_action_map_add_action(G_ACTION_MAP(actions), action);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
  pm_connect(self->settings, "changed::speed", show_speed, self);
  show_speed(self);
}

static void dispose(GObject *object) {
  g_clear_object(&PM_PLAYBACK_CONTROLS(object)->settings);
  G_OBJECT_CLASS(pm_playback_controls_parent_class)->dispose(object);
}

static void pm_playback_controls_class_init(PmPlaybackControlsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "moved", 0);
  pm_signal_new(klass, "changed", 0);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "play/solve/playback-controls.ui");
  gtk_widget_class_bind_template_child(widget_class, PmPlaybackControls, play_button);
  gtk_widget_class_bind_template_child(widget_class, PmPlaybackControls, counter);
  gtk_widget_class_bind_template_child(widget_class, PmPlaybackControls, scrubber);
  gtk_widget_class_bind_template_child(widget_class, PmPlaybackControls, slider);
  gtk_widget_class_bind_template_child(widget_class, PmPlaybackControls, speed_button);
}

static void pm_playback_controls_init(PmPlaybackControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->settings = pm_settings_new("play");
  offer_speeds(self);
  gtk_widget_set_direction(self->slider, GTK_TEXT_DIR_LTR); /* As the chart and the arrow keys. */
  pm_connect(self->scrubber, "value-changed", on_scrubbed, self);
}
