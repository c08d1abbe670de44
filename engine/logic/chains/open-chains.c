/* Chains as players write them. From each node of the link graph, assumed off, a breadth-first
 * search follows strong and weak links by turns. When it turns a node on, that node or the first
 * is true, so whatever conflicts with both is removed. If the two are one candidate, it is
 * placed.
 *
 * A search reaches each node at most once as off and once as on, by a shortest way. Hops come in
 * order of length, so it stops at the first that is too long to be wanted. A chain is left out
 * if a simpler technique has it, or if shorter chains give all its conclusions. */
#include <string.h>

#include "engine/logic/chains/branches.h"
#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/chains/link-graph.h"

enum {
  FEWEST_NODES = 2,
  NO_PARENT = -1,
};

/* A node turned on, in a breadth-first search from one that is off. */
typedef struct {
  int on;
  int off; /* The other end of the strong link. */
  PmHouseSet houses;
  int parent;
  int nodes;
  PmTechniqueSet fits; /* The techniques whose links would do for the chain so far. */
} Hop;

typedef struct {
  const PmLinkGraph *graph;
  PmTechnique technique;
  PmStepCollector *collector;
  Hop *hops;
  int n_hops;
  guint8 *reached;               /* By node: bit 0 as off, bit 1 as on. */
  int fewest_nodes[PM_LITERALS]; /* By conclusion, of the chains met so far; 0 for none. */
  bool offering;
} Search;

#define BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

static int rate(const Search *search, int nodes) {
  const int base = search->technique == PM_TECHNIQUE_GROUPED_AIC ? 71
                   : search->technique == PM_TECHNIQUE_AIC       ? 70
                                                                 : 66;
  return pm_rate_chain(base, nodes);
}

/* Of chains with as many nodes, the one that removes most is best. */
static int cost_of(int nodes, int n_conclusions) {
  return nodes * PM_CANDIDATES - n_conclusions;
}

static PmTechniqueSet narrow(const Search *search, const Hop *hop) {
  const PmLinkNode *off = pm_link_node(search->graph, hop->off);
  PmTechniqueSet fits = hop->houses ? BIT(X_CHAIN) | BIT(AIC) : BIT(XY_CHAIN) | BIT(AIC);
  if (off->group || pm_link_node(search->graph, hop->on)->group)
    return 0;
  if (hop->parent == NO_PARENT)
    return fits;
  const Hop *parent = &search->hops[hop->parent];
  if (pm_link_node(search->graph, parent->on)->claim.digit != off->claim.digit)
    fits = BIT(AIC);
  return fits & parent->fits;
}

static void turn_off(Search *search, int off, int parent, int nodes) {
  if (search->reached[off] & 1)
    return;
  search->reached[off] |= 1;
  for (int at = pm_link_node(search->graph, off)->first_strong; at >= 0;) {
    const PmGraphLink *link = &g_array_index(search->graph->links, PmGraphLink, at);
    at = link->next;
    if (search->reached[link->to] & 2)
      continue;
    search->reached[link->to] |= 2;
    Hop *hop = &search->hops[search->n_hops++];
    *hop = (Hop){link->to, off, link->houses, parent, nodes};
    hop->fits = narrow(search, hop);
  }
}

static PmClaim claim_of(const Search *search, int node, bool on) {
  PmClaim claim = pm_link_node(search->graph, node)->claim;
  claim.on = on;
  return claim;
}

static void add_links(const Search *search, const Hop *hop, GArray *links) {
  const PmClaim off = claim_of(search, hop->off, false);
  if (hop->parent != NO_PARENT) {
    const Hop *parent = &search->hops[hop->parent];
    add_links(search, parent, links);
    const PmLink weak = {claim_of(search, parent->on, true), off};
    g_array_append_val(links, weak);
  }
  const PmLink strong = {off, claim_of(search, hop->on, true), PM_REASON_RULES, hop->houses};
  g_array_append_val(links, strong);
}

static void offer(const Search *search, const Hop *hop, const PmCandidateSet *settled, PmRole role,
                  int rating, int cost) {
  PmStep step = {.wording = &pm_chain_wording,
                 .technique = search->technique,
                 .form = PM_ARGUMENT_CHAIN,
                 .rating = rating};
  step.candidates[role] = pm_grid_from_set(settled);
  PmBranch *branch = pm_step_add_branch(&step, claim_of(search, search->hops[0].off, false),
                                        claim_of(search, hop->on, true));
  branch->n_parts = 1;
  add_links(search, hop, branch->links);
  pm_step_mark_chain(&step);
  pm_step_collector_offer(search->collector, &step, cost);
}

/* Whether a simpler technique has the same chain. */
static bool too_plain(const Search *search, const Hop *hop, bool one_digit_at_ends) {
  if (search->technique == PM_TECHNIQUE_GROUPED_AIC)
    return hop->fits;
  return search->technique == PM_TECHNIQUE_AIC && one_digit_at_ends &&
         hop->fits & (BIT(X_CHAIN) | BIT(XY_CHAIN));
}

