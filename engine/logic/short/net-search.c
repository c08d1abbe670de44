/* Dijkstra's algorithm over inferences. An inference rests on the ones that turned the other
 * members of its constraint off, and on all that those rest on; its length is the size of that
 * set. The shortest is always drawn next, so the search can stop when none is shorter than the
 * best contradiction. A member that the set turns off already costs nothing, which is how a net
 * gets the most out of each line.
 *
 * Where a nested search stalls, it supposes each candidate of the tightest constraints in turn.
 * One that fails becomes an inference as long as its own net. */
#include <string.h>

#include "engine/core/random.h"
#include "engine/logic/short/net.h"

enum {
  NODE_WORDS = 4,
  MAX_NODES = NODE_WORDS * 64,
  MAX_OFFERS = 4096,
  MOST_STRAYING = 3,
  NONE = -1,
};

typedef struct {
  guint64 words[NODE_WORDS];
} NodeSet;

/* An inference that could be drawn. */
typedef struct {
  PmNetItem item; /* A supposition stands for the nested net that refutes it. */
  PmSlots slots;
  int length;
  NodeSet support;
  int inner; /* For a nested net: where its items start, and how many there are. */
  int n_inner;
  int next; /* In its bucket. */
} Offer;

/* One that has been. Its support includes itself. */
typedef struct {
  Offer offer;
  PmCandidateSet turns_off;
  PmCandidateSet support_turns_off;
} Node;

/* What a nested supposition changes, and must give back. */
typedef struct {
  PmCandidateSet open;
  PmSlots left[PM_MAX_CONSTRAINTS];
  PmSlots offered[PM_MAX_CONSTRAINTS]; /* The members of its last offer, */
  guint8 lengths[PM_MAX_CONSTRAINTS];  /* and the length, or 0 once it is drawn. */
  int n_nodes;
  int longest;
  Offer contradiction; /* Its length is 0 while there is none. */
} State;

struct PmNetSearch {
  const PmConstraintGraph *graph;
  bool groups;
  PmRandom random;
  gint64 work;

  const PmBoard *board;
  PmNetQuery query;
  PmCandidateSet candidates; /* The board's. */
  PmSlots members[PM_MAX_CONSTRAINTS];
  State state;
  guint8 causes[PM_CANDIDATES]; /* The first node to turn each off. */
  Node nodes[MAX_NODES];
  NodeSet nested_nodes;
  GArray *inner_items;

  int n_offers;
  int lowest_bucket;
  int buckets[PM_MAX_NET_LENGTH + MOST_STRAYING + 1];
  Offer offers[MAX_OFFERS];
};

#define FOR_EACH_IN_WORDS(index, set)                                                              \
  for (gsize word_ = 0; word_ < G_N_ELEMENTS((set)->words); word_++)                               \
    for (guint64 bits_ = (set)->words[word_], (index) = 0;                                         \
         bits_ && ((index) = word_ * 64 + __builtin_ctzll(bits_), true); bits_ &= bits_ - 1)

static void add_node(NodeSet *set, int node) {
  set->words[node / 64] |= (guint64)1 << (node % 64);
}

static int length_of(const PmNetSearch *search, const NodeSet *support) {
  int length = 0;
  for (int i = 0; i < NODE_WORDS; i++) {
    if (support->words[i])
      length += __builtin_popcountll(support->words[i]);
    for (guint64 bits = support->words[i] & search->nested_nodes.words[i]; bits; bits &= bits - 1)
      length += search->nodes[i * 64 + __builtin_ctzll(bits)].offer.n_inner - 1;
  }
  return length;
}

static void enqueue(PmNetSearch *search, const Offer *offer) {
  if (search->n_offers == MAX_OFFERS)
    return;
  const int bucket =
      offer->length + (search->query.varied ? pm_random_below(&search->random, MOST_STRAYING) : 0);
  search->offers[search->n_offers] = *offer;
  search->offers[search->n_offers].next = search->buckets[bucket];
  search->buckets[bucket] = search->n_offers++;
  search->lowest_bucket = MIN(search->lowest_bucket, bucket);
}

static const Offer *dequeue(PmNetSearch *search) {
  for (; search->lowest_bucket < (int)G_N_ELEMENTS(search->buckets); search->lowest_bucket++) {
    int *first = &search->buckets[search->lowest_bucket];
    if (*first != NONE) {
      const Offer *offer = &search->offers[*first];
      *first = offer->next;
      return offer;
    }
  }
  search->n_offers = 0;
  return NULL;
}

/* What it takes, with the newest node, to turn off the members that the constraint has lost. */
static NodeSet gather_support(const PmNetSearch *search, int constraint) {
  const Node *causes[PM_DIGITS + 1] = {&search->nodes[search->state.n_nodes - 1]};
  int n_causes = 1;
  NodeSet support = causes[0]->offer.support;
  const unsigned lost = search->members[constraint] & ~search->state.left[constraint];
  for (unsigned slots = lost; slots; slots &= slots - 1) {
    const int member = pm_constraint_member(search->graph, constraint, slots);
    int known = 0;
    while (known < n_causes && !pm_set_has(&causes[known]->support_turns_off, member))
      known++;
    if (known < n_causes)
      continue;
    const Node *cause = causes[n_causes++] = &search->nodes[search->causes[member]];
    for (int i = 0; i < NODE_WORDS; i++)
      support.words[i] |= cause->offer.support.words[i];
  }
  return support;
}

