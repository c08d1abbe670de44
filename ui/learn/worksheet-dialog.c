#include "ui/learn/worksheet-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "engine/core/random.h"
#include "ui/common/board-layout.h"
#include "ui/common/dialog.h"
#include "ui/common/files.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"
#include "ui/print/page-view.h"
#include "ui/print/system-print.h"
#include "ui/render/paper/document.h"
#include "ui/render/paper/worksheet.h"

/* How long the generator gets for each drill before a shuffled example will do, in seconds. */
#define PATIENCE 1.0

enum {
  DRILLS_A_CHOICE = 4
};

#define PM_TYPE_WORKSHEET_DIALOG (pm_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmWorksheetDialog, pm_worksheet_dialog, PM, WORKSHEET_DIALOG, AdwWindow)

struct _PmWorksheetDialog {
  AdwWindow parent_instance;
  PmPageView *view;
  GtkSpinner *spinner;
  GtkLabel *page_label, *outcome;
  AdwComboRow *count, *paper;
  GtkSwitch *answers;

  PmTechnique technique;
  GPtrArray *drills; /* Kept, so that a change of paper does not change them. Workers read it. */
  PmBooklet *booklet;
  int page;
  GCancellable *making, *writing;
};

G_DEFINE_FINAL_TYPE(PmWorksheetDialog, pm_worksheet_dialog, ADW_TYPE_WINDOW)

static void update(PmWorksheetDialog *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const int pages = self->booklet ? pm_booklet_count_pages(self->booklet) : 0;
  const bool ready = pages && !self->making && !self->writing;
  gtk_spinner_set_spinning(self->spinner, !ready);
  gtk_widget_action_set_enabled(widget, "worksheet.export", ready);
  gtk_widget_action_set_enabled(widget, "worksheet.print", ready);
  self->page = CLAMP(self->page, 0, MAX(pages - 1, 0));
  gtk_widget_action_set_enabled(widget, "worksheet.previous", self->page > 0);
  gtk_widget_action_set_enabled(widget, "worksheet.next", self->page < pages - 1);
  if (!pages)
    return;
  g_autofree char *words = g_strdup_printf(_("Page %1$d of %2$d"), self->page + 1, pages);
  gtk_label_set_text(self->page_label, words);
  pm_page_view_show(self->view, self->booklet, self->page);
}

typedef struct {
  PmTechnique technique;
  guint count;
  PmPrintOptions options;
  GPtrArray *drills; /* Its own array, which the worker fills up to `count`. */
} Order;

static void free_order(gpointer data) {
  g_autofree Order *order = data;
  g_ptr_array_unref(order->drills);
}

static gpointer make_worksheet(gpointer input, const PmLimit *limit, GError **error) {
  const Order *order = input;
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  for (guint i = 0; i < order->count; i++) {
    if (i == order->drills->len) {
      PmDrill *drill = pm_drill_new(order->technique, pm_random_fresh_seed(), PATIENCE, limit);
      if (!drill)
        return NULL;
      g_ptr_array_add(order->drills, drill);
    }
    g_ptr_array_add(chosen, order->drills->pdata[i]);
  }
  return pm_worksheet_new(chosen, &order->options);
}

static void on_made(gpointer owner, gpointer input, gpointer booklet, const GError *error) {
  PmWorksheetDialog *self = owner;
  g_return_if_fail(booklet);
  g_ptr_array_unref(self->drills);
  self->drills = g_ptr_array_ref(((Order *)input)->drills);
  g_clear_pointer(&self->booklet, pm_booklet_unref);
  self->booklet = pm_booklet_ref(booklet);
  update(self);
}

static gpointer ref_drill(gconstpointer drill, gpointer unused) {
  return pm_drill_ref((PmDrill *)drill);
}

static void make(PmWorksheetDialog *self) {
  static const PmJobType job = {make_worksheet, on_made, free_order,
                                (GDestroyNotify)pm_booklet_unref};
  const Order order = {
      self->technique,
      DRILLS_A_CHOICE * (adw_combo_row_get_selected(self->count) + 1),
      {{adw_combo_row_get_selected(self->paper)},
       1,
       .solutions = gtk_switch_get_active(self->answers)},
      g_ptr_array_copy(self->drills, ref_drill, NULL),
  };
  pm_job_start(&self->making, &job, self, g_memdup2(&order, sizeof order));
  gtk_widget_hide(GTK_WIDGET(self->outcome));
  update(self);
}

static void show_outcome(PmWorksheetDialog *self, const char *text, bool failed) {
  GtkWidget *label = GTK_WIDGET(self->outcome);
  gtk_label_set_text(self->outcome, text);
  gtk_widget_set_css_classes(label, (const char *[]){"padded", failed ? "error" : "success", NULL});
  gtk_widget_show(label);
}

typedef struct {
  PmBooklet *booklet;
  GFile *file;
} Export;

