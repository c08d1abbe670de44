/* Work on a worker thread, with its result delivered on the main one.
 *
 * The owner keeps a slot for each job that it may run. The slot is not NULL while the job runs.
 * A cancelled job never calls back, so an owner that cancels its slots in dispose may go away. */
#pragma once

#include "engine/jobs/limit.h"

typedef struct {
  /* On the worker. It may use nothing but `input`. */
  gpointer (*work)(gpointer input, const PmLimit *limit, GError **error);
  /* On the main thread. Input and result are freed when it returns. */
  void (*done)(gpointer owner, gpointer input, gpointer result, const GError *error);
  GDestroyNotify free_input;  /* May be NULL. */
  GDestroyNotify free_result; /* May be NULL. */
} PmJobType;

/* Cancels the slot's running job, if any, and takes `input`. The application outlives the job. */
void pm_job_start(GCancellable **slot, const PmJobType *type, gpointer owner, gpointer input);

void pm_job_cancel(GCancellable **slot);
