/* Colouring and remote pairs. The marks need not be a whole cluster: any joined part will do. */
#include <glib/gi18n-lib.h>

#include "engine/learn/inspection.h"
#include "engine/logic/patterns/clusters.h"

/* Splits the marks into `count` clusters, or says why that cannot be done. */
static bool split(PmInspection *inspection, const PmCellSet opposites[PM_CELLS],
                  PmCluster *clusters, int count) {
  PmCellSet rest = inspection->marks.cells;
  int found = 0;
  for (; found < count && !pm_cells_empty(rest); found++)
    clusters[found] = pm_cluster_take(inspection->board->rules, opposites, &rest);
  for (int i = 0; i < found; i++)
    if (clusters[i].count == 1)
      rest = clusters[i].colours[0];
  PM_FOR_EACH_CELL (cell, rest)
    inspection->blamed.cells[cell] = inspection->marks.candidates.cells[cell];
  if (!pm_cells_empty(rest))
    PM_TEXT_ADD(inspection->fault, _("No link joins {cells} to the other marks."),
                PM_CELLS_PHRASE("cells", PM_ROLE_KEY, rest));
  else if (found < count)
    pm_inspection_blame_shape(inspection);
  return pm_cells_empty(rest) && found == count;
}

static void conclude_one(PmInspection *inspection, const PmCluster *cluster, PmDigits digits) {
  const PmCellSet trapped = pm_cells_and(cluster->sees[0], cluster->sees[1]);
  pm_inspection_conclude_cells(inspection, pm_cells_minus(trapped, inspection->marks.cells),
                               digits);
  for (int colour = 0; colour < 2; colour++)
    if (pm_cells_overlap(cluster->colours[colour], cluster->sees[colour]))
      pm_inspection_conclude_cells(inspection, cluster->colours[colour], digits);
}

static void conclude_two(PmInspection *inspection, const PmCluster *one, const PmCluster *other) {
  const PmDigits digit = pm_digit_bit(inspection->digit);
  for (int a = 0; a < 2; a++)
    for (int b = 0; b < 2; b++) {
      if (!pm_cells_overlap(one->sees[a], other->colours[b]))
        continue;
      const PmCellSet trapped = pm_cells_and(one->sees[!a], other->sees[!b]);
      pm_inspection_conclude_cells(inspection, pm_cells_minus(trapped, inspection->marks.cells),
                                   digit);
      if (pm_cells_overlap(one->sees[a], other->colours[!b]))
        pm_inspection_conclude_cells(inspection, one->colours[a], digit);
    }
}

void pm_inspect_colouring(PmInspection *inspection, int size) {
  PmCellSet opposites[PM_CELLS] = {0};
  pm_cluster_opposites(inspection->board, inspection->digit, opposites);
  PmCluster clusters[2] = {0};
  if (!split(inspection, opposites, clusters, size))
    return;
  if (size == 1) {
    conclude_one(inspection, &clusters[0], pm_digit_bit(inspection->digit));
    return;
  }
  conclude_two(inspection, &clusters[0], &clusters[1]);
  conclude_two(inspection, &clusters[1], &clusters[0]);
  pm_text_add(inspection->fault, _("No colour of one group sees a colour of the other."), NULL, 0);
}

void pm_inspect_remote_pair(PmInspection *inspection, int size) {
  const PmDigits digits = pm_board_digits(inspection->board, inspection->marks.cells);
  PmCluster cluster = {0};
  if (!pm_inspection_need_candidates_each(inspection, 2))
    return;
  if (pm_digits_count(digits) != 2 || pm_cells_count(inspection->marks.cells) < 4)
    pm_inspection_blame_shape(inspection);
  else if (split(inspection, inspection->board->rules->peers, &cluster, size))
    conclude_one(inspection, &cluster, digits);
}