static bool is_confined(const PmNetSearch *search, int constraint, PmSlots left) {
  if (!(left & (left - 1)))
    return true;
  return search->groups && !pm_constraint_is_cell(constraint) &&
         pm_slots_kind(search->board->geometry, pm_constraint_house(constraint), left) ==
             PM_SLOTS_ONE_NODE;
}

static void examine(PmNetSearch *search, int constraint) {
  State *state = &search->state;
  const PmSlots left = state->left[constraint];
  const bool offered = left && state->offered[constraint] == left;
  if (!is_confined(search, constraint, left) || (offered && !state->lengths[constraint]) ||
      (search->query.within && !pm_truths_has(search->query.within, constraint)))
    return;
  search->work++;
  Offer offer = {{left ? PM_NET_CONFINE : PM_NET_EMPTY, constraint},
                 left,
                 .support = gather_support(search, constraint)};
  offer.length = length_of(search, &offer.support);
  if (!left && offer.length <= state->longest) {
    state->contradiction = offer;
    state->longest = offer.length - 1;
  } else if (left && offer.length < state->longest &&
             (!offered || offer.length < state->lengths[constraint])) {
    state->offered[constraint] = left;
    state->lengths[constraint] = offer.length;
    enqueue(search, &offer);
  }
}

/* Makes the offer a node, unless all that it turns off is off already. */
static void draw(PmNetSearch *search, const Offer *offer, PmCandidateSet turns_off) {
  State *state = &search->state;
  if (state->n_nodes == MAX_NODES || !pm_set_overlap(&turns_off, &state->open))
    return;
  const int index = state->n_nodes++;
  Node *node = &search->nodes[index];
  pm_set_intersect(&turns_off, &search->candidates);
  *node = (Node){*offer, turns_off};
  FOR_EACH_IN_WORDS (earlier, &offer->support)
    pm_set_unite(&node->support_turns_off, &search->nodes[earlier].turns_off);
  pm_set_subtract(&turns_off, &node->support_turns_off);
  pm_set_unite(&node->support_turns_off, &turns_off);
  add_node(&node->offer.support, index);
  if (offer->n_inner)
    add_node(&search->nested_nodes, index);

  /* A candidate that was off already may be cheaper by way of this node. */
  PmTruths touched = {0};
  FOR_EACH_IN_WORDS (candidate, &turns_off) {
    if (pm_set_has(&state->open, candidate))
      search->causes[candidate] = index;
    const PmCandidateLinks *links = &search->graph->links[candidate];
    for (int i = 0; i < links->n_memberships; i++) {
      state->left[links->memberships[i].constraint] &= ~links->memberships[i].slot;
      pm_truths_add(&touched, links->memberships[i].constraint);
    }
  }
  pm_set_subtract(&state->open, &turns_off);
  FOR_EACH_IN_WORDS (constraint, &touched)
    examine(search, (int)constraint);
}

static void draw_true(PmNetSearch *search, const Offer *offer, int candidate) {
  const PmCandidateLinks *links = &search->graph->links[candidate];
  for (int i = 0; i < links->n_memberships; i++) {
    search->state.offered[links->memberships[i].constraint] = links->memberships[i].slot;
    search->state.lengths[links->memberships[i].constraint] = 0;
  }
  draw(search, offer, search->graph->conflicts[candidate]);
}

static void draw_offer(PmNetSearch *search, const Offer *offer) {
  PmCandidateSet turns_off = {0};
  const int subject = offer->item.subject;
  if (offer->n_inner) {
    pm_set_add(&turns_off, subject);
    draw(search, offer, turns_off);
    return;
  }
  const int first = pm_constraint_member(search->graph, subject, offer->slots);
  if (pm_count_nine(offer->slots) == 1) {
    draw_true(search, offer, first);
    return;
  }
  turns_off = search->graph->conflicts[first];
  for (unsigned slots = offer->slots; slots; slots &= slots - 1)
    pm_set_intersect(
        &turns_off, &search->graph->conflicts[pm_constraint_member(search->graph, subject, slots)]);
  if (search->state.offered[subject] == offer->slots)
    search->state.lengths[subject] = 0;
  draw(search, offer, turns_off);
}

/* Empties the queue. Returns whether there is a contradiction. */
static bool follow(PmNetSearch *search) {
  for (const Offer *offer = dequeue(search); offer; offer = dequeue(search))
    if (offer->length < search->state.longest)
      draw_offer(search, offer);
  return search->state.contradiction.length > 0;
}

static bool suppose(PmNetSearch *search, int candidate) {
  draw_true(search, &(Offer){.item = {PM_NET_SUPPOSE, candidate}}, candidate);
  return follow(search);
}

