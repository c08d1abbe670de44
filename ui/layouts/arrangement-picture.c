#include "ui/layouts/arrangement-picture.h"

#include <glib/gi18n.h>

#include "engine/generate/layout.h"
#include "ui/common/theme.h"

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const int arrangement = GPOINTER_TO_INT(data);
  const PmSquare slots = arrangement == PM_ANY_ARRANGEMENT ? 0 : pm_arrangement_slots(arrangement);
  const int pitch = (width + 1) / 3;
  for (int slot = 0; slot < PM_DIGITS; slot++) {
    const bool filled = slots >> slot & 1;
    const int left = slot % 3 * pitch, top = slot / 3 * pitch;
    pm_set_source_ink(cr, pm_theme_palette(), filled ? PM_INK_ACCENT : PM_INK_THICK_LINE,
                      filled ? 1 : 0.18);
    cairo_rectangle(cr, left, top, pitch - 1, pitch - 1);
    cairo_fill(cr);
  }
}

void pm_arrangement_picture_set(GtkWidget *picture, int arrangement) {
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw, GINT_TO_POINTER(arrangement),
                                 NULL);
}

GtkWidget *pm_arrangement_picture_new(int arrangement, int size) {
  GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                    size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  pm_arrangement_picture_set(picture, arrangement);
  pm_theme_watch(picture, G_CALLBACK(gtk_widget_queue_draw));
  return picture;
}

char *pm_arrangement_label(int arrangement) {
  if (arrangement == PM_ANY_ARRANGEMENT)
    return g_strdup(_("Any arrangement"));
  /* Translators: %s is the column of each row, such as 231 */
  return g_strdup_printf(_("Arrangement %s"), pm_arrangement_id(arrangement));
}
