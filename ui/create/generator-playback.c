#include "ui/create/generator-playback.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/chart.h"
#include "ui/common/objects.h"
#include "ui/common/settings.h"
#include "ui/common/theme.h"

enum {
  MOST_MOVES_A_FRAME = 4000,
  CHART_FLOOR = 300,
  CHART_MOVES = 400,
};

struct _PmGeneratorPlayback {
  GtkBox parent_instance;
  GtkLabel *stage;
  PmChart *chart;
  GtkLabel *counts;
  GtkLabel *sentence;
  GtkLabel *legend;
  GtkLabel *pace;
  GtkWidget *controls;
  GtkButton *pause_button;
  GtkAdjustment *speed;

  PmStream *events; /* NULL unless it is running. */
  PmMoves moves;
  GArray *points;
  guint tick;
  gint64 now;      /* The time of the last frame. */
  gint64 moved_at; /* And of the last with a move. */
  double owed;     /* Moves that are due. */
  bool paused;
  bool skipping;
};

G_DEFINE_FINAL_TYPE(PmGeneratorPlayback, pm_generator_playback, GTK_TYPE_BOX)

static void add_point(PmGeneratorPlayback *self) {
  if (self->moves.last.kind == PM_GENERATOR_RESTARTED)
    g_array_set_size(self->points, 0);
  const PmChartPoint point = {self->points->len, pm_grid_count(&self->moves.last.puzzle.offered)};
  g_array_append_val(self->points, point);
}

static void show_moves(PmGeneratorPlayback *self) {
  g_autofree char *stage = pm_moves_describe_stage(&self->moves);
  g_autofree char *counts = pm_moves_describe_counts(&self->moves);
  g_autofree char *sentence = pm_moves_describe_last(&self->moves);
  gtk_label_set_text(self->stage, stage);
  gtk_label_set_markup(self->counts, counts);
  gtk_label_set_text(self->sentence, sentence);
  gtk_label_set_text(self->legend, pm_moves_explain_counts(&self->moves));
  pm_chart_set_line(self->chart, &g_array_index(self->points, PmChartPoint, 0), self->points->len,
                    (PmChartPoint){0, CHART_FLOOR}, (PmChartPoint){CHART_MOVES, PM_CANDIDATES});
}

static void show_pace(PmGeneratorPlayback *self) {
  const int moves = (int)lround(exp2(gtk_adjustment_get_value(self->speed)));
  g_autofree char *pace = g_strdup_printf(
      ngettext("Speed: %d move a second", "Speed: %d moves a second", moves), moves);
  gtk_label_set_text(self->pace, pace);
}

static bool play_due_moves(PmGeneratorPlayback *self) {
  bool moved = false;
  while (self->owed >= 1) {
    g_autofree PmGeneratorEvent *event = pm_stream_take(self->events);
    if (!event)
      break;
    pm_moves_add(&self->moves, event, self->skipping ? 0 : self->now);
    add_point(self);
    self->owed--;
    moved = true;
  }
  /* Time spent waiting for the generator is not made up in a rush. */
  self->owed = MIN(self->owed, 1);
  return moved;
}

static void halt(PmGeneratorPlayback *self) {
  g_clear_pointer(&self->events, pm_stream_unref);
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = 0;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  PmGeneratorPlayback *self = PM_GENERATOR_PLAYBACK(widget);
  const gint64 now = gdk_frame_clock_get_frame_time(clock);
  const double seconds = MIN((double)(now - self->now) / G_USEC_PER_SEC, 0.25);
  const bool playing = !self->paused && gtk_widget_get_mapped(widget);
  self->now = now;
  if (self->skipping)
    self->owed = MOST_MOVES_A_FRAME;
  else if (playing)
    self->owed += seconds * exp2(gtk_adjustment_get_value(self->speed));

  if (play_due_moves(self)) {
    self->moved_at = now;
    show_moves(self);
  }
  if (self->moves.last.kind == PM_GENERATOR_FINISHED) {
    halt(self);
    g_signal_emit_by_name(self, "finished");
    gtk_widget_hide(self->controls);
  } else if (now - self->moved_at < G_USEC_PER_SEC) {
    g_signal_emit_by_name(self, "moved");
  } else if (!playing && !self->skipping && self->owed < 1) {
    self->tick = 0;
    return G_SOURCE_REMOVE;
  }
  return G_SOURCE_CONTINUE;
}

/* Frames stop while the playback is paused or out of sight. */
static void request_frames(PmGeneratorPlayback *self) {
  if (self->events && !self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void set_paused(PmGeneratorPlayback *self, bool paused) {
  const char *name = paused ? _("Resume") : _("Pause");
  self->paused = paused;
  self->skipping = false;
  self->owed = 0;
  request_frames(self);
  gtk_button_set_icon_name(self->pause_button, paused ? "media-playback-start-symbolic"
                                                      : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->pause_button), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->pause_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name, -1);
}

static void toggle_pause(PmGeneratorPlayback *self) {
  set_paused(self, !self->paused);
}

static void step(PmGeneratorPlayback *self) {
  if (!self->paused || self->skipping)
    set_paused(self, true);
  self->owed++;
  request_frames(self);
}

static void skip(PmGeneratorPlayback *self) {
  set_paused(self, false);
  self->skipping = true;
}

void pm_generator_playback_follow(PmGeneratorPlayback *self, PmStream *events,
                                  PmVariants variants) {
  halt(self);
  self->events = events;
  gtk_widget_set_visible(GTK_WIDGET(self), events != NULL);
  if (!events)
    return;
  pm_moves_init(&self->moves, variants);
  add_point(self);
  show_moves(self);
  set_paused(self, false);
  gtk_widget_show(self->controls);
  gtk_widget_grab_focus(GTK_WIDGET(self->pause_button));
}

bool pm_generator_playback_is_running(PmGeneratorPlayback *self) {
  return self->events != NULL;
}

void pm_generator_playback_paint(PmGeneratorPlayback *self, PmScene *scene) {
  pm_moves_paint(&self->moves, pm_theme_animates(self) ? self->now : G_MAXINT64, scene);
}

static void dispose(GObject *object) {
  halt(PM_GENERATOR_PLAYBACK(object));
  g_clear_pointer(&PM_GENERATOR_PLAYBACK(object)->points, g_array_unref);
  G_OBJECT_CLASS(pm_generator_playback_parent_class)->dispose(object);
}

static void pm_generator_playback_class_init(PmGeneratorPlaybackClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "moved", 0);
  pm_signal_new(klass, "finished", 0);

  g_type_ensure(PM_TYPE_CHART);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "create/generator-playback.ui");
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, stage);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, chart);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, counts);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, sentence);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, legend);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, pace);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, controls);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, pause_button);
  gtk_widget_class_bind_template_child(widget_class, PmGeneratorPlayback, speed);
  gtk_widget_class_bind_template_callback(widget_class, toggle_pause);
  gtk_widget_class_bind_template_callback(widget_class, step);
  gtk_widget_class_bind_template_callback(widget_class, skip);
}

static void pm_generator_playback_init(PmGeneratorPlayback *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "map", G_CALLBACK(request_frames), NULL);
  self->points = g_array_new(FALSE, FALSE, sizeof(PmChartPoint));
  g_autoptr(GSettings) settings = pm_settings_new("create");
  g_settings_bind(settings, "speed", self->speed, "value", G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property(self->controls, "visible", self->pace, "visible", G_BINDING_DEFAULT);
  pm_connect(self->speed, "value-changed", show_pace, self);
  show_pace(self);
}
