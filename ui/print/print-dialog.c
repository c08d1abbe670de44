#include "ui/print/print-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/board-layout.h"
#include "ui/common/dialog.h"
#include "ui/common/files.h"
#include "ui/common/objects.h"
#include "ui/common/ratings.h"
#include "ui/common/shell.h"
#include "ui/print/page-view.h"
#include "ui/print/print-form.h"
#include "ui/print/print-job.h"
#include "ui/print/system-print.h"

/* Work that is over sooner than this shows no progress bar. */
#define PROGRESS_DELAY (250 * G_TIME_SPAN_MILLISECOND)

#define PM_TYPE_PRINT_DIALOG (pm_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmPrintDialog, pm_print_dialog, PM, PRINT_DIALOG, AdwWindow)

struct _PmPrintDialog {
  AdwWindow parent_instance;
  GtkStack *stack;
  GtkWidget *preview, *placeholder, *generate_button, *export_button, *keep_button;
  GtkLabel *page_label, *placeholder_label, *activity, *outcome;
  PmPageView *view;
  PmPrintForm *form;
  GtkWidget *progress_row;
  GtkProgressBar *progress_bar;

  GPtrArray *given; /* Records. */
  PmAnnotations *annotations;
  JsonObject *settled; /* The settings that the opener knows of. */
  PmPrintJob *job;     /* NULL once the dialog has closed. */
  int page;
  guint ticker;
  gint64 busy_since;
  bool closing; /* Once the job has written its file. */
};

G_DEFINE_FINAL_TYPE(PmPrintDialog, pm_print_dialog, ADW_TYPE_WINDOW)

