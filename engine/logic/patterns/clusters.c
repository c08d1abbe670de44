#include "engine/logic/patterns/clusters.h"

PmCellSet pm_cluster_opposites(const PmBoard *board, int digit, PmCellSet opposites[PM_CELLS]) {
  PmCellSet linked = {0};
  for (int house = 0; house < board->rules->n_houses; house++) {
    if (pm_count_nine(board->slots[house][digit - 1]) != 2)
      continue;
    const PmCellSet pair = pm_board_places(board, house, digit);
    PM_FOR_EACH_CELL (cell, pair)
      opposites[cell] = pm_cells_or(opposites[cell], pair);
    linked = pm_cells_or(linked, pair);
  }
  return linked;
}

static void add_cell(PmCluster *cluster, const PmRules *rules, int cell, int parent, int colour) {
  cluster->cells[cluster->count] = cell;
  cluster->parents[cluster->count++] = parent;
  pm_cells_add(&cluster->colours[colour], cell);
  cluster->sees[colour] = pm_cells_or(cluster->sees[colour], rules->peers[cell]);
}

PmCluster pm_cluster_take(const PmRules *rules, const PmCellSet opposites[PM_CELLS],
                          PmCellSet *rest) {
  PmCluster cluster = {0};
  add_cell(&cluster, rules, pm_cells_first(*rest), 0, 0);
  pm_cells_remove(rest, cluster.cells[0]);
  for (int i = 0; i < cluster.count; i++) {
    const int parent = cluster.cells[i];
    const PmCellSet fresh = pm_cells_and(opposites[parent], *rest);
    PM_FOR_EACH_CELL (cell, fresh)
      add_cell(&cluster, rules, cell, parent, pm_cells_has(cluster.colours[0], parent));
    *rest = pm_cells_minus(*rest, fresh);
  }
  return cluster;
}

PmClaim pm_cluster_claim(const PmCluster *cluster, int colour, int cell, int digit) {
  return (PmClaim){pm_cells_of(cell), digit, pm_cells_has(cluster->colours[colour], cell)};
}

void pm_cluster_add_links(const PmCluster *cluster, int colour, int digit, GArray *links) {
  for (int i = 1; i < cluster->count; i++) {
    const PmLink link = {.from = pm_cluster_claim(cluster, colour, cluster->parents[i], digit),
                         .to = pm_cluster_claim(cluster, colour, cluster->cells[i], digit)};
    g_array_append_val(links, link);
  }
}
