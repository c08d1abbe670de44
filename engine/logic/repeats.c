#include "engine/logic/repeats.h"

/* The candidates that the step takes off the board, those that it places included. */
static PmGrid effect_of(const PmStep *step, const PmBoard *board) {
  PmBoard after = *board;
  pm_board_apply(&after, step);
  return pm_grid_difference(&board->grid, &after.grid);
}

static bool is_covered(const PmGrid *effect, const GArray *effects) {
  for (guint i = 0; i < effects->len; i++) {
    const PmGrid beyond = pm_grid_difference(effect, &g_array_index(effects, PmGrid, i));
    if (!pm_grid_count(&beyond))
      return true;
  }
  return false;
}

guint pm_drop_repeated_steps(GPtrArray *steps, const PmBoard *board) {
  g_autoptr(GArray) effects = g_array_new(FALSE, FALSE, sizeof(PmGrid));
  const guint count = steps->len;
  while (effects->len < steps->len) {
    const PmGrid effect = effect_of(steps->pdata[effects->len], board);
    if (is_covered(&effect, effects))
      g_ptr_array_remove_index(steps, effects->len);
    else
      g_array_append_val(effects, effect);
  }
  return count - steps->len;
}
