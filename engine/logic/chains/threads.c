/* Nearly all the time of a nested search goes into its trails, and a trail depends only on the
 * start state. So each thread has a search of its own with that state, and takes the next source
 * until none is left. The first search then borrows the others' trails and copies their lemmas.
 * It weighs the proofs alone and in its usual order, so the result is the same on any number of
 * threads. */
#include "engine/logic/chains/threads.h"

#include <stdatomic.h>

#include "engine/jobs/batch.h"
#include "engine/logic/chains/trail.h"

enum {
  MOST_THREADS = 16, /* Each needs megabytes, and there are only a few hundred trails to share. */
};

typedef struct {
  PmChainSearch *search;
  const PmCandidateList *sources;
  guint n_started;
  atomic_int next_source;
} Share;

static void *next_assistant(void *data) {
  Share *share = data;
  const GPtrArray *assistants = share->search->assistants;
  return share->n_started < assistants->len ? assistants->pdata[share->n_started++] : NULL;
}

static void follow_sources(void *item, void *data) {
  PmChainSearch *assistant = item;
  Share *share = data;
  assistant->start = share->search->start;
  pm_search_reset(assistant, share->search->tier);
  while (!pm_search_stopped(assistant)) {
    const int index = share->next_source++;
    if (index >= share->sources->count)
      return;
    pm_trail(assistant, pm_literal(share->sources->items[index], true));
  }
}

static bool borrow_trails(void *item, void *data) {
  PmChainSearch *assistant = item;
  PmChainSearch *search = ((Share *)data)->search;
  for (int i = 0; i < assistant->n_trails; i++) {
    PmTrail *trail = &assistant->pool[i];
    trail->first_lemma += (int)search->lemmas->len;
    search->on_trails[pm_literal_candidate(trail->source)] = trail;
  }
  g_array_append_vals(search->lemmas, assistant->lemmas->data, assistant->lemmas->len);
  return true;
}

void pm_follow_on_threads(PmChainSearch *search, const PmCandidateList *sources) {
  const int n_threads = MIN(search->threads, MOST_THREADS);
  if (n_threads < 2 || !pm_tier_rules[search->tier].n_inner)
    return;
  while (search->assistants->len < (guint)n_threads)
    g_ptr_array_add(search->assistants, pm_search_new(search->limit));
  Share share = {search, sources};
  pm_batch_run(&(PmBatch){next_assistant, follow_sources, borrow_trails, NULL, &share, n_threads});
  pm_search_stopped(search);
}
