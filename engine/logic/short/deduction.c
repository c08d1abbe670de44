#include "engine/logic/short/deduction.h"

#include "engine/logic/chains/chain-wording.h"
#include "engine/logic/path.h"

enum {
  COST_OF_STEP = 80,
  COST_OF_TRUTH = 10,
  /* A net has no name to know it by, so it counts as this much larger. */
  NET_SURCHARGE = 2,
};

/* A proof twice as long is more than twice as hard to follow. */
static int cost_of(int size) {
  return COST_OF_STEP + COST_OF_TRUTH * size + size * size / 3;
}

int pm_longest_net(int cost) {
  int length = 0;
  while (length < PM_MAX_NET_LENGTH && cost_of(length + 1 + NET_SURCHARGE) <= cost)
    length++;
  return length;
}

static void watch(PmDeduction *deduction, const PmRules *rules, int constraint) {
  if (pm_constraint_is_cell(constraint))
    deduction->watched.cells[constraint] = PM_ALL_DIGITS;
  else
    for (int slot = 0; slot < PM_DIGITS; slot++)
      pm_grid_add(&deduction->watched, rules->houses[pm_constraint_house(constraint)].cells[slot],
                  pm_constraint_digit(constraint));
}

static PmDeduction *new_deduction(const PmTruths *truths, const PmRules *rules) {
  PmDeduction *deduction = g_rc_box_new0(PmDeduction);
  deduction->size = pm_truths_count(truths);
  PM_FOR_EACH_TRUTH (truth, truths)
    watch(deduction, rules, truth);
  return deduction;
}

/* A pattern's sentence may speak of more than its smallest set of truths. */
static void watch_marked(PmDeduction *deduction, const PmStep *step, const PmBoard *board) {
  PmGrid marked = {0};
  for (PmRole role = 0; role < PM_ROLE_PLACE; role++)
    marked = pm_grid_union(&marked, &step->candidates[role]);
  PmCellSet unmarked[PM_DIGITS + 1] = {0};
  PM_FOR_EACH_CELL (cell, board->open) {
    deduction->watched.cells[cell] |= marked.cells[cell];
    if (marked.cells[cell] == board->grid.cells[cell])
      watch(deduction, board->rules, cell);
    PM_FOR_EACH_DIGIT (digit, board->grid.cells[cell] & ~marked.cells[cell])
      pm_cells_add(&unmarked[digit], cell);
  }
  PM_FOR_EACH_BIT (house, step->houses[PM_ROLE_FIRST])
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (board->slots[house][digit - 1] &&
          pm_cells_empty(pm_cells_and(unmarked[digit], board->rules->houses[house].set)))
        watch(deduction, board->rules, pm_house_constraint(house, digit));
}

PmDeduction *pm_deduction_from_step(const PmStep *step, const PmBoard *board) {
  const PmTruths truths = pm_step_truths(step, board);
  PmDeduction *deduction = new_deduction(&truths, board->rules);
  deduction->step = pm_step_copy(step);
  if (step->wording != &pm_chain_wording)
    watch_marked(deduction, step, board);
  deduction->present = pm_grid_intersection(&deduction->watched, &board->grid);
  deduction->settles = step->candidates[PM_ROLE_REMOVE];
  const PmCellSet filled = pm_step_cells(step, PM_ROLE_PLACE);
  PM_FOR_EACH_CELL (cell, filled)
    deduction->settles.cells[cell] = PM_ALL_DIGITS;
  deduction->cost =
      cost_of(pm_step_assumes_uniqueness(step) ? pm_cells_count(pm_step_cells(step, PM_ROLE_FIRST))
                                               : deduction->size);
  return deduction;
}

PmDeduction *pm_deduction_from_net(const PmNet *net, const PmBoard *board) {
  const PmTruths truths = pm_net_truths(net);
  PmDeduction *deduction = new_deduction(&truths, board->rules);
  deduction->net = g_memdup2(net, sizeof *net);
  const int target = net->items[0].subject;
  pm_grid_add(&deduction->settles, pm_candidate_cell(target), pm_candidate_digit(target));
  deduction->present = pm_grid_intersection(&deduction->watched, &board->grid);
  deduction->cost = cost_of(net->length + NET_SURCHARGE);
  return deduction;
}

PmDeduction *pm_deduction_ref(PmDeduction *deduction) {
  return g_rc_box_acquire(deduction);
}

static void clear_deduction(gpointer data) {
  PmDeduction *deduction = data;
  pm_step_free(deduction->step);
  g_free(deduction->net);
}

void pm_deduction_unref(PmDeduction *deduction) {
  g_rc_box_release_full(deduction, clear_deduction);
}

GPtrArray *pm_deductions_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)pm_deduction_unref);
}

bool pm_deduction_matters(const PmDeduction *deduction, const PmBoard *board) {
  unsigned common = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    common |= deduction->settles.cells[cell] & board->grid.cells[cell];
  return common != 0;
}

/* A step that assumes uniqueness has no truths to tell what it rests on, so it is sought again. */
static bool is_found_again(const PmStep *step, const PmBoard *board) {
  g_autoptr(GPtrArray) steps = pm_all_steps(board, PM_TECHNIQUE_BIT(step->technique), NULL);
  for (guint i = 0; i < steps->len; i++) {
    const PmStep *other = steps->pdata[i];
    bool same = other->form == step->form;
    for (PmRole role = 0; role < PM_ROLE_REMOVE; role++)
      same = same && pm_grid_equal(&other->candidates[role], &step->candidates[role]) &&
             other->houses[role] == step->houses[role];
    if (same)
      return true;
  }
  return false;
}

bool pm_deduction_holds(const PmDeduction *deduction, const PmBoard *board) {
  unsigned changed = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    changed |=
        (deduction->watched.cells[cell] & board->grid.cells[cell]) ^ deduction->present.cells[cell];
  return !changed && (deduction->size > 0 || is_found_again(deduction->step, board));
}

void pm_deduction_apply(const PmDeduction *deduction, PmBoard *board) {
  if (deduction->step) {
    pm_board_apply(board, deduction->step);
  } else {
    const int target = deduction->net->items[0].subject;
    pm_board_remove(board, pm_candidate_cell(target), pm_digit_bit(pm_candidate_digit(target)));
  }
}

PmStep *pm_deduction_to_step(const PmDeduction *deduction, const PmConstraintGraph *graph,
                             const PmBoard *board) {
  if (deduction->net)
    return pm_net_to_step(deduction->net, graph, board);
  PmStep *step = pm_step_copy(deduction->step);
  for (PmRole role = PM_ROLE_PLACE; role <= PM_ROLE_REMOVE; role++)
    step->candidates[role] = pm_grid_intersection(&step->candidates[role], &board->grid);
  return step;
}