/* Whether the chain passes through a node twice, or through what it removes. */
static bool repeats_candidate(const Search *search, const Hop *last,
                              const PmCandidateSet *removed) {
  PmCandidateSet used = removed ? *removed : (PmCandidateSet){0};
  for (const Hop *hop = last;; hop = &search->hops[hop->parent]) {
    const int nodes[2] = {hop->off, hop->on};
    for (int i = 0; i < (removed || hop != last ? 2 : 1); i++) {
      const PmClaim claim = pm_link_node(search->graph, nodes[i])->claim;
      PM_FOR_EACH_CELL (cell, claim.cells) {
        if (pm_set_has(&used, pm_candidate(cell, claim.digit)))
          return true;
        pm_set_add(&used, pm_candidate(cell, claim.digit));
      }
    }
    if (hop->parent == NO_PARENT)
      return false;
  }
}

/* Whether a chain of one link is plain pointing or claiming. Under some rules it is more: a cell
 * can see both ends from outside the houses that they share. */
static bool merely_locked(const Search *search, PmClaim start, PmClaim end,
                          const PmCandidateList *removed) {
  const PmRules *rules = search->collector->rules;
  const PmHouseSet shared = pm_common_houses(rules, pm_cells_or(start.cells, end.cells));
  for (int i = 0; i < removed->count; i++)
    if (!(rules->houses_of[pm_candidate_cell(removed->items[i])] & shared))
      return false;
  return true;
}

/* Whether no chain met so far reaches all of these conclusions with fewer nodes. */
static bool note_conclusions(Search *search, const PmCandidateList *settled, bool on, int nodes) {
  bool shortest = false;
  for (int i = 0; i < settled->count; i++) {
    int *fewest = &search->fewest_nodes[pm_literal(settled->items[i], on)];
    if (!*fewest || nodes <= *fewest) {
      *fewest = nodes;
      shortest = true;
    }
  }
  return shortest;
}

static void conclude(Search *search, const Hop *hop) {
  const PmLinkNode *start = pm_link_node(search->graph, search->hops[0].off);
  const PmLinkNode *end = pm_link_node(search->graph, hop->on);
  const bool places = start == end && !end->group;
  /* Each chain is met from both ends. */
  if (end < start || !pm_set_overlap(&start->conflicts, &end->conflicts) ||
      too_plain(search, hop, start->claim.digit == end->claim.digit))
    return;

  PmCandidateSet set = {0};
  if (places)
    pm_set_add(&set, pm_candidate(pm_cells_first(end->claim.cells), end->claim.digit));
  else
    pm_set_unite_common(&set, &start->conflicts, &end->conflicts);
  PmCandidateList settled;
  pm_set_list(&set, &settled);
  if (repeats_candidate(search, hop, places ? NULL : &set) ||
      (hop->nodes == FEWEST_NODES && merely_locked(search, start->claim, end->claim, &settled)))
    return;
  /* The scale counts a removed candidate at both ends. */
  const int nodes = hop->nodes + (places ? 0 : 2);
  const bool shortest = note_conclusions(search, &settled, places, nodes);
  const int rating = rate(search, nodes);
  const int cost = cost_of(nodes, settled.count);
  if (search->offering && shortest && pm_step_collector_open(search->collector, rating, cost))
    offer(search, hop, &set, places ? PM_ROLE_PLACE : PM_ROLE_REMOVE, rating, cost);
}

static void search_from(Search *search, int start) {
  const PmLinkGraph *graph = search->graph;
  memset(search->reached, 0, graph->nodes->len);
  search->n_hops = 0;
  turn_off(search, start, NO_PARENT, 2);
  for (int i = 0; i < search->n_hops; i++) {
    const Hop *hop = &search->hops[i];
    if (!pm_step_collector_open(search->collector, rate(search, hop->nodes),
                                cost_of(hop->nodes, PM_CANDIDATES)))
      return;
    conclude(search, hop);
    const PmLinkNode *node = pm_link_node(graph, hop->on);
    for (guint j = 0; j < node->n_weak; j++)
      turn_off(search, g_array_index(graph->weak, int, node->first_weak + j), i, hop->nodes + 2);
  }
}

void pm_find_open_chains(const PmBoard *board, int technique, PmStepCollector *collector) {
  Search search = {.technique = technique, .collector = collector};
  if (!pm_step_collector_wants(collector, technique, rate(&search, FEWEST_NODES), 0))
    return;
  g_auto(PmLinkGraph) graph;
  pm_link_graph_init(&graph, board, technique);
  g_autofree Hop *hops = g_new(Hop, graph.nodes->len);
  g_autofree guint8 *reached = g_malloc(graph.nodes->len);
  search.graph = &graph;
  search.hops = hops;
  search.reached = reached;

  /* For a list, a first pass learns how short a chain each conclusion can have. */
  for (int pass = !collector->all; pass < 2; pass++) {
    search.offering = pass == 1;
    for (int start = 0; start < (int)graph.nodes->len && !pm_limit_reached(collector->limit);
         start++)
      search_from(&search, start);
  }
}
