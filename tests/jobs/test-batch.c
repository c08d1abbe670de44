#include <stdatomic.h>

#include "engine/jobs/batch.h"
#include "engine/jobs/progress.h"

typedef struct {
  guint64 number, square;
  atomic_int *n_alive;
} Item;

/* Squares the numbers from 0. The plain fields prove to ThreadSanitizer that calls do not overlap.
 */
typedef struct {
  int n_items;
  int refuse_at, cancel_at; /* A count of items delivered; 0 for never. */
  bool lockstep;            /* The source blocks until its last item has been delivered. */
  bool slow_first;          /* The first item takes until the window is full. */
  GCancellable *cancellable;

  int n_taken, most_alive, n_in_order;
  atomic_int n_alive, n_delivered;
  PmProgress progress;
} Squares;

static void *next_number(void *data) {
  Squares *squares = data;
  while (squares->lockstep && squares->n_delivered < squares->n_taken)
    g_usleep(50);
  if (squares->n_taken == squares->n_items)
    return NULL;
  const int alive = ++squares->n_alive;
  squares->most_alive = MAX(squares->most_alive, alive);
  return g_memdup2(&(Item){squares->n_taken++, 0, &squares->n_alive}, sizeof(Item));
}

static void square(void *pointer, void *data) {
  Item *item = pointer;
  Squares *squares = data;
  while (squares->slow_first && item->number == 0 && squares->n_alive < PM_BATCH_WINDOW)
    g_usleep(50);
  item->square = item->number * item->number;
  pm_progress_advance(&squares->progress);
}

static bool check_square(void *pointer, void *data) {
  const Item *item = pointer;
  Squares *squares = data;
  g_assert_cmpuint(item->number, ==, squares->n_in_order++);
  g_assert_cmpuint(item->square, ==, item->number * item->number);
  if (++squares->n_delivered == squares->cancel_at)
    g_cancellable_cancel(squares->cancellable);
  return squares->n_delivered != squares->refuse_at;
}

static void free_item(void *pointer) {
  Item *item = pointer;
  --*item->n_alive;
  g_free(item);
}

static bool run(Squares *squares, int n_threads) {
  const PmLimit limit = pm_limit_new(squares->cancellable, 0);
  const bool complete = pm_batch_run(
      &(PmBatch){next_number, square, check_square, free_item, squares, n_threads, &limit});
  g_assert_cmpint(squares->n_alive, ==, 0);
  g_assert_cmpint(squares->most_alive, <=, PM_BATCH_WINDOW);
  g_assert_cmpint(pm_progress_read(&squares->progress).done, ==, squares->n_taken);
  return complete;
}

static void test_order(void) {
  static const int sizes[] = {0, 1, 20000};
  for (int n_threads = 0; n_threads <= 5; n_threads++)
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
      Squares squares = {.n_items = sizes[i]};
      g_assert_true(run(&squares, n_threads));
      g_assert_cmpint(squares.n_delivered, ==, sizes[i]);
    }
}

static void test_delivery_while_source_blocks(void) {
  for (int n_threads = 1; n_threads <= 3; n_threads++) {
    Squares squares = {.n_items = 30, .lockstep = true};
    g_assert_true(run(&squares, n_threads));
  }
}

static void test_slow_item_fills_the_window(void) {
  Squares squares = {.n_items = 3 * PM_BATCH_WINDOW, .slow_first = true};
  g_assert_true(run(&squares, 3));
  g_assert_cmpint(squares.most_alive, ==, PM_BATCH_WINDOW);
}

static void test_refusal(void) {
  Squares squares = {.n_items = G_MAXINT, .refuse_at = 100};
  g_assert_false(run(&squares, 3));
  g_assert_cmpint(squares.n_delivered, ==, 100);
}

static void test_cancel(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Squares squares = {.n_items = G_MAXINT, .cancel_at = 100, .cancellable = cancellable};
  g_assert_false(run(&squares, 3));
  g_assert_cmpint(squares.n_delivered, ==, squares.n_taken);
  g_assert_cmpint(squares.n_taken, <=, 100 + PM_BATCH_WINDOW);
}

static void test_progress(void) {
  PmProgress progress = {0};
  g_assert_cmpfloat(pm_progress_fraction(&progress), ==, 0);
  pm_progress_set(&progress, 1, 4);
  pm_progress_advance(&progress);
  g_assert_cmpfloat(pm_progress_fraction(&progress), ==, 0.5);
  pm_progress_restart(&progress);
  const PmProgressReading reading = pm_progress_read(&progress);
  g_assert_true(reading.done == 0 && reading.total == 4 && reading.restarts == 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/batch/order", test_order);
  g_test_add_func("/batch/delivery-while-source-blocks", test_delivery_while_source_blocks);
  g_test_add_func("/batch/slow-item-fills-the-window", test_slow_item_fills_the_window);
  g_test_add_func("/batch/refusal", test_refusal);
  g_test_add_func("/batch/cancel", test_cancel);
  g_test_add_func("/batch/progress", test_progress);
  return g_test_run();
}
