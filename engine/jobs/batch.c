/* There is no reading or writing thread, because waking one costs more than a small item does. Each
 * thread takes an item from the source, works on it and parks it in a ring; whichever thread finds
 * the oldest item parked delivers all that is ready.
 *
 * Every hand-over passes through an atomic, even under a lock: ThreadSanitizer cannot see GCond.
 */
#include "engine/jobs/batch.h"

#include <stdatomic.h>

enum {
  TRIES_BEFORE_SLEEP = 2000,
  CACHE_LINE = 64,
};

typedef struct {
  const PmBatch *batch;
  atomic_bool closed;  /* No more items are to be taken. */
  atomic_bool refused; /* By `deliver`. */
  atomic_bool drained; /* The source has ended. */

  _Alignas(CACHE_LINE) GMutex source_lock;
  atomic_bool source_busy;
  atomic_size_t n_taken;

  _Alignas(CACHE_LINE) atomic_bool delivering;
  atomic_size_t n_delivered;
  atomic_bool wants_room;
  GMutex room_lock;
  GCond room;

  _Alignas(CACHE_LINE) _Atomic(void *) parked[PM_BATCH_WINDOW];
} Run;

/* The source is usually free again sooner than a thread could fall asleep. */
static void lock_source(Run *run) {
  for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++)
    if (!atomic_load(&run->source_busy) && g_mutex_trylock(&run->source_lock))
      return;
  g_mutex_lock(&run->source_lock);
}

static bool has_room(Run *run, size_t number) {
  return number - atomic_load(&run->n_delivered) < PM_BATCH_WINDOW;
}

static void wait_for_room(Run *run, size_t number) {
  if (has_room(run, number))
    return;
  g_mutex_lock(&run->room_lock);
  atomic_store(&run->wants_room, true);
  while (!has_room(run, number))
    g_cond_wait(&run->room, &run->room_lock);
  atomic_store(&run->wants_room, false);
  g_mutex_unlock(&run->room_lock);
}

static void announce_room(Run *run) {
  if (!atomic_load(&run->wants_room))
    return;
  g_mutex_lock(&run->room_lock);
  g_cond_signal(&run->room);
  g_mutex_unlock(&run->room_lock);
}

static void *take_item(Run *run, size_t *number) {
  lock_source(run);
  atomic_store_explicit(&run->source_busy, true, memory_order_relaxed);
  *number = atomic_load(&run->n_taken);
  wait_for_room(run, *number);

  void *item = NULL;
  if (!atomic_load(&run->closed) && !pm_limit_reached(run->batch->limit)) {
    item = run->batch->next(run->batch->data);
    if (!item)
      atomic_store(&run->drained, true);
  }
  if (!item)
    atomic_store(&run->closed, true);

  atomic_store_explicit(&run->n_taken, *number + (item != NULL), memory_order_release);
  atomic_store_explicit(&run->source_busy, false, memory_order_relaxed);
  g_mutex_unlock(&run->source_lock);
  return item;
}

static _Atomic(void *) *oldest_slot(Run *run) {
  return &run->parked[atomic_load(&run->n_delivered) % PM_BATCH_WINDOW];
}

static void deliver_item(Run *run, void *item) {
  const PmBatch *batch = run->batch;
  if (!atomic_load(&run->refused) && !batch->deliver(item, batch->data)) {
    atomic_store(&run->refused, true);
    atomic_store(&run->closed, true);
  }
  if (batch->free_item)
    batch->free_item(item);
  atomic_fetch_add(&run->n_delivered, 1);
  announce_room(run);
}

/* A thread that finds another delivering leaves its item to that one, which therefore looks again
 * after stepping down. */
static void deliver_ready_items(Run *run) {
  while (atomic_load(oldest_slot(run)) && !atomic_exchange(&run->delivering, true)) {
    for (void *item; (item = atomic_exchange(oldest_slot(run), NULL));)
      deliver_item(run, item);
    atomic_store(&run->delivering, false);
  }
}

static void *serve(void *data) {
  Run *run = data;
  size_t number;
  for (void *item; (item = take_item(run, &number));) {
    run->batch->work(item, run->batch->data);
    atomic_store(&run->parked[number % PM_BATCH_WINDOW], item);
    deliver_ready_items(run);
  }
  return NULL;
}

int pm_batch_threads(int n_threads) {
  return MIN(n_threads > 0 ? n_threads : (int)g_get_num_processors(), PM_BATCH_WINDOW);
}

bool pm_batch_run(const PmBatch *batch) {
  Run run = {.batch = batch};
  g_mutex_init(&run.source_lock);
  g_mutex_init(&run.room_lock);
  g_cond_init(&run.room);

  /* If the system refuses a thread, those that it did give do the work. */
  GThread *helpers[PM_BATCH_WINDOW];
  const int wanted = pm_batch_threads(batch->n_threads) - 1;
  int n_helpers = 0;
  while (n_helpers < wanted && (helpers[n_helpers] = g_thread_try_new("batch", serve, &run, NULL)))
    n_helpers++;
  serve(&run);
  while (n_helpers > 0)
    g_thread_join(helpers[--n_helpers]);

  g_cond_clear(&run.room);
  g_mutex_clear(&run.room_lock);
  g_mutex_clear(&run.source_lock);
  return atomic_load(&run.drained) && !atomic_load(&run.refused);
}
