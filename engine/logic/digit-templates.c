#include "engine/logic/digit-templates.h"

typedef struct {
  const PmRules *rules;
  PmCellSet uncovered; /* The places that no template so far has. */
} Search;

static bool complete(Search *search, PmCellSet open, PmHouseSet unmet);

static bool complete_from(Search *search, PmCellSet choices, PmCellSet open, PmHouseSet unmet) {
  const PmRules *rules = search->rules;
  PM_FOR_EACH_CELL (cell, choices)
    if (complete(search, pm_cells_minus(open, rules->peers[cell]),
                 unmet & ~rules->houses_of[cell])) {
      pm_cells_remove(&search->uncovered, cell);
      return true;
    }
  return false;
}

/* `open` has the places that no chosen one sees. Uncovered places are tried first, so that a few
 * templates cover them all. */
static bool complete(Search *search, PmCellSet open, PmHouseSet unmet) {
  if (!unmet)
    return true;
  const PmCellSet choices = pm_cells_and(open, search->rules->houses[__builtin_ctzll(unmet)].set);
  return complete_from(search, pm_cells_and(choices, search->uncovered), open, unmet) ||
         complete_from(search, pm_cells_minus(choices, search->uncovered), open, unmet);
}

bool pm_templates_cover_digit(const PmBoard *board, int digit) {
  const PmCellSet places = board->places[digit];
  PmHouseSet unmet = 0;
  for (int house = 0; house < board->rules->n_houses; house++)
    unmet |= board->slots[house][digit - 1] ? pm_house_bit(house) : 0;
  Search search = {board->rules, places};
  while (!pm_cells_empty(search.uncovered))
    if (!complete_from(&search, pm_cells_of(pm_cells_first(search.uncovered)), places, unmet))
      return false;
  return true;
}
