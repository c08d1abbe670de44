#include "engine/core/chess.h"

PmCellSet pm_chess_reach(PmChessMoves moves, int cell) {
  PmCellSet reached = {0};
  for (int other = 0; other < PM_CELLS; other++) {
    const int area = ABS((pm_cell_row(cell) - pm_cell_row(other)) *
                         (pm_cell_column(cell) - pm_cell_column(other)));
    if ((moves & PM_MOVE_OF_KNIGHT && area == 2) || (moves & PM_MOVE_OF_KING && area == 1))
      pm_cells_add(&reached, other);
  }
  return reached;
}
