/* The wings that are built on cells with two candidates: XY, XYZ and W. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/links.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording xy_wording = {
    .sentence = N_("Whichever of {first_digits} goes in the pivot {first_cells}, one of the "
                   "pincers {second_cells} is left with {key_digits}. So no cell that sees both "
                   "can hold it. Remove {remove}."),
    .look = N_("Look at {first_cells}, and at the cells with two candidates that it sees."),
    .look_cells = PM_ROLE_BIT(FIRST),
    .write_notation = pm_notate_chain,
    .write_branch = pm_write_sequence,
};

static const PmWording xyz_wording = {
    .sentence = N_("If the pivot {first_cells} takes one of {first_digits}, one of the pincers "
                   "{second_cells} is left with {key_digits}; if not, the pivot is {key_digits} "
                   "itself. So no cell that sees all three can hold it. Remove {remove}."),
    .look = N_("Look at {first_cells}, and at the cells with two candidates that it sees."),
    .notation = "({key_digits}) pivot {first_cells}, pincers {second_cells}",
    .look_cells = PM_ROLE_BIT(FIRST),
    .write_branch = pm_write_sequence,
};

static const PmWording w_wording = {
    .sentence = N_("In {second_houses}, {second_digits} is in one of {second_cells}, so "
                   "{first_cells} cannot both be {first_digits}. One of them is {key_digits}, so "
                   "no cell that sees both can hold it. Remove {remove}."),
    .look = N_("Look at {first_cells}, which have the same two candidates, and for a house that "
               "links them."),
    .look_cells = PM_ROLE_BIT(FIRST),
    .write_notation = pm_notate_chain,
    .write_branch = pm_write_sequence,
};

static PmClaim claim(int cell, PmDigits digit, bool on) {
  return (PmClaim){pm_cells_of(cell), pm_digits_first(digit), on};
}

static void draw_pivot_wing(const PmGrid *grid, int pivot, const int pincers[2], PmDigits shared,
                            PmStep *step) {
  const PmDigits own[2] = {grid->cells[pincers[0]] & ~shared, grid->cells[pincers[1]] & ~shared};
  if (step->technique == PM_TECHNIQUE_XY_WING) {
    const PmClaim line[] = {claim(pincers[0], shared, false), claim(pincers[0], own[0], true),
                            claim(pivot, own[0], false),      claim(pivot, own[1], true),
                            claim(pincers[1], own[1], false), claim(pincers[1], shared, true)};
    pm_step_add_sequence(step, line, G_N_ELEMENTS(line));
    return;
  }
  for (int i = 0; i < 2; i++) {
    const PmClaim line[] = {claim(pivot, own[i], true), claim(pincers[i], own[i], false),
                            claim(pincers[i], shared, true)};
    pm_step_add_sequence(step, line, G_N_ELEMENTS(line));
  }
}

static void try_pincers(const PmBoard *board, PmTechnique technique, int pivot,
                        const int pincers[2], PmStepCollector *collector) {
  const PmGrid *grid = &board->grid;
  const PmDigits shared = grid->cells[pincers[0]] & grid->cells[pincers[1]];
  const PmDigits apart = grid->cells[pincers[0]] ^ grid->cells[pincers[1]];
  if (pm_count_nine(shared) != 1 || (grid->cells[pivot] & ~shared) != apart)
    return;
  const PmCellSet tips = pm_cells_or(pm_cells_of(pincers[0]), pm_cells_of(pincers[1]));
  const PmCellSet places = board->places[pm_digits_first(shared)];
  const PmCellSet holders = pm_cells_and(places, pm_cells_or(tips, pm_cells_of(pivot)));
  const PmCellSet removals = pm_cells_and(places, pm_common_peers(board->rules, holders));
  if (pm_cells_empty(removals) || !pm_step_collector_wants_plain(collector, technique))
    return;

  PmStep step = {.technique = technique,
                 .rating = pm_technique_lowest_rating(technique),
                 .wording = technique == PM_TECHNIQUE_XY_WING ? &xy_wording : &xyz_wording};
  pm_step_mark(&step, PM_ROLE_FIRST, grid, pm_cells_of(pivot), apart);
  pm_step_mark(&step, PM_ROLE_SECOND, grid, tips, apart);
  pm_step_mark(&step, PM_ROLE_KEY, grid, holders, shared);
  pm_step_mark(&step, PM_ROLE_REMOVE, grid, removals, shared);
  draw_pivot_wing(grid, pivot, pincers, shared, &step);
  pm_step_collector_offer(collector, &step, 0);
}

void pm_find_pivot_wings(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmTechnique technique = size == 2 ? PM_TECHNIQUE_XY_WING : PM_TECHNIQUE_XYZ_WING;
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  const PmCellSet pivots = pm_board_cells_of_size(board, size);
  PM_FOR_EACH_CELL (pivot, pivots) {
    const PmCellSet near = pm_cells_and(bivalue, board->rules->peers[pivot]);
    PM_FOR_EACH_CELL (one, near)
      for (int other = pm_cells_next(near, one); other >= 0; other = pm_cells_next(near, other))
        try_pincers(board, technique, pivot, (int[]){one, other}, collector);
  }
}

typedef struct {
  int ends[2];
  PmDigits linking;
  PmDigits shared;
  PmCellSet removals;
} WWing;

static void try_bridge(const PmBoard *board, const WWing *wing, int house,
                       PmStepCollector *collector) {
  const PmCellSet ends = pm_cells_or(pm_cells_of(wing->ends[0]), pm_cells_of(wing->ends[1]));
  const PmCellSet bridge = pm_board_places(board, house, pm_digits_first(wing->linking));
  const PmCellSet near = pm_cells_and(bridge, board->rules->peers[wing->ends[0]]);
  const PmCellSet far = pm_cells_minus(bridge, near);
  if (pm_cells_count(near) != 1 || pm_cells_overlap(bridge, ends) ||
      !pm_cells_within(far, board->rules->peers[wing->ends[1]]) ||
      !pm_step_collector_wants_plain(collector, PM_TECHNIQUE_W_WING))
    return;

  PmStep step = {.technique = PM_TECHNIQUE_W_WING,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_W_WING),
                 .wording = &w_wording,
                 .houses[PM_ROLE_SECOND] = pm_house_bit(house)};
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, ends, wing->linking);
  pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, bridge, wing->linking);
  pm_step_mark(&step, PM_ROLE_KEY, &board->grid, ends, wing->shared);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, wing->removals, wing->shared);
  const PmClaim line[] = {claim(wing->ends[0], wing->shared, false),
                          claim(wing->ends[0], wing->linking, true),
                          claim(pm_cells_first(near), wing->linking, false),
                          claim(pm_cells_first(far), wing->linking, true),
                          claim(wing->ends[1], wing->linking, false),
                          claim(wing->ends[1], wing->shared, true)};
  pm_step_add_sequence(&step, line, G_N_ELEMENTS(line));
  pm_step_collector_offer(collector, &step, 0);
}

static void try_ends(const PmBoard *board, int one, int other, PmStepCollector *collector) {
  const PmDigits pair = board->grid.cells[one];
  const PmCellSet seen = pm_cells_and(board->rules->peers[one], board->rules->peers[other]);
  PM_FOR_EACH_DIGIT (digit, pair) {
    const WWing wing = {{one, other},
                        pair & ~pm_digit_bit(digit),
                        pm_digit_bit(digit),
                        pm_cells_and(seen, board->places[digit])};
    for (int house = 0; house < board->rules->n_houses && !pm_cells_empty(wing.removals); house++)
      if (pm_count_nine(board->slots[house][pm_digits_first(wing.linking) - 1]) == 2)
        try_bridge(board, &wing, house, collector);
  }
}

void pm_find_w_wings(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  PM_FOR_EACH_CELL (one, bivalue) {
    const PmCellSet apart = pm_cells_minus(bivalue, board->rules->peers[one]);
    for (int other = pm_cells_next(apart, one); other >= 0; other = pm_cells_next(apart, other))
      if (board->grid.cells[one] == board->grid.cells[other])
        try_ends(board, one, other, collector);
  }
}
