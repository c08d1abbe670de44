/* Finds the shortest alternating chains and cycles, breadth first from one literal.
 *
 * A hop is a weak link and then a strong one: from a candidate that is on, to a conflict of it
 * that is off (the exit), to the exit's partner, which is on. A walk turns each candidate on at
 * most once and off at most once, and takes its hops in order of length, so the first way to a
 * literal is a shortest.
 *
 * A walk that reaches the opposite of its source is a chain, and refutes the source. One that
 * comes back to the source itself is a cycle: all its literals are true or all are false, so a
 * candidate that sees its digit both on and off in it is removed.
 *
 * Walks start only where reach.c promises a result, and stop at the length of the best proof so
 * far. They leave out the candidates that cannot lead back to the source, which lead only to others
 * like them, and so change no route. */
#include "engine/logic/chains/alternating.h"

enum {
  ORDERS_OF_SOURCE = 1 << 16,
  CHAIN_ORDER = ORDERS_OF_SOURCE - 2,
  SOURCE = G_MAXUINT16,
};

/* One candidate turned on, in a breadth-first search. */
typedef struct {
  guint16 candidate;
  guint16 exit; /* The partner that was off, */
  guint16 constraint;
  guint16 parent; /* and the index of the hop that turned it off, or SOURCE. */
  guint16 nodes;  /* From the source to here. */
} Hop;

typedef struct {
  const PmReach *reach;
  PmLinkKind links;
  PmLiteral source;
  int goal; /* A candidate that every useful hop turns off in the end. */
  PmCandidateSet on;
  PmCandidateSet off;
  int n_hops;
  int n_taken;
  Hop hops[PM_CANDIDATES];
} Walk;

int pm_alternating_base(PmLinkKind links, PmArgument argument) {
  if (links == PM_LINKS_MIXED)
    return 70;
  return argument == PM_ARGUMENT_CYCLE ? 65 : 66;
}

static bool allows_strong(PmLinkKind links, int constraint) {
  return links == PM_LINKS_MIXED ||
         pm_constraint_is_cell(constraint) == (links == PM_LINKS_BIVALUE);
}

static bool allows_weak(PmLinkKind links, int from, int to) {
  return links != PM_LINKS_ONE_DIGIT || pm_candidate_cell(from) != pm_candidate_cell(to);
}

static void leave_by(Walk *walk, int exit, int parent, int nodes) {
  const PmChainLinks *node = &walk->reach->nodes[exit];
  pm_set_add(&walk->off, exit);
  for (int i = 0; i < node->n_partners; i++) {
    const PmPartner partner = node->partners[i];
    if (!pm_set_has(&walk->reach->removals[partner.candidate], walk->goal) ||
        pm_set_has(&walk->on, partner.candidate) || !allows_strong(walk->links, partner.constraint))
      continue;
    pm_set_add(&walk->on, partner.candidate);
    walk->hops[walk->n_hops++] = (Hop){partner.candidate, exit, partner.constraint, parent, nodes};
  }
}

static void walk_start(Walk *walk, const PmReach *reach, PmLinkKind links, PmLiteral source,
                       PmArgument argument) {
  const int candidate = pm_literal_candidate(source);
  const bool ends_off = argument == PM_ARGUMENT_CHAIN && pm_literal_on(source);
  walk->goal = ends_off ? candidate : reach->nodes[candidate].partners[0].candidate;
  walk->reach = reach;
  walk->links = links;
  walk->source = source;
  walk->on = walk->off = (PmCandidateSet){0};
  walk->n_hops = walk->n_taken = 0;
  if (pm_literal_on(source)) {
    pm_set_add(&walk->on, candidate);
    walk->hops[walk->n_hops++] = (Hop){.candidate = candidate, .parent = SOURCE, .nodes = 1};
  } else {
    leave_by(walk, candidate, SOURCE, 2);
  }
}

/* The nearest hop not yet taken, or NULL when the rest have more than `most_nodes`. */
static const Hop *walk_next(Walk *walk, int most_nodes) {
  if (walk->n_taken > 0 && walk->hops[walk->n_taken - 1].nodes + 2 <= most_nodes) {
    const Hop *last = &walk->hops[walk->n_taken - 1];
    const PmChainLinks *node = &walk->reach->nodes[last->candidate];
    for (int i = 0; i < node->n_exits; i++) {
      const int exit = node->exits[i];
      if (!pm_set_has(&walk->off, exit) && allows_weak(walk->links, last->candidate, exit))
        leave_by(walk, exit, walk->n_taken - 1, last->nodes + 2);
    }
  }
  if (walk->n_taken == walk->n_hops || walk->hops[walk->n_taken].nodes > most_nodes)
    return NULL;
  return &walk->hops[walk->n_taken++];
}

