/* The one owner of the draft and its history. It runs the engine's changes in the background.
 *
 *   "changed" (): the draft is another, or a task has begun or ended
 *   "produced" (): follows "changed" when a task has made the draft a puzzle with one solution
 *   "failed" (const char *message) */
#pragma once

#include <glib-object.h>

#include "ui/layouts/draft.h"

typedef enum {
  PM_BENCH_FILL,
  PM_BENCH_ADD_ANOMALY,
  PM_BENCH_REMOVE_SPARE,
  PM_BENCH_HARDEN,
} PmBenchTask;

#define PM_TYPE_BENCH (pm_bench_get_type())
G_DECLARE_FINAL_TYPE(PmBench, pm_bench, PM, BENCH, GObject)

PmBench *pm_bench_new(const PmLayoutDraft *draft);

const PmLayoutDraft *pm_bench_get_draft(PmBench *self);

/* Whatever changes the draft stops the running task. */
void pm_bench_commit(PmBench *self, const PmLayoutDraft *draft);
void pm_bench_open(PmBench *self, const PmRecord *record);
bool pm_bench_can_step(PmBench *self, int direction);
void pm_bench_step(PmBench *self, int direction);

/* `rating` is the one to beat, for hardening; 0 if it is not known. */
void pm_bench_run(PmBench *self, PmBenchTask task, int max_anomalies, int rating);
void pm_bench_stop(PmBench *self);
bool pm_bench_is_busy(PmBench *self);
