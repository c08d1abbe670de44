#include "ui/common/stream.h"

enum {
  CAPACITY = 4,
  COUNT = 50
};

typedef struct {
  GCancellable *job;
  int count; /* How many to send; 0 to go on until the limit trips. */
  int sent;  /* Atomic. */
  int received;
  bool done;
  bool freed;
} Run;

static gpointer send_numbers(gpointer input, PmStream *stream, const PmLimit *limit,
                             GError **error) {
  Run *run = input;
  for (int n = 1; !pm_limit_reached(limit) && (!run->count || n <= run->count); n++) {
    pm_stream_send(stream, g_memdup2(&n, sizeof n));
    g_atomic_int_set(&run->sent, n);
  }
  return NULL;
}

static void receive(gpointer owner, GPtrArray *items) {
  Run *run = owner;
  g_assert_false(run->done);
  for (guint i = 0; i < items->len; i++)
    g_assert_cmpint(*(int *)items->pdata[i], ==, ++run->received);
}

static void on_done(gpointer owner, gpointer input, gpointer result, const GError *error) {
  ((Run *)owner)->done = true;
}

static void on_freed(gpointer input) {
  ((Run *)input)->freed = true;
}

static const PmStreamType pushed = {
    send_numbers, receive, on_done, g_free, on_freed, .interval_ms = 1, .capacity = CAPACITY};
static const PmStreamType pulled = {send_numbers, NULL,     on_done,
                                    g_free,       on_freed, .capacity = CAPACITY};

static void finish(const Run *run) {
  while (!run->freed)
    g_main_context_iteration(NULL, TRUE);
  g_assert_null(run->job);
}

static void wait_until_full(Run *run) {
  while (g_atomic_int_get(&run->sent) < CAPACITY)
    g_thread_yield();
}

static void test_all_arrive_in_order(void) {
  Run run = {.count = COUNT};
  pm_stream_start(&run.job, &pushed, &run, &run);
  finish(&run);
  g_assert_true(run.done);
  g_assert_cmpint(run.received, ==, COUNT);
}

static void test_stop_delivers(void) {
  Run run = {0};
  PmStream *stream = pm_stream_start(&run.job, &pushed, &run, &run);
  wait_until_full(&run);
  pm_stream_stop(stream);
  finish(&run);
  g_assert_true(run.done);
  g_assert_cmpint(run.received, ==, run.sent);
}

static void test_cancel_is_silent(void) {
  Run run = {0};
  pm_stream_start(&run.job, &pushed, &run, &run);
  wait_until_full(&run);
  pm_job_cancel(&run.job);
  finish(&run);
  g_assert_false(run.done);
  g_assert_cmpint(run.received, ==, 0);
  g_assert_cmpint(run.sent, <=, CAPACITY + 1);
}

static void test_items_outlast_the_job(void) {
  Run run = {.count = CAPACITY};
  PmStream *stream = pm_stream_ref(pm_stream_start(&run.job, &pulled, &run, &run));
  finish(&run);
  for (int *item; (item = pm_stream_take(stream)); g_free(item))
    g_assert_cmpint(*item, ==, ++run.received);
  g_assert_cmpint(run.received, ==, CAPACITY);
  pm_stream_unref(stream);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stream/all-arrive-in-order", test_all_arrive_in_order);
  g_test_add_func("/stream/stop-delivers", test_stop_delivers);
  g_test_add_func("/stream/cancel-is-silent", test_cancel_is_silent);
  g_test_add_func("/stream/items-outlast-the-job", test_items_outlast_the_job);
  return g_test_run();
}
