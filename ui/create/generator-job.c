#include "ui/create/generator-job.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "ui/common/job.h"
#include "ui/common/objects.h"

enum {
  SECONDS_ALLOWED = 120,
  MOST_EVENTS_AHEAD = 8192,
  NAP_MICROSECONDS = 10000,
};

typedef struct {
  PmRequest request;
  PmProgress progress;
  GAsyncQueue *events; /* NULL unless it is watched. */
  PmLimit limit;
} Order;

struct _PmGeneratorJob {
  GObject parent_instance;
  GCancellable *job;
  const Order *order; /* Valid while the job runs. */
  PmRecord *record;
  char *failure;
};

G_DEFINE_FINAL_TYPE(PmGeneratorJob, pm_generator_job, G_TYPE_OBJECT)

static void order_free(gpointer data) {
  Order *order = data;
  g_clear_pointer(&order->events, g_async_queue_unref);
  g_free(order);
}

static void pass_event_on(const PmGeneratorEvent *event, void *data) {
  const Order *order = data;
  while (g_async_queue_length(order->events) >= MOST_EVENTS_AHEAD &&
         !pm_limit_reached(&order->limit))
    g_usleep(NAP_MICROSECONDS);
  g_async_queue_push(order->events, g_memdup2(event, sizeof *event));
}

static gpointer make(gpointer input, const PmLimit *limit, GError **error) {
  Order *order = input;
  order->limit = pm_limit_new(limit->cancellable, order->events ? 0 : SECONDS_ALLOWED);
  const PmGeneration generation = {.limit = &order->limit,
                                   .progress = &order->progress,
                                   .observer = order->events ? pass_event_on : NULL,
                                   .observer_data = order};
  return pm_request_run(&order->request, generation, error);
}

static void on_made(gpointer owner, gpointer input, gpointer record, const GError *error) {
  PmGeneratorJob *self = owner;
  if (record)
    self->record = pm_record_copy(record);
  else if (g_error_matches(error, PM_ERROR, PM_ERROR_TIMED_OUT))
    self->failure = g_strdup(_("No such puzzle was found in two minutes. Try again, or ask for "
                               "less."));
  else
    self->failure = g_strdup(error->message);
  g_signal_emit_by_name(self, "changed");
}

static void forget(PmGeneratorJob *self) {
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->record, pm_record_free);
  g_clear_pointer(&self->failure, g_free);
}

static void place_order(PmGeneratorJob *self, const PmRequest *request, GAsyncQueue *events) {
  static const PmJobType job = {make, on_made, order_free, (GDestroyNotify)pm_record_free};
  forget(self);
  Order *order = g_new0(Order, 1);
  order->request = *request;
  order->events = events;
  self->order = order;
  pm_job_start(&self->job, &job, self, order);
  g_signal_emit_by_name(self, "changed");
}

void pm_generator_job_start(PmGeneratorJob *self, const PmRequest *request) {
  place_order(self, request, NULL);
}

GAsyncQueue *pm_generator_job_start_watched(PmGeneratorJob *self, const PmRequest *request) {
  GAsyncQueue *events = g_async_queue_new_full(g_free);
  place_order(self, request, g_async_queue_ref(events));
  return events;
}

void pm_generator_job_stop(PmGeneratorJob *self) {
  forget(self);
  g_signal_emit_by_name(self, "changed");
}

bool pm_generator_job_is_busy(PmGeneratorJob *self) {
  return self->job != NULL;
}

PmProgressReading pm_generator_job_read_progress(PmGeneratorJob *self) {
  return self->job ? pm_progress_read(&self->order->progress) : (PmProgressReading){0};
}

const char *pm_generator_job_get_failure(PmGeneratorJob *self) {
  return self->failure;
}

const PmRecord *pm_generator_job_get_record(PmGeneratorJob *self) {
  return self->record;
}

static void dispose(GObject *object) {
  forget(PM_GENERATOR_JOB(object));
  G_OBJECT_CLASS(pm_generator_job_parent_class)->dispose(object);
}

static void pm_generator_job_class_init(PmGeneratorJobClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  pm_signal_new(klass, "changed", 0);
}

static void pm_generator_job_init(PmGeneratorJob *self) {
}
