#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  LAST_IN_HOUSE = 10,
  IN_REGION = 12,
  IN_LINE = 15,
  NAKED = 23,
};

static const PmWording last_wording = {
    .sentence = N_("The last open cell of {first_houses} is {place_cells}, so it takes the missing "
                   "{place_digits}."),
    .look = N_("Look at {first_houses}: it is nearly full."),
    .notation = "({place_digits}) last in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording hidden_wording = {
    .sentence = N_("In {first_houses}, the only place left for {place_digits} is {place_cells}."),
    .look = N_("Look in {first_houses} for a digit that has only one place."),
    .notation = "({place_digits}) in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static PmCellSet write_naked_look(const PmStep *step, PmText *text) {
  const int cell = pm_cells_first(pm_step_cells(step, PM_ROLE_PLACE));
  const int region = PM_FIRST_REGION + pm_rules_region(step->rules, cell);
  PM_TEXT_ADD(text, _("Look in {box} for a cell that has only one candidate."),
              pm_phrase("box", PM_ROLE_NONE, pm_name_houses(step->rules, pm_house_bit(region))));
  return step->rules->houses[region].set;
}

static const PmWording naked_wording = {
    .sentence = N_("The only candidate left in {place_cells} is {place_digits}."),
    .notation = "{place}",
    .write_look = write_naked_look,
};

static void offer_hidden_single(const PmBoard *board, int index, int digit,
                                PmStepCollector *collector) {
  const PmHouse *house = &board->rules->houses[index];
  const int cell = house->cells[__builtin_ctz(board->slots[index][digit - 1])];
  int rating = house->kind == PM_HOUSE_BOX ? IN_REGION : IN_LINE;
  if (pm_cells_equal(pm_cells_and(board->open, house->set), pm_cells_of(cell)))
    rating = LAST_IN_HOUSE;
  if (!pm_step_collector_wants(collector, PM_TECHNIQUE_HIDDEN_SINGLE, rating, 0))
    return;

  PmStep step = {
      .technique = PM_TECHNIQUE_HIDDEN_SINGLE,
      .rating = rating,
      .wording = rating == LAST_IN_HOUSE ? &last_wording : &hidden_wording,
      .houses[PM_ROLE_FIRST] = pm_house_bit(index),
  };
  pm_grid_add(&step.candidates[PM_ROLE_PLACE], cell, digit);
  pm_step_collector_offer(collector, &step, 0);
}

void pm_find_hidden_singles(const PmBoard *board, int size, PmStepCollector *collector) {
  for (int turn = 0; turn < board->rules->n_houses; turn++) {
    const int house = pm_house_in_turn(turn);
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (pm_count_nine(board->slots[house][digit - 1]) == 1)
        offer_hidden_single(board, house, digit, collector);
    if (!pm_step_collector_open(collector, LAST_IN_HOUSE, 0))
      return;
  }
}

void pm_find_naked_singles(const PmBoard *board, int size, PmStepCollector *collector) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (pm_count_nine(board->grid.cells[cell]) != 1 ||
        !pm_step_collector_wants(collector, PM_TECHNIQUE_NAKED_SINGLE, NAKED, 0))
      continue;
    PmStep step = {
        .technique = PM_TECHNIQUE_NAKED_SINGLE, .rating = NAKED, .wording = &naked_wording};
    step.candidates[PM_ROLE_PLACE].cells[cell] = board->grid.cells[cell];
    pm_step_collector_offer(collector, &step, 0);
  }
}
