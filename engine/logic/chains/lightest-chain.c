#include "engine/logic/chains/lightest-chain.h"

#include <string.h>

enum {
  NONE = -1,
};

struct PmArrival {
  int from; /* A state, or NONE. */
  const PmGraphLink *link;
};

typedef struct {
  int state;
  int next;
} Waiting;

void pm_lightest_search_init(PmLightestSearch *search, const PmLinkGraph *graph) {
  const gsize n_states = (gsize)2 * graph->nodes->len + 1;
  *search = (PmLightestSearch){.graph = graph,
                               .weights = g_malloc(n_states),
                               .arrivals = g_new(struct PmArrival, n_states),
                               .waiting = g_array_new(FALSE, FALSE, sizeof(Waiting))};
}

void pm_lightest_search_clear(PmLightestSearch *search) {
  g_free(search->weights);
  g_free(search->arrivals);
  g_array_unref(search->waiting);
}

void pm_lightest_search_restart(PmLightestSearch *search, int heaviest) {
  search->heaviest = MIN(heaviest, PM_HEAVIEST_CHAIN);
  search->weight = 0;
  memset(search->weights, G_MAXUINT8, (gsize)2 * search->graph->nodes->len);
  g_array_set_size(search->waiting, 0);
  for (int weight = 0; weight <= PM_HEAVIEST_CHAIN; weight++)
    search->first_waiting[weight] = NONE;
}

static inline bool arrive(PmLightestSearch *search, int state, int from, const PmGraphLink *link) {
  const int weight = search->weight + (link ? link->weight : 0);
  if (weight >= search->weights[state] || weight > search->heaviest)
    return false;
  search->weights[state] = weight;
  search->arrivals[state] = (struct PmArrival){from, link};
  return true;
}

/* Follows a list of links that weigh something. */
static void follow(PmLightestSearch *search, int from, int first_link) {
  for (int at = first_link; at >= 0;) {
    const PmGraphLink *link = &g_array_index(search->graph->links, PmGraphLink, at);
    const int state = 2 * link->to + !(from % 2);
    at = link->next;
    if (!arrive(search, state, from, link))
      continue;
    int *first = &search->first_waiting[search->weights[state]];
    const Waiting waiting = {state, *first};
    *first = (int)search->waiting->len;
    g_array_append_val(search->waiting, waiting);
  }
}

static inline void turn_off(PmLightestSearch *search, int node, int from) {
  if (arrive(search, 2 * node, from, NULL))
    follow(search, 2 * node, pm_link_node(search->graph, node)->first_strong);
}

void pm_lightest_search_assume(PmLightestSearch *search, int off) {
  turn_off(search, off, NONE);
}

int pm_lightest_search_next(PmLightestSearch *search) {
  while (search->weight <= search->heaviest) {
    int *first = &search->first_waiting[search->weight];
    if (*first == NONE) {
      search->weight++;
      continue;
    }
    const Waiting waiting = g_array_index(search->waiting, Waiting, *first);
    *first = waiting.next;
    if (search->weights[waiting.state] < search->weight)
      continue;
    const PmLinkNode *node = pm_link_node(search->graph, waiting.state / 2);
    if (waiting.state % 2 == 0) {
      follow(search, waiting.state, node->first_strong);
      continue;
    }
    const int *weak = &g_array_index(search->graph->weak, int, node->first_weak);
    for (guint i = 0; i < node->n_weak; i++)
      turn_off(search, weak[i], waiting.state);
    follow(search, waiting.state, node->first_hidden);
    return waiting.state / 2;
  }
  return NONE;
}

bool pm_lightest_search_trace(const PmLightestSearch *search, int on, PmNodeChain *chain) {
  *chain = (PmNodeChain){0};
  for (int state = 2 * on + 1; state != NONE; state = search->arrivals[state].from)
    chain->length++;
  int state = 2 * on + 1;
  for (int i = chain->length - 1; i >= 0; i--, state = search->arrivals[state].from) {
    chain->nodes[i] = state / 2;
    chain->links[i] = search->arrivals[state].link;
    chain->n_sets += chain->links[i] && chain->links[i]->set.digits;
    chain->grouped |= pm_link_node(search->graph, state / 2)->group;
    for (int later = i + 1; later < chain->length - (i == 0); later++)
      if (chain->nodes[later] == chain->nodes[i])
        return false;
  }
  return true;
}
