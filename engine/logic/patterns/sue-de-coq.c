/* Sue de Coq. The core is some cells where two houses cross, with at least two digits more than
 * cells. A wing is some other cells of one of those houses. If the wings share no digit of the
 * core, no digit can stand twice in the pattern, except one that is only in the two wings, and
 * that is counted twice. So when cells and digits are equally many, every digit is used, and the
 * rest of its house loses it. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/house-subsets.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording wording = {
    .sentence = N_("Set A ({first_cells}) shares {second_houses} with set B ({second_cells}), and "
                   "{third_houses} with set C ({third_cells}). Count a digit twice only if it is "
                   "in both B and C: then there are just as many digits as cells, so all are "
                   "needed. Each is lost to the rest of the house that it is confined to. Remove "
                   "{remove}."),
    .sets = PM_ROLE_BIT(FIRST) | PM_ROLE_BIT(SECOND) | PM_ROLE_BIT(THIRD),
    .look = N_("Count the digits of {first_cells}, where {second_houses} crosses {third_houses}."),
    .notation = "({first_digits}){first_cells} with ({second_digits}){second_cells} and "
                "({third_digits}){third_cells}",
    .look_houses = PM_ROLE_BIT(SECOND) | PM_ROLE_BIT(THIRD),
};

typedef struct {
  PmCellSet cells;
  PmDigits digits;
  int gain; /* Its cells, less the digits that it adds to the core's. */
} Wing;

typedef struct {
  const PmBoard *board;
  int houses[2];
  PmCellSet cells;
  PmDigits digits;
  int surplus; /* Its digits less its cells: what the wings must gain. */
} Core;

static int gather_wings(const Core *core, int side, Wing *wings) {
  PmHouseSubsets subsets;
  pm_house_subsets_init(&subsets, core->board, core->houses[side], core->cells);
  int count = 0;
  for (int i = 1; i < subsets.count; i++) {
    const PmDigits digits = subsets.digits[i];
    const int gain = pm_count_nine(subsets.slots[i]) - pm_count_nine(digits & ~core->digits);
    if (gain > 0 && gain < core->surplus && pm_count_nine(core->digits & ~digits) >= 2)
      wings[count++] =
          (Wing){pm_slots_cells(&core->board->rules->houses[core->houses[side]], subsets.slots[i]),
                 digits, gain};
  }
  return count;
}

static void offer(const Core *core, const Wing *const wings[2], PmStepCollector *collector) {
  const PmBoard *board = core->board;
  const PmCellSet used = pm_cells_or(core->cells, pm_cells_or(wings[0]->cells, wings[1]->cells));
  PmStep step = {.technique = PM_TECHNIQUE_SUE_DE_COQ,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_SUE_DE_COQ),
                 .wording = &wording};
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, core->cells, PM_ALL_DIGITS);
  for (int side = 0; side < 2; side++) {
    step.houses[PM_ROLE_SECOND + side] = pm_house_bit(core->houses[side]);
    pm_step_mark(&step, PM_ROLE_SECOND + side, &board->grid, wings[side]->cells, PM_ALL_DIGITS);
    pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid,
                 pm_cells_minus(board->rules->houses[core->houses[side]].set, used),
                 wings[side]->digits | (core->digits & ~wings[!side]->digits));
  }
  if (pm_step_digits(&step, PM_ROLE_REMOVE))
    pm_step_collector_offer(collector, &step, pm_cells_count(used));
}

static void try_core(const Core *core, PmStepCollector *collector) {
  Wing wings[2][PM_ALL_DIGITS / 4 + 1]; /* The subsets of seven cells. */
  const int n_first = gather_wings(core, 0, wings[0]);
  const int n_second = n_first ? gather_wings(core, 1, wings[1]) : 0;
  for (const Wing *first = wings[0]; first < wings[0] + n_first; first++)
    for (const Wing *second = wings[1]; second < wings[1] + n_second; second++)
      if (first->gain + second->gain == core->surplus &&
          !(first->digits & second->digits & core->digits) &&
          !pm_cells_overlap(first->cells, second->cells))
        offer(core, (const Wing *const[]){first, second}, collector);
}

static void try_crossing(const PmBoard *board, int house, const PmCrossing *crossing,
                         PmStepCollector *collector) {
  for (unsigned slots = crossing->here; slots; slots = (slots - 1) & crossing->here) {
    Core core = {
        board, {house, crossing->other}, pm_slots_cells(&board->rules->houses[house], slots)};
    core.digits = pm_board_digits(board, core.cells);
    core.surplus = pm_count_nine(core.digits) - pm_count_nine(slots);
    if (pm_count_nine(slots) >= 2 && core.surplus >= 2 && pm_cells_within(core.cells, board->open))
      try_core(&core, collector);
  }
}

void pm_find_sue_de_coq(const PmBoard *board, int size, PmStepCollector *collector) {
  for (int house = 0; house < board->rules->n_houses; house++)
    for (int i = 0; i < board->geometry->n_crossings[house]; i++)
      if (board->geometry->crossings[house][i].other > house)
        try_crossing(board, house, &board->geometry->crossings[house][i], collector);
}
