#include "app/cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/formats/writer.h"
#include "engine/logic/rating.h"

#define ERASE_LINE "\r\033[K"
#define METER_PERIOD (G_TIME_SPAN_SECOND / 4)

struct PmMeter {
  GThread *thread;     /* NULL when there is no terminal. */
  GAsyncQueue *ending; /* Anything in it ends the thread. */
  atomic_ulong done;
  gulong total;
  const PmProgress *_Atomic followed;
};

/* Results and the status line may share a terminal. */
static GMutex terminal;
static bool status_shown;

static void erase_status(void) {
  if (status_shown)
    fputs(ERASE_LINE, stderr);
  status_shown = false;
}

void pm_output_message(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* It may quote a file, which must not be able to drive the terminal. */
  for (char *at = message; *at; at++)
    if (g_ascii_iscntrl(*at))
      *at = ' ';
  g_mutex_lock(&terminal);
  erase_status();
  fprintf(stderr, "pencilmark-cli: %s\n", message);
  g_mutex_unlock(&terminal);
}

bool pm_output_line(const PmCli *cli, const char *line) {
  if (g_cancellable_is_cancelled(cli->cancellable))
    return false;
  g_mutex_lock(&terminal);
  erase_status();
  const bool written = puts(line) != EOF && fflush(stdout) != EOF;
  const int cause = errno;
  g_mutex_unlock(&terminal);
  if (written)
    return true;

  /* A reader that has seen enough, such as head, needs no explanation. */
  if (cause != EPIPE)
    pm_output_message(_("Cannot write the results: %s"), g_strerror(cause));
  g_cancellable_cancel(cli->cancellable);
  return false;
}

void pm_output_rate_for_json(const PmCli *cli, PmRecord *record, const PmLimit *limit) {
  if (!cli->json || record->rating)
    return;
  /* Past the last level's threshold, a puzzle without givens can take minutes to rate. */
  const int ceiling =
      pm_puzzle_is_classic(&record->puzzle) ? PM_NO_CEILING : pm_level_highest(PM_LEVEL_MASTER);
  const PmRating rating = pm_rate_unique(&record->puzzle, ceiling, limit);
  record->rating = pm_rating_to_string(&rating);
}

char *pm_output_with_map(const PmCli *cli, const PmRecord *record, char *line) {
  if (!cli->draws_regions)
    return line;
  g_autofree char *taken = line, *rules = pm_variants_to_string(record->puzzle.variants);
  return g_strdup_printf("# rules: %s\n%s", rules, taken);
}

char *pm_output_format_record(const PmCli *cli, const PmRecord *record) {
  if (!cli->json)
    return pm_output_with_map(cli, record, pm_puzzle_to_line(&record->puzzle));
  g_autoptr(JsonObject) object = pm_record_to_json(record);
  return pm_json_to_line(object);
}

static gpointer show_status(gpointer data) {
  PmMeter *meter = data;
  const gint64 start = g_get_monotonic_time();
  while (!g_async_queue_timeout_pop(meter->ending, METER_PERIOD)) {
    const PmProgress *followed = meter->followed;
    const gulong done = followed ? pm_progress_read(followed).done : meter->done;
    const gulong total = followed ? pm_progress_read(followed).total : meter->total;
    const gulong seconds = (g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
    g_mutex_lock(&terminal);
    erase_status();
    if (total)
      fprintf(stderr, _("Done: %1$lu of %2$lu (%3$lu s)"), done, total, seconds);
    else
      fprintf(stderr, _("Done: %1$lu (%2$lu s)"), done, seconds);
    status_shown = true;
    g_mutex_unlock(&terminal);
  }
  return NULL;
}

PmMeter *pm_meter_new(guint64 total) {
  PmMeter *meter = g_new0(PmMeter, 1);
  meter->total = total;
  meter->ending = g_async_queue_new();
  if (isatty(STDERR_FILENO))
    meter->thread = g_thread_new("meter", show_status, meter);
  return meter;
}

void pm_meter_advance(PmMeter *meter) {
  meter->done++;
}

void pm_meter_follow(PmMeter *meter, const PmProgress *progress) {
  meter->followed = progress;
}

void pm_meter_free(PmMeter *meter) {
  g_async_queue_push(meter->ending, meter);
  if (meter->thread)
    g_thread_join(meter->thread);
  erase_status();
  g_async_queue_unref(meter->ending);
  g_free(meter);
}
