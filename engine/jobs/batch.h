/* Works through a stream of items on several threads, and hands them over in their first order. */
#pragma once

#include "engine/jobs/limit.h"

/* Every callback may run on any of the batch's threads, the caller's among them. */
typedef struct {
  /* The next item, or NULL at the end. Calls never overlap. It may block, as on a pipe, without
   * holding back the delivery of earlier items; but the batch cannot end until it returns. */
  void *(*next)(void *data);

  /* Runs for several items at once, and keeps its result in the item. */
  void (*work)(void *item, void *data);

  /* Called in order, as soon as an item and all before it are done. Calls never overlap each other,
   * but may overlap `next`. Returns false to end the batch and drop the later items. */
  bool (*deliver)(void *item, void *data);

  GDestroyNotify free_item; /* For every item, delivered or not; may be NULL. */
  void *data;

  int n_threads;        /* 0 for one a core. With 1, everything runs on the caller's thread. */
  const PmLimit *limit; /* Stops the taking of items. Those in hand are still delivered. */
} PmBatch;

enum {
  PM_BATCH_WINDOW = 512, /* The most items that are alive at once. */
};

/* Returns whether the source was read to its end and all of it was delivered. */
bool pm_batch_run(const PmBatch *batch);

/* How many threads a request for `n_threads` comes to. */
int pm_batch_threads(int n_threads);
