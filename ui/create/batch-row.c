#include "ui/create/batch-row.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "engine/jobs/batch.h"
#include "ui/common/objects.h"
#include "ui/common/stream.h"
#include "ui/create/generator-job.h"
#include "ui/library/add-to-collection.h"

enum {
  UPDATE_MILLISECONDS = 200
};

struct _PmBatchRow {
  AdwExpanderRow parent_instance;
  GtkSpinButton *count;
  GtkEditable *collection;
  AdwActionRow *status;
  GtkButton *button;

  GPtrArray *records;
  guint n_wanted;
  GCancellable *job;
  PmStream *stream; /* Valid while the job runs. */
};

G_DEFINE_FINAL_TYPE(PmBatchRow, pm_batch_row, ADW_TYPE_EXPANDER_ROW)

typedef struct {
  PmRequest request; /* For the next puzzle. */
  guint n_left;
  PmStream *stream;
  const PmLimit *limit;
  GError **error;
} Run;

typedef struct {
  PmRequest request;
  PmRecord *record;
  GError *error;
} Item;

static void *next_item(void *data) {
  Run *run = data;
  if (!run->n_left)
    return NULL;
  Item *item = g_memdup2(&(Item){run->request}, sizeof *item);
  run->request.index++;
  run->n_left--;
  return item;
}

static void make_item(void *each, void *data) {
  Item *item = each;
  const PmLimit timed = pm_limit_new(((const Run *)data)->limit->cancellable, PM_GENERATOR_SECONDS);
  item->record = pm_request_run(&item->request, (PmGeneration){.limit = &timed}, &item->error);
}

static bool deliver_item(void *each, void *data) {
  Item *item = each;
  const Run *run = data;
  if (!item->record) {
    g_propagate_error(run->error, g_steal_pointer(&item->error));
    return false;
  }
  pm_stream_send(run->stream, g_steal_pointer(&item->record));
  return true;
}

static void free_item(void *each) {
  g_autofree Item *item = each;
  pm_record_free(item->record);
  g_clear_error(&item->error);
}

static gpointer make_batch(gpointer input, PmStream *stream, const PmLimit *limit, GError **error) {
  Run *run = input;
  *run = (Run){run->request, run->n_left, stream, limit, error};
  pm_batch_run(&(PmBatch){next_item, make_item, deliver_item, free_item, run, .limit = limit});
  return NULL;
}

static void show_progress(PmBatchRow *self) {
  g_autofree char *made =
      g_strdup_printf(_("Made %1$u of %2$u"), self->records->len, self->n_wanted);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->status), made);
  gtk_button_set_label(self->button, self->job ? _("Stop") : _("Make Them"));
}

void pm_batch_row_show_problem(PmBatchRow *self, const char *problem) {
  g_autofree char *markup = g_markup_escape_text(problem, -1);
  adw_action_row_set_subtitle(self->status, markup);
}

static void take_records(gpointer self, GPtrArray *records) {
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add(PM_BATCH_ROW(self)->records, pm_record_copy(records->pdata[i]));
  show_progress(self);
}

/* What was made is kept, however the batch ended. */
static void on_ended(gpointer owner, gpointer run, gpointer unused, const GError *error) {
  PmBatchRow *self = owner;
  if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    pm_batch_row_show_problem(self, pm_generator_describe_failure(error));
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->collection)));
  pm_add_to_collection(self, *name ? name : _("My Puzzles"), self->records);
  show_progress(self);
}

void pm_batch_row_start(PmBatchRow *self, const PmRequest *request) {
  static const PmStreamType job = {make_batch, take_records,
                                   on_ended,   (GDestroyNotify)pm_record_free,
                                   g_free,     .interval_ms = UPDATE_MILLISECONDS};
  gtk_spin_button_update(self->count);
  self->n_wanted = gtk_spin_button_get_value_as_int(self->count);
  g_ptr_array_set_size(self->records, 0);
  self->stream = pm_stream_start(&self->job, &job, self,
                                 g_memdup2(&(Run){*request, self->n_wanted}, sizeof(Run)));
  pm_batch_row_show_problem(self, "");
  show_progress(self);
}

static void start_or_stop(PmBatchRow *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->button)); /* That scrolls the progress into view. */
  if (self->job)
    pm_stream_stop(self->stream);
  else
    g_signal_emit_by_name(self, "requested");
}

static void dispose(GObject *object) {
  pm_job_cancel(&PM_BATCH_ROW(object)->job);
  g_clear_pointer(&PM_BATCH_ROW(object)->records, g_ptr_array_unref);
  G_OBJECT_CLASS(pm_batch_row_parent_class)->dispose(object);
}

static void pm_batch_row_class_init(PmBatchRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "requested", 0);
  gtk_widget_class_set_template_from_resource(widget_class, PM_RESOURCES "create/batch-row.ui");
  gtk_widget_class_bind_template_child(widget_class, PmBatchRow, count);
  gtk_widget_class_bind_template_child(widget_class, PmBatchRow, collection);
  gtk_widget_class_bind_template_child(widget_class, PmBatchRow, status);
  gtk_widget_class_bind_template_child(widget_class, PmBatchRow, button);
  gtk_widget_class_bind_template_callback(widget_class, start_or_stop);
}

static void pm_batch_row_init(PmBatchRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  gtk_editable_set_text(self->collection, _("My Puzzles"));
  pm_connect(self->collection, "entry-activated", start_or_stop, self);
}
