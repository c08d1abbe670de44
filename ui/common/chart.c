#include "ui/common/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/theme.h"

enum {
  LEAST_WIDTH = 120,
  LEAST_HEIGHT = 96,
  GAP = 4,
};

struct _PmChart {
  GtkWidget parent_instance;
  GArray *points;    /* Of PmChartPoint. A bar's x is its index. */
  GPtrArray *labels; /* One for each bar, and none for a line. */
  PmChartPoint low;
  PmChartPoint high;
};

G_DEFINE_FINAL_TYPE(PmChart, pm_chart, GTK_TYPE_WIDGET)

/* One painting, with the plot's box inside the widget. */
typedef struct {
  PmChart *chart;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA text_colour;
  double left, top, right, bottom;
} Plot;

static PmChartPoint point_at(const PmChart *self, guint index) {
  return g_array_index(self->points, PmChartPoint, index);
}

static char *format_number(double number) {
  return g_strdup_printf(number == round(number) ? "%.0f" : "%.1f", number);
}

static int measure_text(const Plot *plot, const char *text) {
  int width;
  pango_layout_set_text(plot->layout, text, -1);
  pango_layout_get_pixel_size(plot->layout, &width, NULL);
  return width;
}

static void use_text_colour(const Plot *plot, double alpha) {
  const GdkRGBA *colour = &plot->text_colour;
  cairo_set_source_rgba(plot->cr, colour->red, colour->green, colour->blue, colour->alpha * alpha);
}

/* Draws the text last measured, with the point at these fractions of its width and height. */
static void draw_text(const Plot *plot, double x, double y, double across, double down) {
  int width, height;
  pango_layout_get_pixel_size(plot->layout, &width, &height);
  use_text_colour(plot, 0.75);
  cairo_move_to(plot->cr, round(x - width * across), round(y - height * down));
  pango_cairo_show_layout(plot->cr, plot->layout);
  cairo_new_path(plot->cr);
}

static int measure_number(const Plot *plot, double number) {
  g_autofree char *text = format_number(number);
  return measure_text(plot, text);
}

static double share(double value, double low, double high) {
  return high > low ? (value - low) / (high - low) : 0;
}

static double plot_x(const Plot *plot, double x) {
  return plot->left +
         (plot->right - plot->left) * share(x, plot->chart->low.x, plot->chart->high.x);
}

static double plot_y(const Plot *plot, double y) {
  return plot->bottom -
         (plot->bottom - plot->top) * share(y, plot->chart->low.y, plot->chart->high.y);
}

static void draw_rule(const Plot *plot, double value) {
  const double y = round(plot_y(plot, value));
  use_text_colour(plot, 0.2);
  cairo_rectangle(plot->cr, plot->left, y, plot->right - plot->left, 1);
  cairo_fill(plot->cr);
  measure_number(plot, value);
  draw_text(plot, plot->left - GAP, y, 1, 0.5);
}

static void draw_line(const Plot *plot) {
  const PmChart *self = plot->chart;
  measure_number(plot, self->low.x);
  draw_text(plot, plot->left, plot->bottom + GAP, 0, 0);
  measure_number(plot, self->high.x);
  draw_text(plot, plot->right, plot->bottom + GAP, 1, 0);

  double x = 0, y = 0;
  for (guint i = 0; i < self->points->len; i++) {
    x = plot_x(plot, point_at(self, i).x);
    y = plot_y(plot, point_at(self, i).y);
    cairo_line_to(plot->cr, x, y);
  }
  pm_set_source_ink(plot->cr, pm_theme_palette(), PM_INK_ACCENT, 1);
  cairo_set_line_join(plot->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve(plot->cr);
  cairo_line_to(plot->cr, x, plot->bottom);
  cairo_line_to(plot->cr, plot_x(plot, point_at(self, 0).x), plot->bottom);
  pm_set_source_ink(plot->cr, pm_theme_palette(), PM_INK_ACCENT, 0.15);
  cairo_fill(plot->cr);
  pm_set_source_ink(plot->cr, pm_theme_palette(), PM_INK_ACCENT, 1);
  cairo_arc(plot->cr, x, y, GAP - 0.5, 0, 2 * G_PI);
  cairo_fill(plot->cr);
}

static void draw_bars(const Plot *plot) {
  const PmChart *self = plot->chart;
  const double pitch = (plot->right - plot->left) / self->points->len;
  double labelled_to = 0;
  for (guint i = 0; i < self->points->len; i++) {
    const double middle = plot->left + (i + 0.5) * pitch;
    const double top = plot_y(plot, point_at(self, i).y);
    pm_set_source_ink(plot->cr, pm_theme_palette(), PM_INK_ACCENT, 1);
    cairo_rectangle(plot->cr, middle - 0.4 * pitch, top, 0.8 * pitch, plot->bottom - top);
    cairo_fill(plot->cr);

    const double half = measure_text(plot, g_ptr_array_index(self->labels, i)) / 2.0;
    if (middle - half >= labelled_to && middle + half <= plot->right + GAP) {
      draw_text(plot, middle, plot->bottom + GAP, 0.5, 0);
      labelled_to = middle + half + GAP;
    }
  }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  PmChart *self = PM_CHART(widget);
  const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "0");
  int text_height;
  pango_layout_get_pixel_size(layout, NULL, &text_height);

  Plot plot = {self, gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height)),
               layout};
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &plot.text_colour);
  plot.left = MAX(measure_number(&plot, self->low.y), measure_number(&plot, self->high.y)) + GAP;
  plot.top = text_height / 2.0;
  plot.right = width - GAP;
  plot.bottom = height - text_height - GAP;

  draw_rule(&plot, self->low.y);
  if (self->high.y > self->low.y)
    draw_rule(&plot, self->high.y);
  if (self->labels->len)
    draw_bars(&plot);
  else if (self->points->len)
    draw_line(&plot);
  cairo_destroy(plot.cr);
}

