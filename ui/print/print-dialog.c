#include "ui/print/print-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/board-layout.h"
#include "ui/common/dialog.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/print/print-dialog-private.h"

/* Work that is over sooner than this shows no progress bar. */
#define PATIENCE (250 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE(PmPrintDialog, pm_print_dialog, ADW_TYPE_WINDOW)

static void enable(PmPrintDialog *self, const char *action, bool enabled) {
  gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void turn_to(PmPrintDialog *self, int page) {
  if (!self->booklet)
    return;
  const int pages = pm_booklet_count_pages(self->booklet);
  self->page = CLAMP(page, 0, pages - 1);
  pm_page_view_show(self->view, self->booklet, self->page);
  g_autofree char *words = g_strdup_printf(_("Page %1$d of %2$d"), self->page + 1, pages);
  gtk_label_set_text(self->page_label, words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Preview"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  enable(self, "print.first", self->page > 0);
  enable(self, "print.previous", self->page > 0);
  enable(self, "print.next", self->page < pages - 1);
  enable(self, "print.last", self->page < pages - 1);
}

static void on_laid_out(gpointer owner, gpointer order, gpointer booklet, const GError *error) {
  PmPrintDialog *self = owner;
  g_clear_pointer(&self->booklet, pm_booklet_unref);
  self->booklet = pm_booklet_ref(booklet);
  gtk_stack_set_visible_child(self->stack, self->preview);
  turn_to(self, self->page);
}

static void show_placeholder(PmPrintDialog *self) {
  const bool busy = pm_press_get_activity(self->press);
  const char *problem = pm_press_get_problem(self->press);
  pm_job_cancel(&self->laying_out);
  g_clear_pointer(&self->booklet, pm_booklet_unref);
  gtk_label_set_text(self->placeholder_label, problem ? problem
                                              : busy  ? _("The puzzles are being generated")
                                                      : _("No puzzles have been generated"));
  gtk_widget_set_visible(self->generate_button, !busy && !problem);
  gtk_stack_set_visible_child(self->stack, self->placeholder);
}

static void update_preview(PmPrintDialog *self) {
  static const PmJobType job = {pm_print_order_lay_out, on_laid_out, pm_print_order_free,
                                (GDestroyNotify)pm_booklet_unref};
  if (pm_press_get_entries(self->press))
    pm_job_start(&self->laying_out, &job, self, pm_print_order_new(self));
  else
    show_placeholder(self);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  const PmProgress *progress =
      self->output ? &self->order->progress : pm_press_get_progress(self->press);
  gtk_progress_bar_set_fraction(self->progress_bar, pm_progress_fraction(progress));
  if (g_get_monotonic_time() - self->busy_since > PATIENCE)
    gtk_widget_set_visible(self->progress_row, TRUE);
  return G_SOURCE_CONTINUE;
}

static void stop_ticking(PmPrintDialog *self) {
  if (self->ticker)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
  self->ticker = 0;
}

void pm_print_dialog_show_progress(PmPrintDialog *self) {
  const char *activity =
      self->output ? _("Drawing the pages…") : pm_press_get_activity(self->press);
  if (!activity) {
    stop_ticking(self);
    gtk_widget_set_visible(self->progress_row, FALSE);
  } else if (!self->ticker) {
    self->busy_since = g_get_monotonic_time();
    self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  }
  if (activity) {
    gtk_label_set_text(self->activity, activity);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->progress_bar),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, activity, -1);
  }
  const bool can_send =
      !self->output && !self->output_wanted && (activity || pm_press_get_entries(self->press));
  enable(self, "print.export", can_send);
  enable(self, "print.print", can_send);
  enable(self, "print.image", can_send);
}

static void on_press_changed(PmPrintDialog *self) {
  update_preview(self);
  pm_print_dialog_resume_output(self);
}

static void on_choices_changed(PmPrintDialog *self) {
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  pm_press_want_working(self->press, pm_print_form_get_options(self->form).worked);
  update_preview(self);
}

static void fetch_puzzles(PmPrintDialog *self) {
  PmSeries series;
  self->page = 0;
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  if (pm_print_form_get_series(self->form, &series))
    pm_press_generate(self->press, &series);
  else
    pm_press_load(self->press, self->given);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  turn_to(self, g_str_equal(action, "print.first")  ? 0
                : g_str_equal(action, "print.last") ? G_MAXINT
                : g_str_equal(action, "print.next") ? self->page + 1
                                                    : self->page - 1);
}

