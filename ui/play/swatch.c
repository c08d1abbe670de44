#include "ui/play/swatch.h"

#include "ui/common/theme.h"
#include "ui/render/painter.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const PmInk ink = GPOINTER_TO_INT(data);
  if (!ink)
    return;
  pm_path_shape(cr, pm_ink_shape(ink), (PmPoint){width / 2.0, height / 2.0}, height * 0.4);
  pm_set_source_ink(cr, pm_theme_palette(), ink, 1);
  cairo_fill(cr);
}

void pm_swatch_set_ink(GtkWidget *swatch, PmInk ink) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw, GINT_TO_POINTER(ink), NULL);
}

GtkWidget *pm_swatch_new(PmInk ink, int size) {
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  pm_swatch_set_ink(area, ink);
  pm_theme_watch(area, G_CALLBACK(gtk_widget_queue_draw));
  return area;
}
