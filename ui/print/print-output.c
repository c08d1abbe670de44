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
  return pm_booklet_new(order->entries, order->title, &order->options);
}

static gpointer write_order(gpointer input, const PmLimit *limit, GError **error) {
  PmPrintOrder *order = input;
  g_autoptr(PmBooklet) booklet = pm_print_order_lay_out(order, limit, error);
  g_autoptr(GBytes) bytes = pm_document_write(booklet, order->type, limit, &order->progress, error);
  if (bytes)
    pm_file_write(order->file, bytes, error);
  return NULL;
}

/* In the dialog, which stays open: the same puzzles can then be tried again, or printed as well. */
static void tell(PmPrintDialog *self, const char *text) {
  AdwToast *toast = pm_toast_new(text);
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

static void on_written(gpointer self, gpointer input, gpointer unused, const GError *error) {
  g_autofree char *text = pm_file_describe_writing(((const PmPrintOrder *)input)->file, error);
  tell(self, text);
  pm_print_dialog_show_progress(self);
}

static void on_printed(GtkWindow *window, const GError *error) {
  PmPrintDialog *self = PM_PRINT_DIALOG(window);
  g_autofree char *text = error ? g_strdup_printf(_("Could not print. %s"), error->message)
                                : g_strdup(_("Sent to the printer"));
  if (self->press)
    tell(self, text);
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
  self->output_wanted = false;
  g_clear_object(&self->target);
  pm_job_cancel(&self->output);
}

static void send_to(GtkWidget *widget, GFile *file, gpointer type) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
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
