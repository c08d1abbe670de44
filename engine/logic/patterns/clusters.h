/* Cells that alternate, so that they fall into two colours of which just one is true. */
#pragma once

#include "engine/logic/board.h"

/* One connected group of cells, in the order that they were reached. */
typedef struct {
  int count;
  guint8 cells[PM_CELLS];
  guint8 parents[PM_CELLS];
  PmCellSet colours[2];
  PmCellSet sees[2];
} PmCluster;

/* Fills in, by cell, the other end of each house where the digit has two places. Returns the cells
 * that have one. */
PmCellSet pm_cluster_opposites(const PmBoard *board, int digit, PmCellSet opposites[PM_CELLS]);

/* Colours the first of `rest` and all that it leads to, and takes them out of `rest`. */
PmCluster pm_cluster_take(const PmRules *rules, const PmCellSet opposites[PM_CELLS],
                          PmCellSet *rest);

/* What `cell` does with the digit if `colour` is the true one. */
PmClaim pm_cluster_claim(const PmCluster *cluster, int colour, int cell, int digit);

/* Appends a link to each cell but the first, from the one that it was reached by. */
void pm_cluster_add_links(const PmCluster *cluster, int colour, int digit, GArray *links);