static void extend(PmRoute *route, PmLiteral literal, int constraint) {
  route->literals[route->length] = literal;
  route->constraints[route->length++] = constraint;
}

static void route_to(PmRoute *route, const Walk *walk, const Hop *hop) {
  route->length = hop->nodes;
  for (int at = hop->nodes - 1;; at -= 2) {
    route->literals[at] = pm_literal(hop->candidate, true);
    route->constraints[at] = hop->constraint;
    if (at > 0)
      route->literals[at - 1] = pm_literal(hop->exit, false);
    if (hop->parent == SOURCE)
      return;
    hop = &walk->hops[hop->parent];
  }
}

/* The constraint of an allowed strong link between two candidates, or -1. */
static int strong_link(const Walk *walk, int from, int to) {
  const PmChainLinks *node = &walk->reach->nodes[from];
  for (int i = 0; i < node->n_partners; i++)
    if (node->partners[i].candidate == to &&
        allows_strong(walk->links, node->partners[i].constraint))
      return node->partners[i].constraint;
  return -1;
}

static void close_cycle(PmRoute *route, const Walk *walk, int exit) {
  extend(route, pm_literal(exit, false), 0);
  extend(route, walk->source, strong_link(walk, exit, pm_literal_candidate(walk->source)));
}

void pm_route_follow(PmRoute *route, const PmReach *reach, const PmProof *proof) {
  Walk walk;
  walk_start(&walk, reach, proof->links, proof->source, proof->argument);
  const Hop *hop = walk_next(&walk, PM_ANY_NODES);
  while (hop->candidate != proof->last_on)
    hop = walk_next(&walk, PM_ANY_NODES);
  route_to(route, &walk, hop);
  if (proof->argument == PM_ARGUMENT_CYCLE)
    close_cycle(route, &walk, proof->last_off);
  else if (pm_literal_on(proof->source))
    extend(route, proof->conclusion, 0);
}

static PmProof proof_at(const Walk *walk, PmArgument argument, const Hop *hop, int nodes) {
  return (PmProof){
      .argument = argument,
      .links = walk->links,
      .source = walk->source,
      .last_on = hop->candidate,
      .rating = pm_rate_chain(pm_alternating_base(walk->links, argument), nodes),
      .nodes = nodes,
      .rank = walk->links,
      .order = pm_literal_candidate(walk->source) * ORDERS_OF_SOURCE,
  };
}

static int most_nodes_for(const PmShortlist *list, PmLiteral conclusion, int base) {
  const PmProof *best = pm_shortlist_best(list, conclusion);
  if (!best)
    return pm_most_nodes(base, list->ceiling);
  return MAX(pm_most_nodes(base, best->rating - 1),
             MIN(best->nodes, pm_most_nodes(base, best->rating)));
}

static void find_chain(const PmReach *reach, PmLinkKind links, PmLiteral source,
                       PmShortlist *list) {
  const int candidate = pm_literal_candidate(source);
  const bool on = pm_literal_on(source);
  if (pm_search_state_cell_size(reach->start, candidate) < 2)
    return;
  const PmCandidateSet *conflicts = &reach->start->graph->conflicts[candidate];
  const int most_nodes = most_nodes_for(list, pm_literal_opposite(source),
                                        pm_alternating_base(links, PM_ARGUMENT_CHAIN));
  Walk walk;
  walk_start(&walk, reach, links, source, PM_ARGUMENT_CHAIN);
  for (const Hop *hop; (hop = walk_next(&walk, most_nodes - on));) {
    if (on ? pm_set_has(conflicts, hop->candidate) && allows_weak(links, hop->candidate, candidate)
           : hop->candidate == candidate) {
      PmProof proof = proof_at(&walk, PM_ARGUMENT_CHAIN, hop, hop->nodes + on);
      proof.conclusion = pm_literal_opposite(source);
      proof.order += CHAIN_ORDER + !on;
      pm_shortlist_offer(list, &proof);
      return;
    }
  }
}

