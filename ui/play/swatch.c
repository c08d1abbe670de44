#include "ui/play/swatch.h"

#include "ui/common/theme.h"
#include "ui/render/painter.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour) {
  const PmInk ink = PM_INK_COLOURS + GPOINTER_TO_INT(colour) - 1;
  pm_path_shape(cr, pm_ink_shape(ink), (PmPoint){width / 2.0, height / 2.0}, height * 0.4);
  pm_set_source_ink(cr, pm_theme_palette(), ink, 1);
  cairo_fill(cr);
}

GtkWidget *pm_swatch_new(int colour, int size) {
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, GINT_TO_POINTER(colour), NULL);
  pm_theme_watch(area, G_CALLBACK(gtk_widget_queue_draw));
  return area;
}
