/* A proof is the few numbers from which a chain can be followed again. Only the best become
 * steps. */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

/* The links that a chain or a cycle may use. */
typedef enum {
  PM_LINKS_ONE_DIGIT,
  PM_LINKS_BIVALUE,
  PM_LINKS_MIXED,
  PM_N_LINK_KINDS,
} PmLinkKind;

typedef struct {
  PmArgument argument;
  PmLinkKind links;
  int source;  /* The assumed literal, or the constraint whose cases are tried. */
  int last_on; /* The candidates by which a chain or a cycle comes back to its source. */
  int last_off;
  PmLiteral conclusion;

  /* The best proof has the lowest of these, taken in turn. */
  int rating;
  int nodes;
  int rank; /* Of its kind of argument. */
  int order;
} PmProof;

/* The best proof of all, or the best for each conclusion. */
typedef struct {
  bool for_each;
  int ceiling;
  int count;
  PmProof proofs[PM_LITERALS];
  guint16 places[PM_LITERALS]; /* By conclusion: one more than its index in `proofs`, or 0. */
} PmShortlist;

enum {
  PM_ANY_NODES = G_MAXINT / 2,
};

/* `base` plus the scale's allowance for length, in tenths. */
int pm_rate_chain(int base, int nodes);

/* The most nodes that a chain can have without rating above `ceiling`. */
int pm_most_nodes(int base, int ceiling);

void pm_shortlist_reset(PmShortlist *list, bool for_each, int ceiling);

/* The proof that one for `conclusion` has to beat, or NULL. */
static inline const PmProof *pm_shortlist_best(const PmShortlist *list, PmLiteral conclusion) {
  const int place = list->for_each ? list->places[conclusion] : list->count;
  return place ? &list->proofs[place - 1] : NULL;
}

void pm_shortlist_offer(PmShortlist *list, const PmProof *proof);

/* Best first. It takes no more offers after this. */
void pm_shortlist_sort(PmShortlist *list);
