/* The strong and weak links between candidates, and between groups of them: a digit's places where
 * two houses cross, or in an almost locked set. Only what has a strong link is a node. */
#pragma once

#include "engine/logic/board.h"
#include "engine/logic/chains/candidate-set.h"

typedef struct {
  PmClaim claim;
  bool group;
  PmCandidateSet conflicts; /* The candidates that it turns off. */
  int first_strong;         /* In `links`, or -1. */
  int first_hidden;         /* Likewise: the weak links through almost hidden sets. */
  guint first_weak;         /* In `weak`. */
  guint n_weak;
} PmLinkNode;

/* A link that rests on truths. A plain weak link needs none. */
typedef struct {
  int to;
  int next;          /* From the same node, or -1. */
  int weight;        /* Its truths, and one more for a set. */
  PmHouseSet houses; /* None within a cell or a set. */
  PmAlmostSet set;
} PmGraphLink;

typedef struct {
  GArray *nodes; /* Of PmLinkNode. */
  GArray *links; /* Of PmGraphLink. */
  GArray *weak;  /* Of int: nodes. */
} PmLinkGraph;

/* With the links that `technique` may use: x-chain, xy-chain, aic, grouped-aic, als-chain or
 * als-aic. */
void pm_link_graph_init(PmLinkGraph *graph, const PmBoard *board, PmTechnique technique);
void pm_link_graph_clear(PmLinkGraph *graph);

static inline PmLinkNode *pm_link_node(const PmLinkGraph *graph, int index) {
  return &g_array_index(graph->nodes, PmLinkNode, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmLinkGraph, pm_link_graph_clear)