static void free_export(gpointer data) {
  g_autofree Export *export = data;
  pm_booklet_unref(export->booklet);
  g_object_unref(export->file);
}

/* It has no limit, so that a file is finished even if the dialog closes. */
static gpointer write_file(gpointer input, const PmLimit *limit, GError **error) {
  const Export *export = input;
  g_autoptr(GBytes) bytes = pm_document_write(export->booklet, PM_DOCUMENT_PDF, NULL, NULL, error);
  if (bytes)
    pm_file_write(export->file, bytes, error);
  return NULL;
}

static void on_written(gpointer owner, gpointer input, gpointer unused, const GError *error) {
  g_autofree char *text = pm_file_describe_writing(((Export *)input)->file, error);
  show_outcome(owner, text, error);
  update(owner);
}

static void on_file_chosen(GtkWidget *widget, GFile *file, gpointer unused) {
  static const PmJobType job = {write_file, on_written, free_export};
  PmWorksheetDialog *self = PM_WORKSHEET_DIALOG(widget);
  const Export export = {pm_booklet_ref(self->booklet), g_object_ref(file)};
  pm_job_start(&self->writing, &job, self, g_memdup2(&export, sizeof export));
  update(self);
}

static void export_pdf(GtkWidget *widget, const char *action, GVariant *unused) {
  g_autofree char *name =
      pm_suggest_file_name(pm_booklet_get_title(PM_WORKSHEET_DIALOG(widget)->booklet), "pdf");
  pm_choose_file(widget, _("Export PDF"), name, on_file_chosen, NULL, NULL);
}

static void on_printed(GtkWindow *window, const GError *error) {
  g_autofree char *text = error ? g_strdup_printf(_("Could not print. %s"), error->message)
                                : g_strdup(_("Sent to the printer"));
  if (gtk_widget_get_visible(GTK_WIDGET(window)))
    show_outcome(PM_WORKSHEET_DIALOG(window), text, error);
}

static void print(GtkWidget *widget, const char *action, GVariant *unused) {
  pm_system_print(GTK_WINDOW(widget), PM_WORKSHEET_DIALOG(widget)->booklet, on_printed);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *unused) {
  PM_WORKSHEET_DIALOG(widget)->page += g_str_equal(action, "worksheet.next") ? 1 : -1;
  update(PM_WORKSHEET_DIALOG(widget));
}

void pm_worksheet_dialog_present(GtkWidget *widget, PmTechnique technique) {
  PmWorksheetDialog *self =
      g_object_new(PM_TYPE_WORKSHEET_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
  self->technique = technique;
  make(self);
  pm_dialog_present(GTK_WINDOW(self));
}

static void dispose(GObject *object) {
  PmWorksheetDialog *self = PM_WORKSHEET_DIALOG(object);
  pm_job_cancel(&self->making);
  pm_job_cancel(&self->writing);
  G_OBJECT_CLASS(pm_worksheet_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  PmWorksheetDialog *self = PM_WORKSHEET_DIALOG(object);
  g_ptr_array_unref(self->drills);
  g_clear_pointer(&self->booklet, pm_booklet_unref);
  G_OBJECT_CLASS(pm_worksheet_dialog_parent_class)->finalize(object);
}

static void add_action(GtkWidgetClass *klass, const char *name,
                       GtkWidgetActionActivateFunc activate, guint key, GdkModifierType modifiers) {
  gtk_widget_class_install_action(klass, name, NULL, activate);
  gtk_widget_class_add_binding_action(klass, key, modifiers, name, NULL);
}

#define BIND(child) gtk_widget_class_bind_template_child(widget_class, PmWorksheetDialog, child)

static void pm_worksheet_dialog_class_init(PmWorksheetDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  add_action(widget_class, "worksheet.previous", turn_page, GDK_KEY_Left, GDK_ALT_MASK);
  add_action(widget_class, "worksheet.next", turn_page, GDK_KEY_Right, GDK_ALT_MASK);
  add_action(widget_class, "worksheet.export", export_pdf, GDK_KEY_s, GDK_CONTROL_MASK);
  add_action(widget_class, "worksheet.print", print, GDK_KEY_p, GDK_CONTROL_MASK);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(PM_TYPE_BOARD_LAYOUT);
  g_type_ensure(PM_TYPE_PAGE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              PM_RESOURCES "learn/worksheet-dialog.ui");
  BIND(view);
  BIND(spinner);
  BIND(page_label);
  BIND(outcome);
  BIND(count);
  BIND(paper);
  BIND(answers);
}

static void pm_worksheet_dialog_init(PmWorksheetDialog *self) {
  self->drills = g_ptr_array_new_with_free_func((GDestroyNotify)pm_drill_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  adw_combo_row_set_selected(self->paper, pm_paper_of_locale().kind);
  pm_connect(self->count, "notify::selected", make, self);
  pm_connect(self->paper, "notify::selected", make, self);
  pm_connect(self->answers, "notify::active", make, self);
}
