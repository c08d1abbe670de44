#include "ui/editing/edit-operations.h"

#include <glib/gi18n.h>

#include "engine/core/error.h"
#include "engine/generate/minimize.h"
#include "engine/generate/setter.h"
#include "engine/generate/solution.h"

static bool start_from_solution(PmEditState *state, PmRandom *random,
                                const PmGeneration *generation, GError **error) {
  const PmPuzzle *before = pm_edit_state_puzzle(state);
  const PmGrid all = pm_grid_full();
  PmValues solution;
  if (!pm_random_solution(pm_puzzle_rules(before), &all, random, generation, &solution))
    return !pm_limit_set_error_if_reached(generation->limit, error);
  const PmGrid grid = pm_grid_from_values(&solution);
  const PmRecord record = {pm_puzzle_from_candidates(before->variants, &grid)};
  PmSetterPlan plan = state->plan;
  plan.locked = (PmCellSet){0};
  pm_edit_state_clear(state);
  *state = pm_edit_state_from_record(&record);
  state->plan = plan;
  return true;
}

static bool complete(PmEditState *state, const PmGeneration *generation, GError **error) {
  const PmCompleteOptions options =
      pm_setter_plan_options(&state->plan, pm_edit_state_puzzle(state));
  g_autoptr(PmRecord) record = pm_complete(&options, generation, error);
  if (record)
    pm_record_set_puzzle(state->record, &record->puzzle);
  return record != NULL;
}

static bool check_locks(const PmEditState *state, const PmPuzzle *after, GError **error) {
  const PmPuzzle *before = pm_edit_state_puzzle(state);
  PM_FOR_EACH_CELL (cell, state->plan.locked)
    if (before->offered.cells[cell] != after->offered.cells[cell] ||
        before->givens.cells[cell] != after->givens.cells[cell]) {
      g_set_error_literal(
          error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
          _("That would change a locked cell: use Complete This Puzzle, or unlock the cells"));
      return false;
    }
  return true;
}

static void read_layout(PmEditState *state) {
  const PmLayoutAnalysis analysis = pm_layout_analyse(&state->record->puzzle.givens);
  for (int square = 0; square < PM_LAYOUT_SQUARES; square++)
    if (__builtin_popcount(analysis.fitting[square]) == 1)
      state->layout.arrangements[square] = __builtin_ctz(analysis.fitting[square]);
}

static bool remove_spare_givens(PmPuzzle *puzzle, PmRandom *random, const PmGeneration *generation,
                                GError **error) {
  const PmValues before = puzzle->givens;
  if (!pm_drop_spare_clues(puzzle, random, generation, error))
    return false;
  if (!pm_values_equal(&before, &puzzle->givens))
    return true;
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("No given is spare: each one keeps out a second solution"));
  return false;
}

static bool change_state(const PmEdit *edit, PmEditState *state, const PmLimit *limit,
                         GError **error) {
  const PmGeneration generation = {.seed = edit->seed, .limit = limit};
  PmRandom random = pm_generation_random(&generation);
  PmPuzzle puzzle = *pm_edit_state_puzzle(state);
  const PmDiagonalOptions options = {puzzle.variants, edit->max_anomalies, state->layout,
                                     state->blank};
  bool done = false;
  switch (edit->operation) {
  case PM_EDIT_COMPLETE:
    return complete(state, &generation, error);
  case PM_EDIT_MAKE_UNIQUE:
    done = pm_make_unique(&puzzle, &generation, error) && check_locks(state, &puzzle, error);
    break;
  case PM_EDIT_MINIMIZE:
    done = pm_drop_spare_clues_outside(&puzzle, state->plan.locked, &random, &generation, error) &&
           check_locks(state, &puzzle, error);
    break;
  case PM_EDIT_HIDE_GIVENS:
    done = pm_make_pencilmark(&puzzle, &generation, error) && check_locks(state, &puzzle, error);
    break;
  case PM_EDIT_RANDOM_SOLUTION:
    return start_from_solution(state, &random, &generation, error);
  case PM_EDIT_READ_LAYOUT:
    read_layout(state);
    return true;
  case PM_EDIT_FILL_LAYOUT:
    done = pm_diagonal_find(&options, &random, &generation, &puzzle, error);
    break;
  case PM_EDIT_FINISH_LAYOUT:
    done = pm_layout_finish(&options, &random, limit, &puzzle, error);
    break;
  case PM_EDIT_ADD_ANOMALY:
    done = pm_layout_add_anomaly(&options, &random, limit, &puzzle, error);
    break;
  case PM_EDIT_REMOVE_SPARE_GIVENS:
    done = remove_spare_givens(&puzzle, &random, &generation, error);
    break;
  case PM_EDIT_HARDEN:
    done = pm_layout_harden(&options, edit->rating, &random, limit,
                            edit->observer.tell ? &edit->observer : NULL, &puzzle, error);
    break;
  }
  if (done && edit->operation >= PM_EDIT_FILL_LAYOUT)
    pm_edit_state_set_givens(state, &puzzle.givens);
  else if (done)
    pm_record_set_puzzle(state->record, &puzzle);
  return done;
}

static bool is_unique(const PmPuzzle *puzzle, const PmLimit *limit) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, limit).verdict ==
         PM_VERDICT_UNIQUE;
}

PmEditResult *pm_edit_apply(const PmEdit *edit, const PmEditState *state, const PmLimit *limit,
                            GError **error) {
  g_autoptr(PmEditResult) result = g_new0(PmEditResult, 1);
  result->state = pm_edit_state_copy(state);
  if (!change_state(edit, &result->state, limit, error))
    return NULL;
  result->for_gallery = edit->operation >= PM_EDIT_FILL_LAYOUT &&
                        is_unique(pm_edit_state_puzzle(&result->state), limit);
  return g_steal_pointer(&result);
}

void pm_edit_result_free(PmEditResult *result) {
  pm_edit_state_clear(&result->state);
  g_free(result);
}
