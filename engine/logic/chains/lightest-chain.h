/* The search for the lightest alternating chains from some nodes of a link graph, assumed off.
 *
 * A chain's weight is the number of its truths, plus one for each set. So a plain strong link
 * weighs 1, a plain weak link nothing, and a set one more than its cells, or its digits if it is
 * hidden. Nodes are turned on in order of weight (Dijkstra, with a list for each weight). */
#pragma once

#include "engine/logic/chains/link-graph.h"

enum {
  PM_HEAVIEST_CHAIN = 40,
};

typedef struct {
  const PmLinkGraph *graph;
  int heaviest; /* The most that is wanted. It may be lowered at any time. */
  int weight;   /* Of the chain to the node last returned. */

  /* By state: twice the node, plus one if it is on. */
  guint8 *weights;
  struct PmArrival *arrivals;

  GArray *waiting;                          /* States, in a list for each weight. */
  int first_waiting[PM_HEAVIEST_CHAIN + 1]; /* In `waiting`, or -1. */
} PmLightestSearch;

/* Nodes off and on by turns, from the first, which is off. */
typedef struct {
  int length;
  int nodes[2 * PM_HEAVIEST_CHAIN];
  const PmGraphLink *links[2 * PM_HEAVIEST_CHAIN]; /* Into each node; NULL if plain and weak. */
  int n_sets;                                      /* Those of one cell do not count. */
  bool grouped;
} PmNodeChain;

void pm_lightest_search_init(PmLightestSearch *search, const PmLinkGraph *graph);
void pm_lightest_search_clear(PmLightestSearch *search);

/* Forgets the search so far. Some calls of pm_lightest_search_assume() follow. */
void pm_lightest_search_restart(PmLightestSearch *search, int heaviest);
void pm_lightest_search_assume(PmLightestSearch *search, int off);

/* The next node that is turned on, or -1. */
int pm_lightest_search_next(PmLightestSearch *search);

/* The chain to a node that was turned on. False if it passes a node twice, other than as both its
 * ends: a part of such a chain says more. */
bool pm_lightest_search_trace(const PmLightestSearch *search, int on, PmNodeChain *chain);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmLightestSearch, pm_lightest_search_clear)
