#include "app/cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "engine/formats/writer.h"
#include "engine/logic/rating.h"

#define ERASE_LINE "\r\033[K"
#define METER_PERIOD (G_TIME_SPAN_SECOND / 4)
#define QUICK_SUCCESSION (G_TIME_SPAN_MILLISECOND / 20)
#define LONGEST_HOLD G_TIME_SPAN_MILLISECOND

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

/* Standard output, under the same lock. */
static struct {
  GCancellable *cancellable;
  GAsyncQueue *wake_ups; /* For the flusher. The address of this struct ends it. */
  GThread *_Atomic flusher;
  _Atomic gint64 time_of_last_line;
  atomic_size_t n_bytes_held;
  atomic_bool failed;
  char buffer[1 << 17];
} results;

static void erase_status(void) {
  if (status_shown)
    fputs(ERASE_LINE, stderr);
  status_shown = false;
}

static void write_message(const char *message) {
  erase_status();
  fprintf(stderr, "pencilmark-cli: %s\n", message);
}

/* A reader that has seen enough, such as head, needs no explanation. */
static void give_up_writing(void) {
  const int cause = errno;
  if (!atomic_exchange(&results.failed, true) && cause != EPIPE) {
    g_autofree char *message =
        g_strdup_printf(_("Cannot write the results: %s"), g_strerror(cause));
    write_message(message);
  }
  g_cancellable_cancel(results.cancellable);
}

static void flush_results(void) {
  results.n_bytes_held = 0;
  if (fflush(stdout) == EOF)
    give_up_writing();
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
  flush_results();
  if (!results.failed) /* Else it only tells of work that was cancelled for that reason. */
    write_message(message);
  g_mutex_unlock(&terminal);
}

static gpointer flush_held_lines(gpointer data) {
  while (g_async_queue_pop(results.wake_ups) != data) {
    g_usleep(LONGEST_HOLD);
    g_mutex_lock(&terminal);
    flush_results();
    g_mutex_unlock(&terminal);
  }
  return NULL;
}

/* A write costs more than an easy puzzle does, so lines in quick succession share one. A thread
 * sees to it that they do not wait for a slow puzzle or for more input. */
static bool hold_line(gsize length) {
  const gint64 now = g_get_monotonic_time();
  const bool quick = now - atomic_exchange(&results.time_of_last_line, now) < QUICK_SUCCESSION;
  if (!quick || results.n_bytes_held + length > sizeof results.buffer / 2)
    return false;
  if (!results.flusher)
    results.flusher = g_thread_try_new("flusher", flush_held_lines, &results, NULL);
  if (results.flusher && !atomic_fetch_add(&results.n_bytes_held, length) &&
      g_async_queue_length(results.wake_ups) < 1)
    g_async_queue_push(results.wake_ups, &terminal);
  return results.flusher;
}

void pm_output_begin(const PmCli *cli) {
  results.cancellable = cli->cancellable;
  results.wake_ups = g_async_queue_new();
  setvbuf(stdout, results.buffer, _IOFBF, sizeof results.buffer);
}

void pm_output_end(void) {
  g_async_queue_push_front(results.wake_ups, &results);
  if (results.flusher)
    g_thread_join(results.flusher);
  g_async_queue_unref(results.wake_ups);
  flush_results();
}

bool pm_output_line(const PmCli *cli, const char *line) {
  if (g_cancellable_is_cancelled(cli->cancellable))
    return false;
  g_mutex_lock(&terminal);
  erase_status();
  if (puts(line) == EOF)
    give_up_writing();
  else if (!hold_line(strlen(line) + 1))
    flush_results();
  g_mutex_unlock(&terminal);
  return !g_cancellable_is_cancelled(cli->cancellable);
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
    flush_results();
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