static char *describe(const PmChart *self) {
  if (!self->points->len)
    return g_strdup(_("Nothing to show yet"));
  if (!self->labels->len) {
    g_autofree char *first = format_number(point_at(self, 0).y);
    g_autofree char *last = format_number(point_at(self, self->points->len - 1).y);
    /* Translators: describes a chart; both are numbers */
    return g_strdup_printf(_("A line from %1$s to %2$s"), first, last);
  }
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < self->points->len; i++) {
    g_autofree char *value = format_number(point_at(self, i).y);
    g_string_append_printf(text, "%s%s: %s", i ? "; " : "",
                           (const char *)g_ptr_array_index(self->labels, i), value);
  }
  return g_string_free(text, FALSE);
}

/* Widens the axes to hold every point, and shows the result. */
static void show_series(PmChart *self, PmChartPoint low, PmChartPoint high) {
  for (guint i = 0; i < self->points->len; i++) {
    const PmChartPoint point = point_at(self, i);
    low = (PmChartPoint){MIN(low.x, point.x), MIN(low.y, point.y)};
    high = (PmChartPoint){MAX(high.x, point.x), MAX(high.y, point.y)};
  }
  self->low = low;
  self->high = high;
  g_autofree char *description = describe(self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void clear_series(PmChart *self) {
  g_array_set_size(self->points, 0);
  g_ptr_array_set_size(self->labels, 0);
}

static void add_bar(PmChart *self, char *label, double value) {
  const PmChartPoint point = {self->points->len, value};
  g_array_append_val(self->points, point);
  g_ptr_array_add(self->labels, label);
}

void pm_chart_set_line(PmChart *self, const PmChartPoint *points, guint count, PmChartPoint low,
                       PmChartPoint high) {
  clear_series(self);
  g_array_append_vals(self->points, points, count);
  const bool fitted = count && !low.x && !low.y && !high.x && !high.y;
  show_series(self, fitted ? points[0] : low, fitted ? points[0] : high);
}

void pm_chart_set_bars(PmChart *self, const PmChartBar *bars, guint count) {
  pm_chart_set_bars_to_scale(self, bars, count, 0);
}

void pm_chart_set_bars_to_scale(PmChart *self, const PmChartBar *bars, guint count, double top) {
  clear_series(self);
  for (guint i = 0; i < count; i++)
    add_bar(self, g_strdup(bars[i].label), bars[i].value);
  show_series(self, (PmChartPoint){0}, (PmChartPoint){0, top});
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void finalize(GObject *object) {
  g_array_unref(PM_CHART(object)->points);
  g_ptr_array_unref(PM_CHART(object)->labels);
  G_OBJECT_CLASS(pm_chart_parent_class)->finalize(object);
}

static void pm_chart_class_init(PmChartClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->measure = measure;
  widget_class->snapshot = snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void pm_chart_init(PmChart *self) {
  self->points = g_array_new(FALSE, FALSE, sizeof(PmChartPoint));
  self->labels = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_add_css_class(GTK_WIDGET(self), "caption");
  gtk_widget_add_css_class(GTK_WIDGET(self), "numeric");
  pm_theme_watch(self, G_CALLBACK(gtk_widget_queue_draw));
}
