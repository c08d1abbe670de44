#include "engine/game/review.h"

PmFaults pm_review_faults(const PmPosition *position, const PmPuzzle *puzzle) {
  const PmRules *rules = pm_puzzle_rules(puzzle);
  const PmValues values = pm_position_values(position, puzzle);
  const PmGrid open = pm_position_open_candidates(position, puzzle);

  PmFaults faults = {.conflicts = pm_rules_conflicts(rules, &values)};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!values.cells[cell] && !open.cells[cell])
      pm_cells_add(&faults.dead_cells, cell);
  for (int house = 0; house < rules->n_houses; house++) {
    faults.missing[house] = PM_ALL_DIGITS;
    PM_FOR_EACH_CELL (cell, rules->houses[house].set)
      faults.missing[house] &= ~(open.cells[cell] | pm_digit_bit(values.cells[cell]));
  }
  return faults;
}

PmCellSet pm_review_mistakes(const PmPosition *position, const PmValues *solution) {
  PmCellSet mistakes = {0};
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int placed = position->placed.cells[cell];
    const int truth = solution->cells[cell];
    if (placed ? placed != truth : pm_grid_has(&position->struck, cell, truth))
      pm_cells_add(&mistakes, cell);
  }
  return mistakes;
}

gint64 pm_review_last_sound_state(const PmGame *game, const PmValues *solution) {
  gint64 index = game->current;
  while (index >= 0 &&
         !pm_cells_empty(pm_review_mistakes(&pm_game_state_at(game, index)->position, solution)))
    index--;
  return index;
}

/* A candidate that is alone in its cell or in a house, or -1. */
static int find_single(const PmRules *rules, const PmGrid *open) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_digits_count(open->cells[cell]) == 1)
      return pm_candidate(cell, pm_digits_first(open->cells[cell]));
  for (int house = 0; house < rules->n_houses; house++)
    for (int digit = 1; digit <= PM_DIGITS; digit++) {
      const PmCellSet places = pm_house_places(&rules->houses[house], open, digit);
      if (pm_cells_count(places) == 1)
        return pm_candidate(pm_cells_first(places), digit);
    }
  return -1;
}

static bool shows_fault(const PmPosition *position, const PmPuzzle *puzzle) {
  const PmGrid grid = pm_position_playable_candidates(position, puzzle);
  return pm_rules_min_size(pm_puzzle_rules(puzzle), &grid) == 0;
}

PmPosition pm_review_fill_singles(const PmPosition *position, const PmPuzzle *puzzle) {
  PmPosition filled = *position;
  while (!shows_fault(&filled, puzzle)) {
    const PmGrid open = pm_position_open_candidates(&filled, puzzle);
    const int single = find_single(pm_puzzle_rules(puzzle), &open);
    if (single < 0)
      break;
    filled.placed.cells[pm_candidate_cell(single)] = pm_candidate_digit(single);
  }
  return filled;
}

PmPosition pm_review_complete(const PmPosition *position, const PmPuzzle *puzzle,
                              const PmValues *solution) {
  PmPosition complete = *position;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!puzzle->givens.cells[cell])
      complete.placed.cells[cell] = solution->cells[cell];
  return complete;
}
