/* What the dialog shares with the file that holds its output. */
#pragma once

#include "ui/print/page-view.h"
#include "ui/print/press.h"
#include "ui/print/print-form.h"
#include "ui/render/paper/document.h"

#define PM_TYPE_PRINT_DIALOG (pm_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPrintDialog, pm_print_dialog, PM, PRINT_DIALOG, AdwWindow)

/* The puzzles and the choices of one moment, for a worker. */
typedef struct {
  GPtrArray *entries;
  char *title;
  PmPrintOptions options;
  GFile *file; /* Where it is going, if anywhere. */
  PmDocumentType type;
  PmProgress progress;
} PmPrintOrder;

struct _PmPrintDialog {
  AdwWindow parent_instance;
  GtkStack *stack;
  GtkWidget *preview, *placeholder, *generate_button, *export_button;
  GtkLabel *page_label, *placeholder_label, *activity, *outcome;
  PmPageView *view;
  PmPrintForm *form;
  GtkWidget *progress_row;
  GtkProgressBar *progress_bar;

  GPtrArray *given;
  PmPress *press;
  GCancellable *laying_out;
  PmBooklet *booklet; /* In the preview. */
  int page;
  guint ticker;
  gint64 busy_since;

  /* Output that was asked for waits until the press is idle. */
  bool output_wanted;
  GFile *target; /* NULL for the printer. */
  PmDocumentType target_type;
  GCancellable *output;
  PmPrintOrder *order; /* Borrowed from that job. */
  bool closing;        /* Once that job has written its file. */
};

/* print-dialog.c */
void pm_print_dialog_show_progress(PmPrintDialog *self);

/* print-output.c */
PmPrintOrder *pm_print_order_new(PmPrintDialog *self);
void pm_print_order_free(gpointer data);
gpointer pm_print_order_lay_out(gpointer input, const PmLimit *limit, GError **error);
void pm_print_dialog_export(PmPrintDialog *self, PmDocumentType type);
void pm_print_dialog_print(PmPrintDialog *self);
void pm_print_dialog_resume_output(PmPrintDialog *self);
void pm_print_dialog_cancel_output(PmPrintDialog *self);
gboolean pm_print_dialog_close_request(GtkWindow *window);
