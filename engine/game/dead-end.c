#include "engine/game/dead-end.h"

#include "engine/game/review.h"

static PmFaults faults_at(const PmGame *game, guint index) {
  return pm_review_faults(&pm_game_state_at(game, index)->position, pm_game_puzzle(game));
}

static PmCellSet peers_holding(const PmRules *rules, const PmValues *values, int cell, int digit) {
  PmCellSet holding = {0};
  PM_FOR_EACH_CELL (peer, rules->peers[cell])
    if (values->cells[peer] == digit)
      pm_cells_add(&holding, peer);
  return holding;
}

static PmDeadEnd clash_at(const PmRules *rules, const PmValues *values, int cell) {
  const int digit = values->cells[cell];
  const int other = pm_cells_first(peers_holding(rules, values, cell, digit));
  return (PmDeadEnd){PM_DEAD_END_CLASH, pm_cells_or(pm_cells_of(cell), pm_cells_of(other)), digit,
                     .last = -1, .placement = -1};
}

/* An empty cell is the easier to see, so it goes before a house. */
static PmDeadEnd first_gap(const PmRules *rules, const PmFaults *faults) {
  if (!pm_cells_empty(faults->dead_cells))
    return (PmDeadEnd){PM_DEAD_END_EMPTY_CELL, pm_cells_of(pm_cells_first(faults->dead_cells)),
                       .last = -1, .placement = -1};
  for (int house = 0; house < rules->n_houses; house++)
    if (faults->missing[house])
      return (PmDeadEnd){PM_DEAD_END_NO_PLACE,
                         rules->houses[house].set,
                         pm_digits_first(faults->missing[house]),
                         house,
                         -1,
                         -1};
  return (PmDeadEnd){PM_DEAD_END_NONE};
}

static void keep_shared(PmFaults *faults, const PmFaults *others) {
  faults->dead_cells = pm_cells_and(faults->dead_cells, others->dead_cells);
  for (int house = 0; house < PM_MAX_HOUSES; house++)
    faults->missing[house] &= others->missing[house];
}

static void find_cause(PmDeadEnd *end, const PmPuzzle *puzzle, const PmPosition *before,
                       const PmPosition *now) {
  const PmGrid open = pm_position_open_candidates(before, puzzle);
  PM_FOR_EACH_CELL (cell, end->cells)
    PM_FOR_EACH_DIGIT (digit, open.cells[cell])
      if (!end->digit || digit == end->digit)
        end->last = pm_candidate(cell, digit);
  if (end->last < 0)
    return;

  const int cell = pm_candidate_cell(end->last), digit = pm_candidate_digit(end->last);
  const PmCellSet peers = peers_holding(pm_puzzle_rules(puzzle), &now->placed, cell, digit);
  if (now->placed.cells[cell])
    end->placement = pm_candidate(cell, now->placed.cells[cell]);
  else if (!pm_cells_empty(peers))
    end->placement = pm_candidate(pm_cells_first(peers), digit);
}

PmDeadEnd pm_dead_end_find(const PmGame *game) {
  const PmPuzzle *puzzle = pm_game_puzzle(game);
  const PmRules *rules = pm_puzzle_rules(puzzle);
  const PmPosition *now = &pm_game_state(game)->position;
  PmFaults faults = faults_at(game, game->current);
  if (!pm_cells_empty(faults.conflicts)) {
    const PmValues values = pm_position_values(now, puzzle);
    return clash_at(rules, &values, pm_cells_first(faults.conflicts));
  }

  /* Back through the history, for as long as one of the present faults was there already. */
  PmDeadEnd end = first_gap(rules, &faults);
  for (guint index = game->current; end.kind && index > 0; index--) {
    const PmFaults earlier = faults_at(game, index - 1);
    keep_shared(&faults, &earlier);
    const PmDeadEnd older = first_gap(rules, &faults);
    if (!older.kind) {
      find_cause(&end, puzzle, &pm_game_state_at(game, index - 1)->position, now);
      break;
    }
    end = older;
  }
  return end;
}