static void export_pdf(GtkWidget *widget, const char *action, GVariant *unused) {
  pm_print_dialog_export(PM_PRINT_DIALOG(widget), PM_DOCUMENT_PDF);
}

static void export_image(GtkWidget *widget, const char *action, GVariant *extension) {
  const bool png = g_str_equal(g_variant_get_string(extension, NULL), "png");
  pm_print_dialog_export(PM_PRINT_DIALOG(widget), png ? PM_DOCUMENT_PNG : PM_DOCUMENT_SVG);
}

static void print(GtkWidget *widget, const char *action, GVariant *unused) {
  pm_print_dialog_print(PM_PRINT_DIALOG(widget));
}

static void generate(GtkWidget *widget, const char *action, GVariant *unused) {
  fetch_puzzles(PM_PRINT_DIALOG(widget));
}

static void cancel(GtkWidget *widget, const char *action, GVariant *unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  pm_print_dialog_cancel_output(self);
  pm_press_stop(self->press);
}

void pm_print_dialog_present_annotated(gpointer widget, GPtrArray *records,
                                       const PmAnnotations *annotations) {
  PmPrintDialog *self =
      g_object_new(PM_TYPE_PRINT_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
  self->given = records ? pm_print_entries_new(records, annotations) : g_ptr_array_new();
  pm_connect(self->form, "puzzles-changed", fetch_puzzles, self);
  pm_connect(self->form, "changed", on_choices_changed, self);
  pm_print_form_offer(self->form, self->given);
  gtk_window_set_focus(GTK_WINDOW(self), self->export_button);
  pm_dialog_present(GTK_WINDOW(self));
}

void pm_print_dialog_present(gpointer widget, GPtrArray *records) {
  pm_print_dialog_present_annotated(widget, records, NULL);
}

static void dispose(GObject *object) {
  PmPrintDialog *self = PM_PRINT_DIALOG(object);
  if (self->press) {
    g_signal_handlers_disconnect_by_data(self->form, self);
    stop_ticking(self);
  }
  pm_print_dialog_cancel_output(self);
  pm_job_cancel(&self->laying_out);
  g_clear_object(&self->press);
  g_clear_pointer(&self->given, g_ptr_array_unref);
  g_clear_pointer(&self->booklet, pm_booklet_unref);
  G_OBJECT_CLASS(pm_print_dialog_parent_class)->dispose(object);
}

static void install_actions(GtkWidgetClass *klass) {
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } actions[] = {
      {"print.first", turn_page, GDK_KEY_Home, GDK_ALT_MASK},
      {"print.previous", turn_page, GDK_KEY_Left, GDK_ALT_MASK},
      {"print.next", turn_page, GDK_KEY_Right, GDK_ALT_MASK},
      {"print.last", turn_page, GDK_KEY_End, GDK_ALT_MASK},
      {"print.export", export_pdf, GDK_KEY_s, GDK_CONTROL_MASK},
      {"print.print", print, GDK_KEY_p, GDK_CONTROL_MASK},
      {"print.generate", generate},
      {"print.cancel", cancel},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(klass, actions[i].name, NULL, actions[i].activate);
    if (actions[i].key)
      gtk_widget_class_add_binding_action(klass, actions[i].key, actions[i].modifiers,
                                          actions[i].name, NULL);
  }
  gtk_widget_class_install_action(klass, "print.image", "s", export_image);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_Escape, 0, "window.close", NULL);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmPrintDialog, child)

static void pm_print_dialog_class_init(PmPrintDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  install_actions(widget_class);
  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_PAGE_VIEW);
  g_type_ensure(PM_TYPE_PRINT_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "print/print-dialog.ui");
  BIND(outcome);
  BIND(stack);
  BIND(preview);
  BIND(placeholder);
  BIND(generate_button);
  BIND(export_button);
  BIND(page_label);
  BIND(placeholder_label);
  BIND(view);
  BIND(form);
  BIND(progress_row);
  BIND(progress_bar);
  BIND(activity);
}

static void pm_print_dialog_init(PmPrintDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->press = g_object_new(PM_TYPE_PRESS, NULL);
  pm_connect(self->press, "changed", on_press_changed, self);
  g_signal_connect(self, "close-request", G_CALLBACK(pm_print_dialog_close_request), NULL);
}
