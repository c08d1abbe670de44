#include "ui/print/system-print.h"

typedef struct {
  GtkWindow *parent;
  PmBooklet *booklet;
  PmPrinted printed;
  bool previewed;
} Printing;

/* Another paper may be chosen in the system's dialog: the page is then scaled to fit it. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Printing *printing) {
  const PmBox paper = pm_booklet_get_paper(printing->booklet);
  const double width = gtk_print_context_get_width(context);
  const double height = gtk_print_context_get_height(context);
  const double zoom = MIN(width / paper.width, height / paper.height);
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  cairo_translate(cr, (width - zoom * paper.width) / 2, (height - zoom * paper.height) / 2);
  cairo_scale(cr, zoom, zoom);
  pm_booklet_draw_page(printing->booklet, page, cr);
}

/* GTK gives a preview the same result as a print. */
static gboolean on_preview(Printing *printing) {
  printing->previewed = true;
  return FALSE;
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result,
                    const Printing *printing) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error || (result == GTK_PRINT_OPERATION_RESULT_APPLY && !printing->previewed))
    printing->printed(printing->parent, error);
}

static void free_printing(gpointer data) {
  Printing *printing = data;
  g_object_unref(printing->parent);
  pm_booklet_unref(printing->booklet);
  g_free(printing);
}

/* GTK finds the standard paper of that size, if there is one. */
static GtkPaperSize *new_paper_size(PmBox paper) {
  g_autofree char *name = g_strdup_printf("custom_%.0fx%.0fmm", paper.width / PM_POINTS_PER_MM,
                                          paper.height / PM_POINTS_PER_MM);
  return gtk_paper_size_new_from_ipp(name, paper.width, paper.height);
}

void pm_system_print(GtkWindow *parent, PmBooklet *booklet, PmPrinted printed) {
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPaperSize) size = new_paper_size(pm_booklet_get_paper(booklet));
  gtk_page_setup_set_paper_size(setup, size);
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "job-name", pm_booklet_get_title(booklet), "n-pages",
      pm_booklet_count_pages(booklet), "default-page-setup", setup, "unit", GTK_UNIT_POINTS,
      "use-full-page", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);

  Printing *printing = g_new(Printing, 1);
  *printing = (Printing){g_object_ref(parent), pm_booklet_ref(booklet), printed};
  g_object_set_data_full(G_OBJECT(operation), "printing", printing, free_printing);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), printing);
  g_signal_connect_swapped(operation, "preview", G_CALLBACK(on_preview), printing);
  g_signal_connect(operation, "done", G_CALLBACK(on_done), printing);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
