/* Nearly all the time of a nested search goes into its trails and their bounds, and those depend
 * only on the start state. So each thread has a search of its own with that state, and takes the
 * next candidate until none is left. The first search borrows the others' trails. It weighs the
 * proofs alone and in its usual order, so the result is the same on any number of threads. */
#include "engine/logic/chains/threads.h"

#include <stdatomic.h>

#include "engine/jobs/batch.h"
#include "engine/logic/chains/trail.h"

enum {
  MOST_THREADS = 16, /* Each needs megabytes, and there are only a few hundred trails to share. */
};

typedef struct {
  PmChainSearch *search;
  const PmCandidateList *candidates;
  PmCandidateWork work;
  int n_workers;
  int n_started;
  atomic_int next_candidate;
} Share;

static void *next_worker(void *data) {
  Share *share = data;
  const int number = share->n_started++;
  if (number >= share->n_workers)
    return NULL;
  return number ? share->search->assistants->pdata[number - 1] : share->search;
}

static void take_candidates(void *worker, void *data) {
  Share *share = data;
  for (int turn = 0; !pm_search_stopped_by_turn(worker, turn); turn++) {
    const int index = share->next_candidate++;
    if (index >= share->candidates->count)
      return;
    share->work(share->search, worker, share->candidates->items[index]);
  }
}

static bool carry_on(void *worker, void *data) {
  return true;
}

void pm_share_candidates(PmChainSearch *search, const PmCandidateList *candidates,
                         PmCandidateWork work) {
  const int most = pm_tier_rules[search->tier].n_inner ? MIN(search->threads, MOST_THREADS) : 1;
  Share share = {search, candidates, work, MIN(most, candidates->count)};
  if (share.n_workers < 2) {
    take_candidates(search, &share);
    return;
  }
  while ((int)search->assistants->len < share.n_workers - 1)
    pm_search_add_assistant(search);
  pm_batch_run(&(PmBatch){next_worker, take_candidates, carry_on, NULL, &share, share.n_workers});
  pm_search_stopped(search);
}

void pm_follow_for(PmChainSearch *search, PmChainSearch *worker, int candidate) {
  if (!search->on_trails[candidate])
    search->on_trails[candidate] = pm_trail(worker, pm_literal(candidate, true));
}