/* Lists the contradiction's inferences from the node `first` on. Returns how many there are. */
static int list_items(const PmNetSearch *search, int first, PmNetItem *items) {
  int count = 0;
  FOR_EACH_IN_WORDS (index, &search->state.contradiction.support) {
    const Offer *offer = &search->nodes[index].offer;
    if ((int)index < first)
      continue;
    if (!offer->n_inner)
      items[count++] = offer->item;
    for (int i = 0; i < offer->n_inner; i++)
      items[count++] = g_array_index(search->inner_items, PmNetItem, offer->inner + i);
  }
  items[count++] = search->state.contradiction.item;
  return count;
}

/* The contradiction that a nested supposition has reached, as an inference of the net around it. */
static Offer nest_contradiction(PmNetSearch *search, int candidate, int first) {
  PmNetItem items[PM_MAX_NET_LENGTH + 1];
  Offer offer = {{PM_NET_SUPPOSE, candidate},
                 .length = search->state.contradiction.length,
                 .inner = (int)search->inner_items->len,
                 .n_inner = list_items(search, first, items)};
  g_array_append_vals(search->inner_items, items, offer.n_inner);
  FOR_EACH_IN_WORDS (index, &search->state.contradiction.support)
    if ((int)index < first)
      add_node(&offer.support, (int)index);
  return offer;
}

/* The open members of the constraints that have `count` left. */
static PmCandidateSet members_of_size(const PmNetSearch *search, int count) {
  PmCandidateSet set = {0};
  for (int constraint = 0; constraint < search->graph->n_constraints; constraint++) {
    const unsigned left = search->state.left[constraint];
    if (pm_count_nine(left) == count &&
        (!search->query.within || pm_truths_has(search->query.within, constraint)))
      for (unsigned slots = left; slots; slots &= slots - 1)
        pm_set_add(&set, pm_constraint_member(search->graph, constraint, slots));
  }
  return set;
}

/* Returns whether it found any. */
static bool offer_nested_nets(PmNetSearch *search) {
  const State outer = search->state;
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Offer));
  PmCandidateSet tried = {0};
  for (int count = 2; count <= PM_DIGITS && !found->len; count++) {
    PmCandidateSet candidates = members_of_size(search, count);
    pm_set_subtract(&candidates, &tried);
    pm_set_unite(&tried, &candidates);
    FOR_EACH_IN_WORDS (candidate, &candidates) {
      if (suppose(search, (int)candidate)) {
        const Offer offer = nest_contradiction(search, (int)candidate, outer.n_nodes);
        g_array_append_val(found, offer);
      }
      search->state = outer;
    }
  }
  for (guint i = 0; i < found->len; i++)
    enqueue(search, &g_array_index(found, Offer, i));
  return found->len > 0;
}

static void start(PmNetSearch *search, const PmBoard *board, PmNetQuery query) {
  search->board = board;
  search->query = query;
  search->candidates = (PmCandidateSet){0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    for (unsigned digits = board->grid.cells[cell]; digits; digits &= digits - 1)
      pm_set_add(&search->candidates, pm_candidate(cell, pm_digits_first(digits)));
  memcpy(search->members, board->grid.cells, sizeof board->grid.cells);
  memcpy(search->members + PM_CELLS, board->slots, board->rules->n_houses * sizeof board->slots[0]);
  search->state =
      (State){.open = search->candidates, .longest = MIN(query.longest, PM_MAX_NET_LENGTH)};
  memcpy(search->state.left, search->members, sizeof search->members);
  search->nested_nodes = (NodeSet){0};
  g_array_set_size(search->inner_items, 0);
}

bool pm_net_find(PmNetSearch *search, const PmBoard *board, PmNetQuery query, PmNet *net) {
  start(search, board, query);
  bool found = suppose(search, query.target);
  net->nested = !found;
  for (int before = 0; !found && query.nested && before < search->state.n_nodes;) {
    before = search->state.n_nodes;
    found = offer_nested_nets(search) && follow(search);
  }
  if (found)
    net->length = list_items(search, 0, net->items) - 1;
  return found;
}

PmNetSearch *pm_net_search_new(const PmConstraintGraph *graph, bool groups) {
  PmNetSearch *search = g_new0(PmNetSearch, 1);
  search->graph = graph;
  search->groups = groups;
  search->random = pm_random_new(0, 0);
  search->inner_items = g_array_new(FALSE, FALSE, sizeof(PmNetItem));
  for (gsize i = 0; i < G_N_ELEMENTS(search->buckets); i++)
    search->buckets[i] = NONE;
  return search;
}

void pm_net_search_free(PmNetSearch *search) {
  g_array_unref(search->inner_items);
  g_free(search);
}

gint64 pm_net_search_work(const PmNetSearch *search) {
  return search->work;
}

PmTruths pm_net_truths(const PmNet *net) {
  PmTruths truths = {0};
  for (int i = 0; i <= net->length; i++)
    if (net->items[i].kind != PM_NET_SUPPOSE)
      pm_truths_add(&truths, net->items[i].subject);
  return truths;
}
