#include "engine/logic/chains/link-graph.h"

typedef struct {
  PmLinkGraph *graph;
  const PmBoard *board;
  bool within_cells;          /* Whether weak links may change digit. */
  int node_of[PM_CANDIDATES]; /* One more than its index, or 0. */
} Builder;

static PmCellSet cells_seeing(const PmBoard *board, PmClaim claim) {
  return pm_cells_and(pm_common_peers(board->rules, claim.cells), board->places[claim.digit]);
}

static int add_node(Builder *builder, PmClaim claim) {
  PmLinkNode node = {claim, pm_cells_count(claim.cells) > 1, .first_strong = -1};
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
  for (int i = (int)builder->graph->nodes->len - 1; i >= 0; i--)
    if (pm_claim_equal(pm_link_node(builder->graph, i)->claim, claim))
      return i;
  return add_node(builder, claim);
}

static void add_strong(PmLinkGraph *graph, int first, int second, PmHouseSet houses) {
  const int ends[2] = {first, second};
  for (int i = 0; i < 2; i++) {
    PmLinkNode *from = pm_link_node(graph, ends[i]);
    const PmStrongLink link = {ends[!i], houses, from->first_strong};
    from->first_strong = (int)graph->strong->len;
    g_array_append_val(graph->strong, link);
  }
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

static void link_weakly(const Builder *builder) {
  PmLinkGraph *graph = builder->graph;
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < (int)graph->nodes->len; i++)
    if (pm_link_node(graph, i)->group)
      g_array_append_val(groups, i);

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
    for (guint j = 0; j < groups->len; j++) {
      const PmClaim group = pm_link_node(graph, g_array_index(groups, int, j))->claim;
      if (group.digit == node->claim.digit && pm_cells_within(group.cells, seeing))
        g_array_append_val(graph->weak, g_array_index(groups, int, j));
    }
    node->n_weak = graph->weak->len - node->first_weak;
  }
}

void pm_link_graph_init(PmLinkGraph *graph, const PmBoard *board, PmTechnique technique) {
  graph->nodes = g_array_new(FALSE, FALSE, sizeof(PmLinkNode));
  graph->strong = g_array_new(FALSE, FALSE, sizeof(PmStrongLink));
  graph->weak = g_array_new(FALSE, FALSE, sizeof(int));
  const bool grouped = technique == PM_TECHNIQUE_GROUPED_AIC;
  Builder builder = {graph, board, .within_cells = grouped || technique == PM_TECHNIQUE_AIC};
  if (technique != PM_TECHNIQUE_X_CHAIN)
    link_cells(&builder);
  if (technique != PM_TECHNIQUE_XY_CHAIN)
    link_houses(&builder, grouped);
  link_weakly(&builder);
}

void pm_link_graph_clear(PmLinkGraph *graph) {
  g_array_unref(graph->nodes);
  g_array_unref(graph->strong);
  g_array_unref(graph->weak);
}
