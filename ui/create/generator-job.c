#include "ui/create/generator-job.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "ui/common/objects.h"

enum {
  MOST_EVENTS_AHEAD = 8192,
};

typedef struct {
  PmRequest request;
  PmProgress progress;
  bool watched;
  PmPrices proof;
} Input;

struct _PmGeneratorJob {
  GObject parent_instance;
  GCancellable *job;
  const Input *input; /* Valid while the job runs. */
  PmRecord *record;
  PmPrices *proof;
  char *failure;
};

G_DEFINE_FINAL_TYPE(PmGeneratorJob, pm_generator_job, G_TYPE_OBJECT)

static void send_event(const PmGeneratorEvent *event, void *stream) {
  pm_stream_send(stream, g_memdup2(event, sizeof *event));
}

static gpointer make(gpointer data, PmStream *stream, const PmLimit *limit, GError **error) {
  Input *input = data;
  const PmLimit timed = pm_limit_new(limit->cancellable, input->watched ? 0 : PM_GENERATOR_SECONDS);
  const PmGeneration generation = {.limit = &timed,
                                   .progress = &input->progress,
                                   .observer = input->watched ? send_event : NULL,
                                   .observer_data = stream,
                                   .proof = &input->proof};
  return pm_request_run(&input->request, generation, error);
}

const char *pm_generator_describe_failure(const GError *error) {
  return g_error_matches(error, PM_ERROR, PM_ERROR_TIMED_OUT)
             ? _("No such puzzle was found in two minutes. Try again, or ask for less.")
             : error->message;
}

static void on_made(gpointer owner, gpointer data, gpointer record, const GError *error) {
  PmGeneratorJob *self = owner;
  const Input *input = data;
  if (record && input->request.method == PM_METHOD_PRICED)
    self->proof = g_memdup2(&input->proof, sizeof input->proof);
  if (record)
    self->record = pm_record_copy(record);
  else
    self->failure = g_strdup(pm_generator_describe_failure(error));
  g_signal_emit_by_name(self, "changed");
}

static void forget(PmGeneratorJob *self) {
  pm_job_cancel(&self->job);
  g_clear_pointer(&self->record, pm_record_free);
  g_clear_pointer(&self->proof, g_free);
  g_clear_pointer(&self->failure, g_free);
}

static PmStream *start(PmGeneratorJob *self, const PmRequest *request, bool watched) {
  static const PmStreamType type = {.work = make,
                                    .done = on_made,
                                    .free_item = g_free,
                                    .free_input = g_free,
                                    .free_result = (GDestroyNotify)pm_record_free,
                                    .capacity = MOST_EVENTS_AHEAD};
  forget(self);
  Input *input = g_memdup2(&(Input){.request = *request, .watched = watched}, sizeof *input);
  self->input = input;
  PmStream *stream = pm_stream_ref(pm_stream_start(&self->job, &type, self, input));
  g_signal_emit_by_name(self, "changed");
  return stream;
}

void pm_generator_job_start(PmGeneratorJob *self, const PmRequest *request) {
  pm_stream_unref(start(self, request, false));
}

PmStream *pm_generator_job_start_watched(PmGeneratorJob *self, const PmRequest *request) {
  return start(self, request, true);
}

void pm_generator_job_stop(PmGeneratorJob *self) {
  forget(self);
  g_signal_emit_by_name(self, "changed");
}

bool pm_generator_job_is_busy(PmGeneratorJob *self) {
  return self->job != NULL;
}

PmProgressReading pm_generator_job_read_progress(PmGeneratorJob *self) {
  return self->job ? pm_progress_read(&self->input->progress) : (PmProgressReading){0};
}

const char *pm_generator_job_get_failure(PmGeneratorJob *self) {
  return self->failure;
}

const PmRecord *pm_generator_job_get_record(PmGeneratorJob *self) {
  return self->record;
}

const PmPrices *pm_generator_job_get_proof(PmGeneratorJob *self) {
  return self->proof;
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
