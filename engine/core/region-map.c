#include "engine/core/region-map.h"

#include <glib/gi18n-lib.h>

PmCellSet pm_map_cells(const guint8 *map, int region) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (map[cell] == region)
      pm_cells_add(&cells, cell);
  return cells;
}

static bool share_edge(int cell, int other) {
  return ABS(pm_cell_row(cell) - pm_cell_row(other)) +
             ABS(pm_cell_column(cell) - pm_cell_column(other)) ==
         1;
}

PmCellSet pm_cells_piece(PmCellSet cells, int start) {
  PmCellSet piece = pm_cells_of(start);
  int queue[PM_CELLS] = {start}, length = 1;
  for (int i = 0; i < length; i++)
    PM_FOR_EACH_CELL (cell, cells)
      if (share_edge(queue[i], cell) && !pm_cells_has(piece, cell)) {
        pm_cells_add(&piece, cell);
        queue[length++] = cell;
      }
  return piece;
}

PmCellSet pm_cells_piece_starts(PmCellSet cells) {
  PmCellSet starts = {0};
  while (!pm_cells_empty(cells)) {
    pm_cells_add(&starts, pm_cells_first(cells));
    cells = pm_cells_minus(cells, pm_cells_piece(cells, pm_cells_first(cells)));
  }
  return starts;
}

char *pm_map_size_fault(const guint8 *map, int region, bool extra) {
  const int size = pm_cells_count(pm_map_cells(map, region));
  if (size == PM_DIGITS || (extra && size == 0))
    return NULL;
  return g_strdup_printf(extra ? ngettext("Extra region %d has %d cell instead of nine",
                                          "Extra region %d has %d cells instead of nine", size)
                               : ngettext("Region %d has %d cell instead of nine",
                                          "Region %d has %d cells instead of nine", size),
                         region, size);
}