static void enable(PmPrintDialog *self, const char *action, bool enabled) {
  gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void turn_to(PmPrintDialog *self, int page) {
  PmBooklet *booklet = pm_print_job_get_booklet(self->job);
  if (!booklet)
    return;
  const int pages = pm_booklet_count_pages(booklet);
  self->page = CLAMP(page, 0, pages - 1);
  pm_page_view_show(self->view, booklet, self->page);
  const PmOpenPages spread = pm_booklet_get_open_pages(booklet, self->page);
  g_autofree char *words =
      spread.first == spread.last
          ? g_strdup_printf(_("Page %1$d of %2$d"), self->page + 1, pages)
          : g_strdup_printf(_("Pages %1$d–%2$d of %3$d"), spread.first + 1, spread.last + 1, pages);
  gtk_label_set_text(self->page_label, words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Preview"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  enable(self, "print.first", spread.first > 0);
  enable(self, "print.previous", spread.first > 0);
  enable(self, "print.next", spread.last < pages - 1);
  enable(self, "print.last", spread.last < pages - 1);
}

static void show_pages(PmPrintDialog *self) {
  if (pm_print_job_get_booklet(self->job)) {
    gtk_stack_set_visible_child(self->stack, self->preview);
    turn_to(self, self->page);
  } else if (!pm_print_job_has_puzzles(self->job)) {
    const bool busy = pm_print_job_get_activity(self->job);
    const char *problem = pm_print_job_get_problem(self->job);
    gtk_label_set_text(self->placeholder_label, problem ? problem
                                                : busy  ? _("The puzzles are being generated")
                                                        : _("No puzzles have been generated"));
    gtk_widget_set_visible(self->generate_button, !busy && !problem);
    gtk_stack_set_visible_child(self->stack, self->placeholder);
  }
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  gtk_progress_bar_set_fraction(self->progress_bar, pm_print_job_get_fraction(self->job));
  if (g_get_monotonic_time() - self->busy_since > PROGRESS_DELAY)
    gtk_widget_set_visible(self->progress_row, TRUE);
  return G_SOURCE_CONTINUE;
}

static void stop_ticking(PmPrintDialog *self) {
  if (self->ticker)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
  self->ticker = 0;
}

static bool shows_given(PmPrintDialog *self) {
  return pm_print_job_get_records(self->job) == self->given;
}

static void offer_keeping(PmPrintDialog *self) {
  const guint keep = g_signal_lookup("keep", PM_TYPE_PRINT_DIALOG);
  gtk_widget_set_visible(self->keep_button,
                         !shows_given(self) && g_signal_has_handler_pending(self, keep, 0, FALSE));
  enable(self, "print.keep", pm_print_job_has_puzzles(self->job));
}

static void show_progress(PmPrintDialog *self) {
  const char *activity = pm_print_job_get_activity(self->job);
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
  const bool can_send = pm_print_job_can_send(self->job);
  enable(self, "print.export", can_send);
  enable(self, "print.print", can_send);
  enable(self, "print.image", can_send);
}

/* In the dialog, which stays open: the same puzzles can then be tried again, or printed as well. */
static void show_outcome(PmPrintDialog *self, const char *text, bool failed) {
  GtkWidget *label = GTK_WIDGET(self->outcome);
  gtk_label_set_text(self->outcome, text);
  gtk_widget_set_css_classes(label, (const char *[]){"padded", failed ? "error" : "success", NULL});
  gtk_widget_set_visible(label, TRUE);
}

static void on_written(PmPrintDialog *self, GFile *file, const GError *error) {
  g_autofree char *text = pm_file_describe_writing(file, error);
  show_outcome(self, text, error);
  self->closing &= !error;
  if (self->closing) {
    pm_shell_say(self, "%s", text);
    gtk_window_close(GTK_WINDOW(self));
  }
}

static void on_printed(GtkWindow *window, const GError *error) {
  PmPrintDialog *self = PM_PRINT_DIALOG(window);
  g_autofree char *text = error ? g_strdup_printf(_("Could not print. %s"), error->message)
                                : g_strdup(_("Sent to the printer"));
  if (self->job)
    show_outcome(self, text, error);
}

static void on_ready_to_print(PmPrintDialog *self) {
  pm_system_print(GTK_WINDOW(self), pm_print_job_get_booklet(self->job), on_printed);
}

static void on_choices_changed(PmPrintDialog *self) {
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  g_autoptr(PmPrintSettings) settings = pm_print_form_dup_settings(self->form);
  pm_print_job_set_settings(self->job, settings);
}

static void fetch_puzzles(PmPrintDialog *self) {
  PmSeries series;
  self->page = 0;
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  if (pm_print_form_get_series(self->form, &series))
    pm_print_job_generate(self->job, &series);
  else
    pm_print_job_load(self->job, self->given, self->annotations);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  const PmBooklet *booklet = pm_print_job_get_booklet(self->job);
  if (!booklet)
    return;
  const PmOpenPages spread = pm_booklet_get_open_pages(booklet, self->page);
  turn_to(self, g_str_equal(action, "print.first")  ? 0
                : g_str_equal(action, "print.last") ? G_MAXINT
                : g_str_equal(action, "print.next") ? spread.last + 1
                                                    : spread.first - 1);
}

static JsonObject *dup_choices(PmPrintDialog *self) {
  g_autoptr(PmPrintSettings) settings = pm_print_form_dup_settings(self->form);
  return pm_print_settings_to_json(settings);
}

static void settle(PmPrintDialog *self, bool even_if_unchanged) {
  g_autoptr(JsonObject) choices = dup_choices(self);
  if (!shows_given(self) || (!even_if_unchanged && json_object_equal(choices, self->settled)))
    return;
  json_object_unref(self->settled);
  self->settled = g_steal_pointer(&choices);
  g_autoptr(PmPrintSettings) settings = pm_print_form_dup_settings(self->form);
  g_signal_emit_by_name(self, "settled", settings);
}

static void keep(GtkWidget *widget, const char *action, GVariant *unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  g_autoptr(PmPrintSettings) settings = pm_print_form_dup_settings(self->form);
  g_signal_emit_by_name(self, "keep", pm_print_job_get_records(self->job), settings);
}

static void send_to(GtkWidget *widget, GFile *file, gpointer type) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), FALSE);
  if (!self->job)
    return;
  settle(self, true);
  pm_print_job_send(self->job, file, GPOINTER_TO_INT(type));
}

static void choose_file(PmPrintDialog *self, PmDocumentType type) {
  const PmBooklet *booklet = pm_print_job_get_booklet(self->job);
  const char *title = booklet ? pm_booklet_get_title(booklet) : NULL;
  g_autofree char *name = pm_suggest_file_name(title, pm_document_extension(type));
  pm_choose_file(self, type == PM_DOCUMENT_PDF ? _("Export PDF") : _("Export an Image"), name,
                 send_to, GINT_TO_POINTER(type), NULL);
}

