/* From the dialog to a file or to the printer. */
#include <glib/gi18n.h>

#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/shell.h"
#include "ui/print/print-dialog-private.h"
#include "ui/print/system-print.h"

PmPrintOrder *pm_print_order_new(PmPrintDialog *self) {
  PmPrintOrder *order = g_new(PmPrintOrder, 1);
  *order = (PmPrintOrder){g_ptr_array_ref(pm_press_get_entries(self->press)),
                          g_strdup(pm_print_form_get_title(self->form)),
                          pm_print_form_get_options(self->form)};
  return order;
}

void pm_print_order_free(gpointer data) {
  PmPrintOrder *order = data;
  g_ptr_array_unref(order->entries);
  g_free(order->title);
  g_clear_object(&order->file);
  g_free(order);
}

gpointer pm_print_order_lay_out(gpointer input, const PmLimit *limit, GError **error) {
  const PmPrintOrder *order = input;
  return pm_booklet_new(order->entries, order->title, &order->options, limit, error);
}

static gpointer write_order(gpointer input, const PmLimit *limit, GError **error) {
  PmPrintOrder *order = input;
  g_autoptr(PmBooklet) booklet = pm_print_order_lay_out(order, limit, error);
  g_autoptr(GBytes) bytes =
      booklet ? pm_document_write(booklet, order->type, limit, &order->progress, error) : NULL;
  if (bytes)
    pm_file_write(order->file, bytes, error);
  return NULL;
}

/* In the dialog, which stays open: the same puzzles can then be tried again, or printed as well. */
static void tell(PmPrintDialog *self, const char *text, bool failed) {
  GtkWidget *label = GTK_WIDGET(self->outcome);
  gtk_label_set_text(self->outcome, text);
  gtk_widget_set_css_classes(label, (const char *[]){"padded", failed ? "error" : "success", NULL});
  gtk_widget_set_visible(label, TRUE);
}

static void on_written(gpointer self, gpointer input, gpointer unused, const GError *error) {
  g_autofree char *text = pm_file_describe_writing(((const PmPrintOrder *)input)->file, error);
  tell(self, text, error);
  pm_print_dialog_show_progress(self);
  if (PM_PRINT_DIALOG(self)->closing && !error) {
    pm_shell_say(self, "%s", text);
    gtk_window_destroy(self);
  } else {
    PM_PRINT_DIALOG(self)->closing = false;
  }
}

static void on_printed(GtkWindow *window, const GError *error) {
  PmPrintDialog *self = PM_PRINT_DIALOG(window);
  g_autofree char *text = error ? g_strdup_printf(_("Could not print. %s"), error->message)
                                : g_strdup(_("Sent to the printer"));
  if (self->press)
    tell(self, text, error);
}

static void on_laid_out(gpointer self, gpointer order, gpointer booklet, const GError *error) {
  pm_print_dialog_show_progress(self);
  pm_system_print(self, booklet, ((const PmPrintOrder *)order)->options.paper, on_printed);
}

void pm_print_dialog_resume_output(PmPrintDialog *self) {
  static const PmJobType to_file = {write_order, on_written, pm_print_order_free};
  static const PmJobType to_printer = {pm_print_order_lay_out, on_laid_out, pm_print_order_free,
                                       (GDestroyNotify)pm_booklet_unref};
  if (self->output_wanted && !pm_press_get_activity(self->press)) {
    self->output_wanted = false;
    if (pm_press_get_entries(self->press)) {
      self->order = pm_print_order_new(self);
      self->order->file = g_steal_pointer(&self->target);
      self->order->type = self->target_type;
      pm_job_start(&self->output, self->order->file ? &to_file : &to_printer, self, self->order);
    }
  }
  pm_print_dialog_show_progress(self);
}

void pm_print_dialog_cancel_output(PmPrintDialog *self) {
  self->output_wanted = self->closing = false;
  g_clear_object(&self->target);
  pm_job_cancel(&self->output);
}

/* A file that is being written is finished first. Output that has not begun is not lost in silence.
 */
gboolean pm_print_dialog_close_request(GtkWindow *window) {
  PmPrintDialog *self = PM_PRINT_DIALOG(window);
  self->closing = self->output && self->order->file;
  if (!self->closing && (self->output || self->output_wanted))
    pm_shell_say(self, _("Closed before the pages were ready, so nothing was saved or printed"));
  if (self->closing)
    return TRUE;
  /* An earlier print may hold the dialog, and so put off its dispose. */
  pm_print_dialog_cancel_output(self);
  pm_job_cancel(&self->laying_out);
  g_signal_handlers_disconnect_by_data(self->press, self);
  pm_press_stop(self->press);
  return FALSE;
}

static void send_to(GtkWidget *widget, GFile *file, gpointer type) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  self->output_wanted = true;
  g_set_object(&self->target, file);
  self->target_type = GPOINTER_TO_INT(type);
  pm_print_dialog_resume_output(self);
}

void pm_print_dialog_export(PmPrintDialog *self, PmDocumentType type) {
  const char *title = self->booklet ? pm_booklet_get_title(self->booklet) : NULL;
  g_autofree char *name = pm_suggest_file_name(title, pm_document_extension(type));
  pm_choose_file(self, type == PM_DOCUMENT_PDF ? _("Export PDF") : _("Export an Image"), name,
                 send_to, GINT_TO_POINTER(type), NULL);
}

void pm_print_dialog_print(PmPrintDialog *self) {
  send_to(GTK_WIDGET(self), NULL, NULL);
}
