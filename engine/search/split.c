/* Each thread searches a part with a kernel of its own. Between slices it sees to it that a part is
 * queued for the next thread to finish, by giving away its oldest and probably largest branch. */
#include "engine/search/split.h"

#include <stdatomic.h>

#include "engine/jobs/batch.h"

typedef struct {
  guint64 cap;
  const PmLimit *limit;
  int n_threads, n_started;
  PmTally *tally;

  /* Of PmKernel, and in the end the Split itself once for each thread. */
  GAsyncQueue *parts;
  atomic_int n_unfinished; /* Parts that are queued or in hand. */
  _Atomic guint64 n_found;
} Split;

static PmKernel *new_part(void) {
  return g_aligned_alloc(1, sizeof(PmKernel), _Alignof(PmKernel));
}

/* The count goes up after the part is written and is read before it is, which is how
 * ThreadSanitizer sees the hand-over. */
static void offer(Split *split, PmKernel *part) {
  atomic_fetch_add(&split->n_unfinished, 1);
  g_async_queue_push(split->parts, part);
}

static PmKernel *take(Split *split) {
  void *part = g_async_queue_pop(split->parts);
  return atomic_load(&split->n_unfinished) > 0 ? part : NULL;
}

static void keep_queue_stocked(Split *split, PmKernel *kernel) {
  while (kernel->n_pending > 1 && g_async_queue_length(split->parts) < 1) {
    PmKernel *part = new_part();
    pm_kernel_hand_over(kernel, part);
    offer(split, part);
  }
}

static void search_part(Split *split, PmKernel *kernel, PmTally *tally) {
  for (bool more = true; more && (!split->cap || atomic_load(&split->n_found) < split->cap);) {
    if (pm_limit_reached(split->limit)) {
      tally->interrupted = true;
      return;
    }
    keep_queue_stocked(split, kernel);
    const guint64 before = tally->count;
    more = pm_kernel_count_slice(kernel, split->cap, tally);
    atomic_fetch_add(&split->n_found, tally->count - before);
  }
}

/* The batch has one item for each thread: that thread's tally. */
static void *next_tally(void *data) {
  Split *split = data;
  return split->n_started++ < split->n_threads ? g_new0(PmTally, 1) : NULL;
}

static void search_parts(void *tally, void *data) {
  Split *split = data;
  for (PmKernel *part; (part = take(split));) {
    search_part(split, part, tally);
    pm_kernel_clear(part);
    g_aligned_free(part);
    if (atomic_fetch_sub(&split->n_unfinished, 1) == 1)
      for (int i = 0; i < split->n_threads; i++)
        g_async_queue_push(split->parts, split);
  }
}

static bool merge_tally(void *item, void *data) {
  const PmTally *own = item;
  PmTally *whole = ((Split *)data)->tally;
  const guint64 n_kept = MIN(own->count, G_N_ELEMENTS(own->solutions));
  for (guint64 i = 0; i < n_kept; i++)
    pm_tally_add(whole, &own->solutions[i]);
  whole->count += own->count - n_kept;
  whole->interrupted |= own->interrupted;
  return true;
}

void pm_split_search(const PmKernel *kernel, guint64 cap, int n_threads, const PmLimit *limit,
                     PmTally *tally) {
  g_autoptr(GAsyncQueue) parts = g_async_queue_new();
  Split split = {cap, limit, pm_batch_threads(n_threads), .tally = tally, .parts = parts};
  atomic_store(&split.n_found, tally->count);
  PmKernel *whole = new_part();
  pm_kernel_copy(kernel, whole);
  offer(&split, whole);
  pm_batch_run(&(PmBatch){next_tally, search_parts, merge_tally, g_free, &split, split.n_threads});
  if (cap && tally->count >= cap) {
    tally->count = cap;
    tally->interrupted = false;
  }
}