static void export_pdf(GtkWidget *widget, const char *action, GVariant *unused) {
  choose_file(PM_PRINT_DIALOG(widget), PM_DOCUMENT_PDF);
}

static void export_image(GtkWidget *widget, const char *action, GVariant *extension) {
  const bool png = g_str_equal(g_variant_get_string(extension, NULL), "png");
  choose_file(PM_PRINT_DIALOG(widget), png ? PM_DOCUMENT_PNG : PM_DOCUMENT_SVG);
}

static void print(GtkWidget *widget, const char *action, GVariant *unused) {
  send_to(widget, NULL, NULL);
}

static void generate(GtkWidget *widget, const char *action, GVariant *unused) {
  fetch_puzzles(PM_PRINT_DIALOG(widget));
}

static void cancel(GtkWidget *widget, const char *action, GVariant *unused) {
  PmPrintDialog *self = PM_PRINT_DIALOG(widget);
  self->closing = false;
  pm_print_job_stop(self->job);
}

static GtkWindow *present(gpointer widget, GPtrArray *records, const PmAnnotations *annotations,
                          const PmPrintSettings *settings) {
  PmPrintDialog *self =
      g_object_new(PM_TYPE_PRINT_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
  self->given = records ? g_ptr_array_ref(records) : g_ptr_array_new();
  self->annotations = annotations ? pm_annotations_copy(annotations) : NULL;
  g_autoptr(PmRatings) ratings = NULL;
  g_object_get(pm_shell_of(widget), "ratings", &ratings, NULL);
  self->job = pm_print_job_new(pm_ratings_get_grades(ratings));
  pm_connect(self->job, "changed", show_pages, self);
  pm_connect(self->job, "changed", show_progress, self);
  pm_connect(self->job, "changed", offer_keeping, self);
  pm_connect(self->job, "written", on_written, self);
  pm_connect(self->job, "ready-to-print", on_ready_to_print, self);
  pm_connect(self->form, "puzzles-changed", fetch_puzzles, self);
  pm_connect(self->form, "changed", on_choices_changed, self);
  pm_print_form_offer(self->form, self->given, annotations, settings);
  self->settled = dup_choices(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->export_button);
  pm_dialog_present(GTK_WINDOW(self));
  return GTK_WINDOW(self);
}

GtkWindow *pm_print_dialog_present_collection(gpointer widget, GPtrArray *records,
                                              const PmPrintSettings *settings) {
  return present(widget, records, NULL, settings);
}

GtkWindow *pm_print_dialog_present_annotated(gpointer widget, GPtrArray *records,
                                             const PmAnnotations *annotations) {
  g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  for (guint i = 0; records && i < records->len; i++)
    g_ptr_array_add(copies, pm_record_copy(records->pdata[i]));
  return present(widget, copies, annotations, NULL);
}

GtkWindow *pm_print_dialog_present(gpointer widget, GPtrArray *records) {
  return pm_print_dialog_present_annotated(widget, records, NULL);
}

static void end_job(PmPrintDialog *self) {
  if (!self->job)
    return;
  g_signal_handlers_disconnect_by_data(self->form, self);
  stop_ticking(self);
  g_clear_object(&self->job);
  g_clear_pointer(&self->given, g_ptr_array_unref);
  g_clear_pointer(&self->annotations, pm_annotations_unref);
  g_clear_pointer(&self->settled, json_object_unref);
}

/* A file that is being written is finished first. Output that has not begun is reported. */
static gboolean on_close_request(PmPrintDialog *self) {
  self->closing = pm_print_job_is_writing(self->job);
  if (self->closing)
    return TRUE;
  if (pm_print_job_is_waiting_to_send(self->job))
    pm_shell_say(self, _("Closed before the pages were ready, so nothing was saved or printed"));
  settle(self, false);
  end_job(self); /* An earlier print may hold the dialog, and so put off its dispose. */
  return FALSE;
}

static void dispose(GObject *object) {
  end_job(PM_PRINT_DIALOG(object));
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
      {"print.keep", keep},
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
  pm_signal_new(klass, "settled", 1, G_TYPE_POINTER);
  pm_signal_new(klass, "keep", 2, G_TYPE_POINTER, G_TYPE_POINTER);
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
  BIND(keep_button);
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
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
