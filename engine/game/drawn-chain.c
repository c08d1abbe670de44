#include "engine/game/drawn-chain.h"

#include "engine/logic/geometry.h"
#include "engine/logic/text.h"

PmGrid pm_drawn_node_grid(PmDrawnNode node) {
  PmGrid grid = {0};
  PM_FOR_EACH_CELL (cell, node.cells)
    pm_grid_add(&grid, cell, node.digit);
  return grid;
}

PmDrawnNode pm_drawn_node_left(PmDrawnNode node, const PmGrid *open) {
  PmDrawnNode left = {.digit = node.digit};
  PM_FOR_EACH_CELL (cell, node.cells)
    if (pm_grid_has(open, cell, node.digit))
      pm_cells_add(&left.cells, cell);
  return left;
}

static PmDrawnLink link_left(PmDrawnLink link, const PmGrid *open) {
  return (PmDrawnLink){pm_drawn_node_left(link.from, open), pm_drawn_node_left(link.to, open),
                       link.strong};
}

/* The open candidates that are false if the node is true, in whichever of its cells. */
static PmGrid rivals(const PmRules *rules, const PmGrid *open, PmDrawnNode node) {
  PmGrid common = *open;
  PM_FOR_EACH_CELL (cell, node.cells) {
    PmGrid after = *open;
    pm_rules_place(rules, &after, cell, node.digit);
    common = pm_grid_difference(&common, &after);
  }
  return common;
}

static bool exclude_each_other(PmDrawnLink link, const PmRules *rules, const PmGrid *open) {
  const PmGrid excluded = rivals(rules, open, link.from);
  return pm_drawn_node_equal(pm_drawn_node_left(link.to, &excluded), link.to);
}

static bool is_set_of(PmDrawnLink link, PmCellSet cells, const PmGrid *open) {
  PmDigits digits = 0;
  PM_FOR_EACH_CELL (cell, cells) {
    if (!open->cells[cell])
      return false;
    digits |= open->cells[cell];
  }
  return pm_digits_count(digits) == pm_cells_count(cells) + 1 &&
         pm_drawn_node_equal(pm_drawn_node_left((PmDrawnNode){cells, link.from.digit}, open),
                             link.from) &&
         pm_drawn_node_equal(pm_drawn_node_left((PmDrawnNode){cells, link.to.digit}, open),
                             link.to);
}

PmCellSet pm_drawn_link_set(PmDrawnLink link, const PmRules *rules, const PmGrid *open) {
  link = link_left(link, open);
  const PmCellSet ends = pm_cells_or(link.from.cells, link.to.cells);
  PmCellSet best = {0};
  if (!link.strong || link.from.digit == link.to.digit)
    return best;
  for (const PmHouse *house = rules->houses; house < rules->houses + rules->n_houses; house++)
    for (unsigned slots = 1; pm_cells_within(ends, house->set) && slots <= PM_ALL_DIGITS; slots++) {
      const PmCellSet cells = pm_slots_cells(house, slots);
      if (pm_cells_within(ends, cells) && is_set_of(link, cells, open) &&
          (pm_cells_empty(best) || pm_cells_count(cells) < pm_cells_count(best)))
        best = cells;
    }
  return best;
}

static bool is_strong(PmDrawnLink link, const PmRules *rules, const PmGrid *open) {
  if (link.from.digit != link.to.digit)
    return !pm_cells_empty(pm_drawn_link_set(link, rules, open));
  const PmCellSet ends = pm_cells_or(link.from.cells, link.to.cells);
  for (int house = 0; house < rules->n_houses; house++)
    if (pm_cells_equal(pm_house_places(&rules->houses[house], open, link.from.digit), ends))
      return true;
  return false;
}

PmLinkStatus pm_drawn_link_check(PmDrawnLink link, const PmRules *rules, const PmGrid *open) {
  link = link_left(link, open);
  if (pm_cells_empty(link.from.cells) || pm_cells_empty(link.to.cells))
    return PM_LINK_GONE;
  if (link.strong && is_strong(link, rules, open))
    return PM_LINK_HOLDS;
  if (!exclude_each_other(link, rules, open))
    return PM_LINK_UNRELATED;
  return link.strong ? PM_LINK_NOT_STRONG : PM_LINK_HOLDS;
}

enum {
  MOST_NODES = 2 * PM_MAX_DRAWN_LINKS
};

typedef struct {
  int ends[2]; /* Among the nodes. */
  bool strong;
  bool weak; /* A strong link may serve as a weak one too, but that of a set does not. */
} Edge;

/* The links that hold. */
typedef struct {
  PmDrawnNode nodes[MOST_NODES];
  int n_nodes;
  Edge edges[PM_MAX_DRAWN_LINKS];
  int n_edges;
} Net;

static int index_node(Net *net, PmDrawnNode node) {
  for (int i = 0; i < net->n_nodes; i++)
    if (pm_drawn_node_equal(net->nodes[i], node))
      return i;
  net->nodes[net->n_nodes] = node;
  return net->n_nodes++;
}

