#include "ui/layouts/figure.h"

GtkWidget *pm_figure_add(GtkBox *row) {
  GtkWidget *figure = g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(figure, "figure");
  gtk_box_append(row, figure);
  return figure;
}

void pm_figure_set(GtkWidget *figure, const char *caption, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *number = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *markup = g_markup_printf_escaped(
      "<big><b>%s</b></big>\n<span size='80%%' alpha='75%%'>%s</span>", number, caption);
  gtk_label_set_markup(GTK_LABEL(figure), markup);
}
