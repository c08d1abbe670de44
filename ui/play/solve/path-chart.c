#include "ui/play/solve/path-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/logic/rating.h"
#include "ui/common/objects.h"
#include "ui/common/theme.h"

enum {
  FEWEST_BARS = 30,
  POINTER_SIZE = 5
};

struct _PmPathChart {
  GtkDrawingArea parent_instance;
  GByteArray *ratings;
  int hardest;
  guint current;
};

G_DEFINE_FINAL_TYPE(PmPathChart, pm_path_chart, GTK_TYPE_DRAWING_AREA)

void pm_path_chart_show(PmPathChart *self, PmStepSequence *path, guint current) {
  g_byte_array_set_size(self->ratings, pm_step_sequence_count_steps(path));
  self->hardest = 0;
  for (guint i = 0; i < self->ratings->len; i++) {
    self->ratings->data[i] = MIN(pm_step_sequence_get(path, i)->rating, G_MAXUINT8);
    self->hardest = MAX(self->hardest, self->ratings->data[i]);
  }
  self->current = current;

  g_autofree char *hardest = pm_tenths_to_string(self->hardest);
  g_autofree char *label = g_strdup_printf(_("Difficulty by step, up to %s"), hardest);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double bar_width(PmPathChart *self) {
  return (double)gtk_widget_get_width(GTK_WIDGET(self)) / MAX(self->ratings->len, FEWEST_BARS);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused) {
  PmPathChart *self = PM_PATH_CHART(area);
  const double pitch = bar_width(self);
  const double floor_line = height - POINTER_SIZE - 1;
  for (guint i = 0; i < self->ratings->len; i++) {
    const double bar = round(floor_line * self->ratings->data[i] / self->hardest);
    const double left = round(i * pitch);
    const double right = round((i + 1) * pitch) - (pitch >= 4);
    const bool reached = i <= self->current;
    pm_set_source_ink(cr, pm_theme_palette(), reached ? PM_INK_ACCENT : PM_INK_FAINT, 1);
    cairo_rectangle(cr, left, floor_line - bar, MAX(right - left, 1), bar);
    cairo_fill(cr);
  }
  pm_set_source_ink(cr, pm_theme_palette(), PM_INK_CANDIDATE, 1);
  cairo_move_to(cr, MIN((self->current + 0.5) * pitch, width), height - POINTER_SIZE);
  cairo_rel_line_to(cr, POINTER_SIZE, POINTER_SIZE);
  cairo_rel_line_to(cr, -2 * POINTER_SIZE, 0);
  cairo_fill(cr);
}

static void on_pressed(PmPathChart *self, int count, double x, double y) {
  const guint index = (guint)(MAX(x, 0) / bar_width(self));
  if (index < self->ratings->len)
    g_signal_emit_by_name(self, "chosen", index);
}

static void finalize(GObject *object) {
  g_byte_array_unref(PM_PATH_CHART(object)->ratings);
  G_OBJECT_CLASS(pm_path_chart_parent_class)->finalize(object);
}

static void pm_path_chart_class_init(PmPathChartClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
  pm_signal_new(klass, "chosen", 1, G_TYPE_UINT);
}

static void pm_path_chart_init(PmPathChart *self) {
  self->ratings = g_byte_array_new();
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  pm_theme_watch(self, G_CALLBACK(gtk_widget_queue_draw));
  GtkGesture *click = gtk_gesture_click_new();
  pm_connect(click, "pressed", on_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