static void gather(Net *net, const PmAnnotations *annotations, const PmRules *rules,
                   const PmGrid *open) {
  for (int i = 0; i < annotations->n_links; i++) {
    const PmDrawnLink link = link_left(annotations->links[i], open);
    if (pm_drawn_link_check(link, rules, open) != PM_LINK_HOLDS)
      continue;
    const int from = index_node(net, link.from);
    net->edges[net->n_edges++] = (Edge){
        {from, index_node(net, link.to)}, link.strong, exclude_each_other(link, rules, open)};
  }
}

/* The node at the other end, or -1 if the edge does not touch `node`. */
static int across(const Edge *edge, int node) {
  if (edge->ends[0] != node && edge->ends[1] != node)
    return -1;
  return edge->ends[edge->ends[0] == node];
}

/* Marks what follows when `node` is on or off. */
static void follow(const Net *net, int node, bool on, bool reached[2][MOST_NODES]) {
  if (reached[on][node])
    return;
  reached[on][node] = true;
  for (const Edge *edge = net->edges; edge < net->edges + net->n_edges; edge++)
    if (across(edge, node) >= 0 && (on ? edge->weak : edge->strong))
      follow(net, across(edge, node), !on, reached);
}

/* Either `start` is true, or all that its absence turns on is. A rival of both sides is false. */
static PmGrid proved_from(const Net *net, int start, const PmRules *rules, const PmGrid *open) {
  bool reached[2][MOST_NODES] = {0};
  follow(net, start, false, reached);

  PmGrid when_off = {0};
  for (int node = 0; node < net->n_nodes; node++)
    if (reached[true][node]) {
      const PmGrid excluded = rivals(rules, open, net->nodes[node]);
      when_off = pm_grid_union(&when_off, &excluded);
    }
  const PmGrid when_on = rivals(rules, open, net->nodes[start]);
  return pm_grid_intersection(&when_on, &when_off);
}

PmGrid pm_drawn_chain_eliminations(const PmAnnotations *annotations, const PmRules *rules,
                                   const PmGrid *open) {
  Net net = {0};
  gather(&net, annotations, rules, open);
  PmGrid proved = {0};
  for (int node = 0; node < net.n_nodes; node++) {
    const PmGrid more = proved_from(&net, node, rules, open);
    proved = pm_grid_union(&proved, &more);
  }
  return proved;
}

/* The first edge at `node` that is not written yet, or -1. */
static int next_edge(const Net *net, const bool *written, int node) {
  for (int i = 0; i < net->n_edges; i++)
    if (!written[i] && across(&net->edges[i], node) >= 0)
      return i;
  return -1;
}

/* A loose end if there is one, so that a chain comes out whole in whatever order it was drawn. */
static int choose_start(const Net *net, const bool *written) {
  int start = -1;
  for (int node = 0; node < net->n_nodes; node++) {
    int degree = 0;
    for (int i = 0; i < net->n_edges; i++)
      degree += !written[i] && across(&net->edges[i], node) >= 0;
    if (degree % 2)
      return node;
    if (degree && start < 0)
      start = node;
  }
  return start;
}

static void close_term(GString *text, PmCellSet cells) {
  g_autofree char *where = pm_notate_cells(cells);
  g_string_append_printf(text, ")%s", where);
}

/* Nodes in one cell, or at the two ends of a set, share a bracket. */
static void write_chain(GString *text, const Net *net, bool *written, int node,
                        const PmRules *rules, const PmGrid *open) {
  PmCellSet term = net->nodes[node].cells;
  bool bare = true; /* The term has just one digit so far. */
  g_string_append_printf(text, "%s(%d", text->len ? "\n" : "", net->nodes[node].digit);
  for (int i; (i = next_edge(net, written, node)) >= 0; node = across(&net->edges[i], node)) {
    const PmDrawnLink link = {net->nodes[node], net->nodes[across(&net->edges[i], node)],
                              net->edges[i].strong};
    const PmCellSet set = pm_drawn_link_set(link, rules, open);
    const char sign = link.strong ? '=' : '-';
    written[i] = true;
    if (!pm_cells_empty(set) && bare)
      term = set;
    bare = pm_cells_empty(set) ? !pm_cells_equal(link.to.cells, term) : !pm_cells_equal(set, term);
    if (bare) {
      close_term(text, term);
      g_string_append_printf(text, " %c (%d", sign, link.to.digit);
      term = link.to.cells;
    } else {
      g_string_append_printf(text, "%c%d", sign, link.to.digit);
    }
  }
  close_term(text, term);
}

char *pm_drawn_chain_notation(const PmAnnotations *annotations, const PmRules *rules,
                              const PmGrid *open) {
  Net net = {0};
  gather(&net, annotations, rules, open);
  GString *text = g_string_new(NULL);
  bool written[PM_MAX_DRAWN_LINKS] = {0};
  for (int start; (start = choose_start(&net, written)) >= 0;)
    write_chain(text, &net, written, start, rules, open);

  const PmStep proved = {.candidates[PM_ROLE_REMOVE] =
                             pm_drawn_chain_eliminations(annotations, rules, open)};
  g_autofree char *conclusions = pm_notate_conclusions(&proved);
  if (*conclusions)
    g_string_append_printf(text, " => %s", conclusions);
  return g_string_free(text, FALSE);
}
