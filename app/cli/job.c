#include "app/cli/job.h"

#include <stdatomic.h>

#include "app/cli/input.h"
#include "engine/jobs/batch.h"

typedef struct {
  const PmCli *cli;
  const PmJob *job;
  PmInput *input;
  PmMeter *meter;
  guint64 puzzles_read;
  atomic_int puzzles_in_hand;
  bool failed;
} Run;

/* Messages travel with the puzzles, so that they too come out in order. */
typedef struct {
  PmItem *item;
  const char *file;
  PmTask task;
  void *result;
  GDestroyNotify free_result;
  GError *error;
} Entry;

static void *next_entry(void *data) {
  Run *run = data;
  const char *file = NULL;
  PmItem *item = pm_input_next(run->input, &file);
  if (!item)
    return NULL;
  Entry *entry = g_new0(Entry, 1);
  entry->item = item;
  entry->file = file;
  entry->free_result = run->job->free_result ? run->job->free_result : g_free;
  if (item->record) {
    entry->task = (PmTask){run->cli, item->record, run->puzzles_read++, .data = run->job->data};
    run->puzzles_in_hand++;
  }
  return entry;
}

static void work_on_entry(void *item, void *data) {
  Entry *entry = item;
  Run *run = data;
  if (!entry->item->record || !run->job->work)
    return;
  entry->task.limit = pm_limit_new(run->cli->cancellable, run->cli->time_limit);
  entry->task.threads = run->puzzles_in_hand > 1 ? 1 : run->cli->threads;
  entry->task.limit.threads = pm_batch_threads(entry->task.threads);
  entry->result = run->job->work(&entry->task, &entry->error);
  run->puzzles_in_hand--;
}

static bool deliver_entry(void *item, void *data) {
  const Entry *entry = item;
  Run *run = data;
  const char *message = entry->error ? entry->error->message : entry->item->message;
  if (message)
    pm_input_report(entry->file, entry->item->line, message);
  else if (run->job->collect)
    run->job->collect(&entry->task, entry->result);
  else
    pm_output_line(run->cli, entry->result);

  if (entry->item->record)
    pm_meter_advance(run->meter);
  run->failed |= entry->error || entry->item->kind == PM_ITEM_PROBLEM;
  return !g_cancellable_is_cancelled(run->cli->cancellable);
}

static void free_entry(void *item) {
  Entry *entry = item;
  pm_item_free(entry->item);
  if (entry->result)
    entry->free_result(entry->result);
  g_clear_error(&entry->error);
  g_free(entry);
}

PmStatus pm_job_run(const PmCli *cli, const PmJob *job) {
  g_autoptr(PmInput) input = pm_input_new(cli);
  g_autoptr(PmMeter) meter = pm_meter_new(0);
  Run run = {cli, job, input, meter};
  const bool finished = pm_batch_run(
      &(PmBatch){next_entry, work_on_entry, deliver_entry, free_entry, &run, cli->threads});
  return finished && !run.failed ? PM_STATUS_OK : PM_STATUS_FAILED;
}