void pm_find_chains(const PmReach *reach, PmLinkKind links, PmShortlist *list) {
  PmCandidateList refuted;
  pm_set_list(&reach->refuted, &refuted);
  for (int i = 0; i < refuted.count; i++)
    find_chain(reach, links, pm_literal(refuted.items[i], true), list);
  for (int i = 0; i < reach->linked_list.count; i++) {
    const int candidate = reach->linked_list.items[i];
    if (pm_set_has(&reach->refuted, reach->nodes[candidate].partners[0].candidate))
      find_chain(reach, links, pm_literal(candidate, false), list);
  }
}

PmCandidateSet pm_cycle_removals(const PmRoute *route, const PmSearchState *start) {
  const PmBoard *board = start->graph->board;
  PmCellSet seen[2][PM_DIGITS + 1] = {0};
  PmCellSet cells = {0};
  for (int i = 1; i < route->length; i++) {
    const int candidate = pm_literal_candidate(route->literals[i]);
    PmCellSet *peers = &seen[pm_literal_on(route->literals[i])][pm_candidate_digit(candidate)];
    *peers = pm_cells_or(*peers, board->rules->peers[pm_candidate_cell(candidate)]);
    pm_cells_add(&cells, pm_candidate_cell(candidate));
  }
  PmCandidateSet removals = {0};
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const PmCellSet both = pm_cells_and(seen[false][digit], seen[true][digit]);
    const PmCellSet hit = pm_cells_minus(pm_cells_and(both, board->places[digit]), cells);
    PM_FOR_EACH_CELL (cell, hit)
      pm_set_add(&removals, pm_candidate(cell, digit));
  }
  pm_set_intersect(&removals, &start->open);
  return removals;
}

static bool passes_exit(const Walk *walk, const Hop *hop, int exit) {
  for (; hop->parent != SOURCE; hop = &walk->hops[hop->parent])
    if (hop->exit == exit)
      return true;
  return false;
}

static void offer_cycle(const Walk *walk, const Hop *hop, int exit, int order, PmShortlist *list) {
  PmRoute route;
  route_to(&route, walk, hop);
  close_cycle(&route, walk, exit);
  const PmCandidateSet removal_set = pm_cycle_removals(&route, walk->reach->start);
  PmCandidateList removals;
  pm_set_list(&removal_set, &removals);
  PmProof proof = proof_at(walk, PM_ARGUMENT_CYCLE, hop, hop->nodes + 1);
  proof.last_off = exit;
  proof.order += order;
  for (int i = 0; i < removals.count; i++) {
    proof.conclusion = pm_literal(removals.items[i], false);
    pm_shortlist_offer(list, &proof);
  }
}

static void find_cycles_through(const PmReach *reach, PmLinkKind links, int source, int most_nodes,
                                PmShortlist *list) {
  PmCandidateSet partners = {0};
  for (int i = 0; i < reach->nodes[source].n_partners; i++)
    if (allows_strong(links, reach->nodes[source].partners[i].constraint))
      pm_set_add(&partners, reach->nodes[source].partners[i].candidate);
  if (!pm_set_overlap(&partners, &reach->start->open))
    return;

  Walk walk;
  walk_start(&walk, reach, links, pm_literal(source, true), PM_ARGUMENT_CYCLE);
  walk_next(&walk, 1);
  int order = 0;
  for (const Hop *hop; (hop = walk_next(&walk, most_nodes - 1));) {
    if (!pm_set_overlap(&partners, &reach->start->graph->conflicts[hop->candidate]))
      continue;
    const PmChainLinks *node = &reach->nodes[hop->candidate];
    for (int i = 0; i < node->n_exits; i++) {
      const int exit = node->exits[i];
      if (pm_set_has(&partners, exit) && allows_weak(links, hop->candidate, exit) &&
          !passes_exit(&walk, hop, exit))
        offer_cycle(&walk, hop, exit, order++, list);
    }
  }
}

void pm_find_cycles(const PmReach *reach, PmLinkKind links, PmShortlist *list) {
  /* A cycle's removals are all refuted, so it must beat the best proof for one of those. */
  const int base = pm_alternating_base(links, PM_ARGUMENT_CYCLE);
  PmCandidateList refuted;
  pm_set_list(&reach->refuted, &refuted);
  int most_nodes = 0;
  for (int i = 0; i < refuted.count; i++)
    most_nodes = MAX(most_nodes, most_nodes_for(list, pm_literal(refuted.items[i], false), base));

  for (int i = 0; most_nodes && i < reach->linked_list.count; i++) {
    const int source = reach->linked_list.items[i];
    if (reach->nodes[source].in_cycle && pm_set_overlap(&reach->removals[source], &reach->refuted))
      find_cycles_through(reach, links, source, most_nodes, list);
  }
}
