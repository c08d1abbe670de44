#include "engine/logic/step.h"

static void clear_branch(gpointer branch) {
  g_array_unref(((PmBranch *)branch)->links);
}

PmStep *pm_step_copy(const PmStep *step) {
  PmStep *copy = g_memdup2(step, sizeof *step);
  copy->branches = NULL;
  copy->prices = g_memdup2(step->prices, sizeof *step->prices);
  for (guint i = 0; i < pm_step_count_branches(step); i++) {
    const PmBranch *original = &g_array_index(step->branches, PmBranch, i);
    PmBranch *branch = pm_step_add_branch(copy, original->start, original->end);
    GArray *links = branch->links;
    *branch = *original;
    branch->links = g_array_append_vals(links, original->links->data, original->links->len);
  }
  return copy;
}

void pm_step_clear(PmStep *step) {
  g_clear_pointer(&step->branches, g_array_unref);
  g_clear_pointer(&step->prices, g_free);
}

void pm_step_free(PmStep *step) {
  if (step)
    pm_step_clear(step);
  g_free(step);
}

void pm_step_mark(PmStep *step, PmRole role, const PmGrid *grid, PmCellSet cells, PmDigits digits) {
  PM_FOR_EACH_CELL (cell, cells)
    step->candidates[role].cells[cell] |= grid->cells[cell] & digits;
}

PmBranch *pm_step_add_branch(PmStep *step, PmClaim start, PmClaim end) {
  if (!step->branches) {
    step->branches = g_array_new(FALSE, FALSE, sizeof(PmBranch));
    g_array_set_clear_func(step->branches, clear_branch);
  }
  const PmBranch branch = {
      .start = start, .end = end, .links = g_array_new(FALSE, FALSE, sizeof(PmLink))};
  g_array_append_val(step->branches, branch);
  return &g_array_index(step->branches, PmBranch, step->branches->len - 1);
}

guint pm_step_count_branches(const PmStep *step) {
  return step->branches ? step->branches->len : 0;
}

PmCellSet pm_step_cells(const PmStep *step, PmRole role) {
  PmCellSet cells = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (step->candidates[role].cells[cell])
      pm_cells_add(&cells, cell);
  return cells;
}

PmDigits pm_step_digits(const PmStep *step, PmRole role) {
  PmDigits digits = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    digits |= step->candidates[role].cells[cell];
  return digits;
}

void pm_step_apply(const PmStep *step, PmPosition *position) {
  position->struck = pm_grid_union(&position->struck, &step->candidates[PM_ROLE_REMOVE]);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (step->candidates[PM_ROLE_PLACE].cells[cell])
      position->placed.cells[cell] = pm_digits_first(step->candidates[PM_ROLE_PLACE].cells[cell]);
}
