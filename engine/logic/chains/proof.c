#include "engine/logic/chains/proof.h"

#include <stdlib.h>
#include <string.h>

enum {
  LAST_BAND = 40,
};

/* The most nodes that add only `tenths`: two more than 4, 6, 8, 12, 16, 24 and so on. */
static int band_top(int tenths) {
  return 2 + ((tenths % 2 ? 6 : 4) << (tenths / 2));
}

int pm_rate_chain(int base, int nodes) {
  int tenths = 0;
  while (tenths < LAST_BAND && nodes > band_top(tenths))
    tenths++;
  return base + tenths;
}

int pm_most_nodes(int base, int ceiling) {
  if (ceiling < base)
    return 0;
  return ceiling - base >= LAST_BAND ? PM_ANY_NODES : band_top(ceiling - base);
}

void pm_shortlist_reset(PmShortlist *list, bool for_each, int ceiling) {
  list->for_each = for_each;
  list->ceiling = ceiling;
  list->count = 0;
  if (for_each)
    memset(list->places, 0, sizeof list->places);
}

static int compare_proofs(const void *first, const void *second) {
  const PmProof *a = first;
  const PmProof *b = second;
  if (a->rating != b->rating)
    return a->rating - b->rating;
  if (a->nodes != b->nodes)
    return a->nodes - b->nodes;
  if (a->rank != b->rank)
    return a->rank - b->rank;
  return a->order != b->order ? a->order - b->order : a->conclusion - b->conclusion;
}

void pm_shortlist_offer(PmShortlist *list, const PmProof *proof) {
  const PmProof *best = pm_shortlist_best(list, proof->conclusion);
  if (proof->rating > list->ceiling || (best && compare_proofs(proof, best) >= 0))
    return;
  const int index = best ? (int)(best - list->proofs) : list->count++;
  list->proofs[index] = *proof;
  if (list->for_each)
    list->places[proof->conclusion] = index + 1;
  else
    list->ceiling = proof->rating;
}

void pm_shortlist_sort(PmShortlist *list) {
  qsort(list->proofs, list->count, sizeof *list->proofs, compare_proofs);
}
