/* Maps of regions, which need not be valid: a number for each cell, or 0 for none. */
#pragma once

#include "engine/core/cell-set.h"

PmCellSet pm_map_cells(const guint8 *map, int region);

/* Those of `cells` that are joined by their edges to `start`, which is one of them. */
PmCellSet pm_cells_piece(PmCellSet cells, int start);

/* The first cell of each piece. */
PmCellSet pm_cells_piece_starts(PmCellSet cells);

/* Why a jigsaw's region, or an extra one, has the wrong size; or NULL. An extra one may be empty.
 */
char *pm_map_size_fault(const guint8 *map, int region, bool extra);
