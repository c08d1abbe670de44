/* Preloaded into the program under test. From 4.10, GTK tells a screen reader where a widget is by
 * adding up offsets that leave out each ancestor's padding, so a click aimed by them can miss. */
#undef GDK_VERSION_MAX_ALLOWED /* The program is held to the oldest GTK; this is for the newer. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean get_bounds(GtkAccessible *self, int *x, int *y, int *width, int *height) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkWidget *parent = gtk_widget_get_parent(widget);
  graphene_rect_t box;
  graphene_rect_t parent_box = GRAPHENE_RECT_INIT_ZERO;
  if (!gtk_widget_compute_bounds(widget, parent ? parent : widget, &box) ||
      (parent && !gtk_widget_compute_bounds(parent, parent, &parent_box)))
    return FALSE;
  *x = (int)(box.origin.x - parent_box.origin.x);
  *y = (int)(box.origin.y - parent_box.origin.y);
  if (!parent) /* A window's size leaves out its border, as in GTK 4.8. */
    graphene_size_init(&box.size, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  /* A widget that has yet to be laid out has the size of its padding, which is no place to aim. */
  const gboolean laid_out = gtk_widget_get_width(widget) > 0 || gtk_widget_get_height(widget) > 0;
  *width = laid_out ? (int)box.size.width : 0;
  *height = laid_out ? (int)box.size.height : 0;
  return TRUE;
}

__attribute__((constructor)) static void replace_get_bounds(void) {
  GtkAccessibleInterface *accessible =
      g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
  accessible->get_bounds = get_bounds;
}

#endif
