#include "engine/logic/chains/link-graph.h"

#include "engine/logic/patterns/almost-hidden.h"
#include "engine/logic/patterns/almost-locked.h"

enum {
  LARGEST_FILLING_SET = 6,
};

typedef struct {
  PmCellSet cells;
  int node;
} Group;

typedef struct {
  PmLinkGraph *graph;
  const PmBoard *board;
  bool within_cells;             /* Whether weak links may change digit. */
  int node_of[PM_CANDIDATES];    /* One more than its index, or 0. */
  GArray *groups[PM_DIGITS + 1]; /* Of Group, by digit. */
} Builder;

static PmCellSet cells_seeing(const PmBoard *board, PmClaim claim) {
  return pm_cells_and(pm_common_peers(board->rules, claim.cells), board->places[claim.digit]);
}

static int add_node(Builder *builder, PmClaim claim) {
  PmLinkNode node = {claim, pm_cells_count(claim.cells) > 1, .first_strong = -1,
                     .first_hidden = -1};
  const PmCellSet seeing = cells_seeing(builder->board, claim);
  PM_FOR_EACH_CELL (cell, seeing)
    pm_set_add(&node.conflicts, pm_candidate(cell, claim.digit));
  const int cell = pm_cells_first(claim.cells);
  if (!node.group && builder->within_cells)
    PM_FOR_EACH_DIGIT (digit, builder->board->grid.cells[cell] & ~pm_digit_bit(claim.digit))
      pm_set_add(&node.conflicts, pm_candidate(cell, digit));
  g_array_append_val(builder->graph->nodes, node);
  return (int)builder->graph->nodes->len - 1;
}

static int node_for(Builder *builder, PmCellSet cells, int digit) {
  const PmClaim claim = {cells, digit, true};
  if (pm_cells_count(cells) == 1) {
    int *known = &builder->node_of[pm_candidate(pm_cells_first(cells), digit)];
    if (!*known)
      *known = add_node(builder, claim) + 1;
    return *known - 1;
  }
  GArray *groups = builder->groups[digit];
  for (guint i = groups->len; i-- > 0;)
    if (pm_cells_equal(g_array_index(groups, Group, i).cells, cells))
      return g_array_index(groups, Group, i).node;
  const Group group = {cells, add_node(builder, claim)};
  g_array_append_val(groups, group);
  return group.node;
}

static void add_link(PmLinkGraph *graph, int *first, PmGraphLink link) {
  link.next = *first;
  *first = (int)graph->links->len;
  g_array_append_val(graph->links, link);
}

static void add_strong(PmLinkGraph *graph, int first, int second, PmHouseSet houses) {
  const int ends[2] = {first, second};
  for (int i = 0; i < 2; i++)
    add_link(graph, &pm_link_node(graph, ends[i])->first_strong,
             (PmGraphLink){.to = ends[!i], .weight = 1, .houses = houses});
}

static void link_cells(Builder *builder) {
  const PmCellSet bivalue = pm_board_cells_of_size(builder->board, 2);
  PM_FOR_EACH_CELL (cell, bivalue) {
    const PmDigits digits = builder->board->grid.cells[cell];
    const int low = node_for(builder, pm_cells_of(cell), pm_digits_first(digits));
    const int high = node_for(builder, pm_cells_of(cell), pm_digits_first(digits & (digits - 1)));
    add_strong(builder->graph, low, high, 0);
  }
}

static void link_parts(Builder *builder, int house, int digit, PmSlots part, PmSlots rest) {
  const PmHouse *shape = &builder->board->rules->houses[house];
  const int first = node_for(builder, pm_slots_cells(shape, part), digit);
  const int second = node_for(builder, pm_slots_cells(shape, rest), digit);
  add_strong(builder->graph, first, second, pm_house_bit(house));
}

/* Splits a digit's places into those in one crossing, and the rest if they lie in another. */
static void link_groups(Builder *builder, int house, int digit) {
  const PmGeometry *geometry = builder->board->geometry;
  const PmSlots slots = builder->board->slots[house][digit - 1];
  for (int i = 0; i < geometry->n_crossings[house]; i++) {
    const PmSlots part = slots & geometry->crossings[house][i].here;
    const PmSlots rest = slots & ~part;
    bool confined = pm_count_nine(rest) == 1;
    for (int j = 0; j < geometry->n_crossings[house]; j++)
      confined = confined || !(rest & ~geometry->crossings[house][j].here);
    if (pm_count_nine(part) > 1 && rest && confined)
      link_parts(builder, house, digit, part, rest);
  }
}

static void link_houses(Builder *builder, bool groups) {
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    for (int house = 0; house < builder->board->rules->n_houses; house++) {
      const PmSlots slots = builder->board->slots[house][digit - 1];
      if (pm_count_nine(slots) == 2)
        link_parts(builder, house, digit, slots & -slots, slots & (slots - 1));
      else if (groups)
        link_groups(builder, house, digit);
    }
}

/* The set cannot lack two of its digits. */
static void link_locked_set(Builder *builder, const PmAls *als) {
  const PmDigits digits = als->exposed;
  int nodes[PM_DIGITS + 1] = {0};
  PM_FOR_EACH_DIGIT (digit, digits)
    nodes[digit] = node_for(builder, pm_als_places(builder->board, als, digit), digit);
  PM_FOR_EACH_DIGIT (off, digits)
    PM_FOR_EACH_DIGIT (on, digits & ~pm_digit_bit(off))
      add_link(builder->graph, &pm_link_node(builder->graph, nodes[off])->first_strong,
               (PmGraphLink){.to = nodes[on],
                             .weight = als->size + 1,
                             .set = {als->cells, als->digits, als->house}});
}

