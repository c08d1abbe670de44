#include "ui/common/job.h"

typedef struct {
  const PmJobType *type;
  GCancellable **slot;
  gpointer owner;
  gpointer input;
  gpointer result;
  GError *error;
  GApplication *application;
} Job;

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  const PmLimit limit = pm_limit_new(cancellable, 0);
  job->result = job->type->work(job->input, &limit, &job->error);
  g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *task, gpointer data) {
  g_autofree Job *job = data;
  if (!g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(task)))) {
    g_clear_object(job->slot);
    job->type->done(job->owner, job->input, job->result, job->error);
  }
  if (job->result && job->type->free_result)
    job->type->free_result(job->result);
  if (job->input && job->type->free_input)
    job->type->free_input(job->input);
  g_clear_error(&job->error);
  if (job->application)
    g_application_release(job->application);
}

void pm_job_start(GCancellable **slot, const PmJobType *type, gpointer owner, gpointer input) {
  pm_job_cancel(slot);
  *slot = g_cancellable_new();

  Job *job = g_new(Job, 1);
  *job = (Job){type, slot, owner, input, .application = g_application_get_default()};
  if (job->application)
    g_application_hold(job->application);
  g_autoptr(GTask) task = g_task_new(NULL, *slot, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

void pm_job_cancel(GCancellable **slot) {
  g_cancellable_cancel(*slot);
  g_clear_object(slot);
}
