#include "engine/logic/chains/known-lemmas.h"

struct PmKnownLemmas {
  GMutex lock;
  GHashTable *rounds; /* A set of PmLemmaRound. */
};

static guint hash_round(gconstpointer data) {
  const PmLemmaRound *round = data;
  guint64 hash = round->tier;
  for (int i = 0; i < PM_SET_WORDS; i++)
    hash = (hash ^ hash >> 32 ^ round->open.words[i]) * 0x9e3779b97f4a7c15U;
  return (guint)(hash >> 32);
}

static gboolean rounds_equal(gconstpointer first, gconstpointer second) {
  const PmLemmaRound *a = first;
  const PmLemmaRound *b = second;
  return a->tier == b->tier && memcmp(&a->open, &b->open, sizeof a->open) == 0;
}

static void free_round(gpointer data) {
  PmLemmaRound *round = data;
  g_free(round->lemmas);
  g_free(round->removals);
  g_free(round);
}

PmKnownLemmas *pm_known_lemmas_new(void) {
  PmKnownLemmas *known = g_new(PmKnownLemmas, 1);
  g_mutex_init(&known->lock);
  known->rounds = g_hash_table_new_full(hash_round, rounds_equal, free_round, NULL);
  return known;
}

void pm_known_lemmas_free(PmKnownLemmas *known) {
  g_hash_table_unref(known->rounds);
  g_mutex_clear(&known->lock);
  g_free(known);
}

/* A lemma whose needs have all left the board no longer rests on the assumption. */
static gboolean is_outdated(gpointer key, gpointer value, gpointer open) {
  const PmLemmaRound *round = key;
  PmCandidateSet lost = round->open;
  pm_set_subtract(&lost, open);
  bool outdated = pm_set_overlap(&lost, &lost);
  for (int i = 0; i < round->n_lemmas && !outdated; i++)
    outdated = !pm_set_intersect(&round->lemmas[i].needs, open);
  return outdated;
}

void pm_known_lemmas_narrow(PmKnownLemmas *known, const PmCandidateSet *open) {
  g_hash_table_foreach_remove(known->rounds, is_outdated, (gpointer)open);
}

const PmLemmaRound *pm_known_lemmas_find(PmKnownLemmas *known, PmTier tier,
                                         const PmCandidateSet *open) {
  g_mutex_lock(&known->lock);
  const PmLemmaRound *round = g_hash_table_lookup(known->rounds, &(PmLemmaRound){tier, *open});
  g_mutex_unlock(&known->lock);
  return round;
}

void pm_known_lemmas_add(PmKnownLemmas *known, const PmLemmaRound *round) {
  PmLemmaRound *own = g_memdup2(round, sizeof *round);
  g_mutex_lock(&known->lock);
  /* Another thread may have added the same, and a third may be reading that. */
  if (g_hash_table_contains(known->rounds, own))
    free_round(own);
  else
    g_hash_table_add(known->rounds, own);
  g_mutex_unlock(&known->lock);
}