/* A set that leaves only one open cell of its house says no more than two links in that house, and
 * dense boards have hundreds. Such sets are taken only up to `largest_filling` cells. */
static void link_locked_sets(Builder *builder, int largest_filling) {
  const PmBoard *board = builder->board;
  g_autoptr(GArray) sets = pm_als_gather(board, 2, PM_LARGEST_ALS);
  for (guint i = 0; i < sets->len; i++) {
    const PmAls *als = &g_array_index(sets, PmAls, i);
    const int open =
        pm_cells_count(pm_cells_and(board->open, board->rules->houses[als->house].set));
    if (pm_count_nine(als->exposed) > 1 && (open > als->size + 1 || als->size <= largest_filling))
      link_locked_set(builder, als);
  }
}

/* The set, without its lost cell, leaves no room for other digits in the rest of its cells. */
static void link_to_hidden_set(const Builder *builder, int candidate, PmAlmostSet set) {
  const int from = builder->node_of[candidate] - 1;
  if (from < 0)
    return;
  const PmCellSet filled = pm_cells_minus(set.cells, pm_cells_of(set.lost_cell));
  PM_FOR_EACH_CELL (cell, filled)
    PM_FOR_EACH_DIGIT (digit, builder->board->grid.cells[cell] & ~set.digits) {
      const int to = builder->node_of[pm_candidate(cell, digit)] - 1;
      if (to >= 0)
        add_link(builder->graph, &pm_link_node(builder->graph, from)->first_hidden,
                 (PmGraphLink){.to = to, .weight = pm_count_nine(set.digits) + 1, .set = set});
    }
}

/* A set loses a cell to another digit there, or to a peer if the cell has only one of its digits.
 */
static void link_hidden_sets(const Builder *builder) {
  const PmBoard *board = builder->board;
  g_autoptr(GArray) sets = pm_almost_hidden_gather(board);
  for (guint i = 0; i < sets->len; i++) {
    PmAlmostSet set = g_array_index(sets, PmAlmostSet, i);
    PM_FOR_EACH_CELL (lost, set.cells) {
      set.lost_cell = lost;
      PM_FOR_EACH_DIGIT (digit, board->grid.cells[lost] & ~set.digits)
        link_to_hidden_set(builder, pm_candidate(lost, digit), set);
      const PmDigits own = board->grid.cells[lost] & set.digits;
      if (pm_count_nine(own) > 1)
        continue;
      const PmCellSet peers = pm_cells_minus(board->rules->peers[lost], set.cells);
      PM_FOR_EACH_CELL (peer, peers)
        link_to_hidden_set(builder, pm_candidate(peer, pm_digits_first(own)), set);
    }
  }
}

static void link_weakly(const Builder *builder) {
  PmLinkGraph *graph = builder->graph;
  for (int i = 0; i < (int)graph->nodes->len; i++) {
    PmLinkNode *node = pm_link_node(graph, i);
    node->first_weak = graph->weak->len;
    PmCandidateList conflicts;
    pm_set_list(&node->conflicts, &conflicts);
    for (int j = 0; j < conflicts.count; j++) {
      const int conflict = builder->node_of[conflicts.items[j]] - 1;
      if (conflict >= 0)
        g_array_append_val(graph->weak, conflict);
    }
    const PmCellSet seeing = cells_seeing(builder->board, node->claim);
    const GArray *groups = builder->groups[node->claim.digit];
    for (guint j = 0; j < groups->len; j++)
      if (pm_cells_within(g_array_index(groups, Group, j).cells, seeing))
        g_array_append_val(graph->weak, g_array_index(groups, Group, j).node);
    node->n_weak = graph->weak->len - node->first_weak;
  }
}

void pm_link_graph_init(PmLinkGraph *graph, const PmBoard *board, PmTechnique technique) {
  graph->nodes = g_array_new(FALSE, FALSE, sizeof(PmLinkNode));
  graph->links = g_array_new(FALSE, FALSE, sizeof(PmGraphLink));
  graph->weak = g_array_new(FALSE, FALSE, sizeof(int));
  const bool mixed_sets = technique == PM_TECHNIQUE_ALS_AIC;
  const bool only_sets = technique == PM_TECHNIQUE_ALS_CHAIN;
  const bool grouped = mixed_sets || technique == PM_TECHNIQUE_GROUPED_AIC;
  Builder builder = {graph, board, .within_cells = grouped || technique == PM_TECHNIQUE_AIC};
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    builder.groups[digit] = g_array_new(FALSE, FALSE, sizeof(Group));

  if (technique != PM_TECHNIQUE_X_CHAIN)
    link_cells(&builder);
  if (technique != PM_TECHNIQUE_XY_CHAIN && !only_sets)
    link_houses(&builder, grouped);
  if (mixed_sets || only_sets)
    link_locked_sets(&builder, mixed_sets ? 0 : LARGEST_FILLING_SET);
  if (mixed_sets)
    link_hidden_sets(&builder);
  link_weakly(&builder);

  for (int digit = 1; digit <= PM_DIGITS; digit++)
    g_array_unref(builder.groups[digit]);
}

void pm_link_graph_clear(PmLinkGraph *graph) {
  g_array_unref(graph->nodes);
  g_array_unref(graph->links);
  g_array_unref(graph->weak);
}
