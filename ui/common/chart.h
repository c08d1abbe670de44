/* A small chart of one series: a line or bars. It copies what it is given.
 *
 * Give it an accessible label that says what it shows. It keeps its own accessible description,
 * which reads out the figures. */
#pragma once

#include <gtk/gtk.h>

#define PM_TYPE_CHART (pm_chart_get_type())
G_DECLARE_FINAL_TYPE(PmChart, pm_chart, PM, CHART, GtkWidget)

typedef struct {
  double x;
  double y;
} PmChartPoint;

typedef struct {
  const char *label; /* Short: labels that do not fit are left out. */
  double value;
} PmChartBar;

/* The points are in order of x. The axes reach at least from `low` to `high`, so that a growing
 * line need not move them; with both at zero they fit the points. */
void pm_chart_set_line(PmChart *self, const PmChartPoint *points, guint count, PmChartPoint low,
                       PmChartPoint high);

void pm_chart_set_bars(PmChart *self, const PmChartBar *bars, guint count);

/* The same with an axis that reaches at least `top`. */
void pm_chart_set_bars_to_scale(PmChart *self, const PmChartBar *bars, guint count, double top);
