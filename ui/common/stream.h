/* A job that sends results to the main thread while it runs. Slots work as in job.h, and
 * pm_job_cancel() ends a stream too: nothing is received afterwards. */
#pragma once

#include "ui/common/job.h"

typedef struct PmStream PmStream;

typedef struct {
  /* On the worker. It may use nothing but `input` and `stream`. */
  gpointer (*work)(gpointer input, PmStream *stream, const PmLimit *limit, GError **error);
  /* On the main thread, every `interval_ms` and once more before `done`, with the items sent since
   * the last call, in order, perhaps none. They are freed when it returns, unless it steals them.
   * If it is NULL, the owner takes items at its own pace with pm_stream_take().
   * In its last call the slot is already NULL, and `done` follows whatever it does. */
  void (*receive)(gpointer owner, GPtrArray *items);
  void (*done)(gpointer owner, gpointer input, gpointer result, const GError *error);
  GDestroyNotify free_item;
  GDestroyNotify free_input;  /* May be NULL. */
  GDestroyNotify free_result; /* May be NULL. */
  guint interval_ms;
  guint capacity; /* The sender waits while so many items are unread. 0 for no limit. */
} PmStreamType;

/* As pm_job_start(). The stream is valid while the slot is set, or for as long as it is reffed. */
PmStream *pm_stream_start(GCancellable **slot, const PmStreamType *type, gpointer owner,
                          gpointer input);

/* From any of the job's threads. Takes `item`, which is not NULL. */
void pm_stream_send(PmStream *self, gpointer item);

/* The oldest unread item, which the caller frees, or NULL. */
gpointer pm_stream_take(PmStream *self);

/* Trips the worker's limit. Unlike a cancelled job, it still delivers its items and calls `done`.
 */
void pm_stream_stop(PmStream *self);

PmStream *pm_stream_ref(PmStream *self);
void pm_stream_unref(PmStream *self);
