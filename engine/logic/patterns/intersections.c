/* Pointing and claiming: a digit's places in one house all lie in another, or all see one cell. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording plain_wording = {
    .sentence = N_("In {first_houses}, every place for {first_digits} lies in {second_houses}. So "
                   "the rest of {second_houses} cannot hold it: remove {remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}) {first_houses} / {second_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording direct_wording = {
    .sentence = N_("In {first_houses}, every place for {first_digits} lies in {second_houses}, "
                   "which rules it out of {key_cells}. That leaves {place_cells} as the only place "
                   "for {place_digits} in {third_houses}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}, and at what that means for "
               "the houses nearby."),
    .notation = "({first_digits}) {first_houses} / {second_houses}, then {third_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording common_peer_wording = {
    .sentence = N_("In {first_houses}, {first_digits} must be in one of {first_cells}. So no cell "
                   "that sees them all can hold it. Remove {remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}){first_cells} in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

typedef struct {
  int base;
  const PmCrossing *crossing;
  int digit;
} Intersection;

typedef void (*Offer)(const PmBoard *board, const Intersection *found, PmStepCollector *collector);

/* A line claims; any other house points. */
static bool points(const PmBoard *board, int house) {
  const PmHouseKind kind = board->rules->houses[house].kind;
  return kind != PM_HOUSE_ROW && kind != PM_HOUSE_COLUMN && kind != PM_HOUSE_DIAGONAL;
}

static bool is_wanted(const PmBoard *board, PmTechnique technique,
                      const PmStepCollector *collector) {
  return pm_step_collector_wants(collector, technique, pm_board_lowest_rating(board, technique), 0);
}

static PmStep start_step(const PmBoard *board, const Intersection *found, PmTechnique technique) {
  PmStep step = {
      .technique = technique,
      .rating = pm_board_lowest_rating(board, technique),
      .houses[PM_ROLE_FIRST] = pm_house_bit(found->base),
      .houses[PM_ROLE_SECOND] = pm_house_bit(found->crossing->other),
  };
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid,
               pm_board_places(board, found->base, found->digit), pm_digit_bit(found->digit));
  return step;
}

static PmCellSet removals(const PmBoard *board, const Intersection *found) {
  return pm_cells_minus(pm_board_places(board, found->crossing->other, found->digit),
                        board->rules->houses[found->base].set);
}

static void offer_plain(const PmBoard *board, const Intersection *found,
                        PmStepCollector *collector) {
  const PmTechnique technique =
      points(board, found->base) ? PM_TECHNIQUE_POINTING : PM_TECHNIQUE_CLAIMING;
  if (!is_wanted(board, technique, collector))
    return;
  PmStep step = start_step(board, found, technique);
  step.wording = &plain_wording;
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, removals(board, found),
               pm_digit_bit(found->digit));
  pm_step_collector_offer(collector, &step, 0);
}

static bool kind_fills_grid(const PmHouse *house) {
  return house->kind != PM_HOUSE_DIAGONAL && house->kind != PM_HOUSE_EXTRA;
}

/* The single is sought in the other houses of the base's own kind. Here only a box points. */
static void offer_direct(const PmBoard *board, const Intersection *found,
                         PmStepCollector *collector) {
  const PmHouse *base = &board->rules->houses[found->base];
  const PmHouse *cover = &board->rules->houses[found->crossing->other];
  const PmTechnique technique =
      base->kind == PM_HOUSE_BOX ? PM_TECHNIQUE_DIRECT_POINTING : PM_TECHNIQUE_DIRECT_CLAIMING;
  if (!kind_fills_grid(base) || !kind_fills_grid(cover))
    return;
  const int first = found->base - base->number;
  for (int third = first; third < first + PM_DIGITS; third++) {
    const PmCellSet places = pm_board_places(board, third, found->digit);
    const PmCellSet left = pm_cells_minus(places, cover->set);
    if (!pm_cells_overlap(places, cover->set) || pm_cells_count(left) != 1 ||
        !is_wanted(board, technique, collector))
      continue;
    PmStep step = start_step(board, found, technique);
    step.wording = &direct_wording;
    step.houses[PM_ROLE_THIRD] = pm_house_bit(third);
    pm_step_mark(&step, PM_ROLE_KEY, &board->grid, pm_cells_minus(places, left),
                 pm_digit_bit(found->digit));
    pm_grid_add(&step.candidates[PM_ROLE_PLACE], pm_cells_first(left), found->digit);
    pm_step_collector_offer(collector, &step, 0);
  }
}

static void search_house(const PmBoard *board, int base, Offer offer, PmStepCollector *collector) {
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    const PmSlots slots = board->slots[base][digit - 1];
    const int count = pm_count_nine(slots);
    if (count < 2 || count > board->geometry->largest_crossing)
      continue;
    for (int i = 0; i < board->geometry->n_crossings[base]; i++) {
      const PmCrossing *crossing = &board->geometry->crossings[base][i];
      if (!(slots & ~crossing->here) &&
          (board->slots[crossing->other][digit - 1] & ~crossing->there))
        offer(board, &(Intersection){base, crossing, digit}, collector);
    }
  }
}

static void search(const PmBoard *board, PmTechnique easiest, Offer offer,
                   PmStepCollector *collector) {
  const int rating = pm_board_lowest_rating(board, easiest);
  for (int turn = 0; turn < board->rules->n_houses && pm_step_collector_open(collector, rating, 0);
       turn++)
    search_house(board, pm_house_in_turn(turn), offer, collector);
}

void pm_find_direct_intersections(const PmBoard *board, int size, PmStepCollector *collector) {
  search(board, PM_TECHNIQUE_DIRECT_POINTING, offer_direct, collector);
}

void pm_find_intersections(const PmBoard *board, int size, PmStepCollector *collector) {
  search(board, PM_TECHNIQUE_POINTING, offer_plain, collector);
}

static void offer_common_peers(const PmBoard *board, int house, int digit, int rating,
                               PmStepCollector *collector) {
  const PmCellSet places = pm_board_places(board, house, digit);
  PmCellSet seeing = pm_cells_and(board->places[digit], pm_common_peers(board->rules, places));
  /* Plain pointing and claiming have the cells of a house that holds all the places. */
  PM_FOR_EACH_BIT (shared, pm_common_houses(board->rules, places))
    seeing = pm_cells_minus(seeing, board->rules->houses[shared].set);
  if (pm_cells_empty(seeing))
    return;
  PmStep step = {.technique = PM_TECHNIQUE_POINTING,
                 .rating = rating,
                 .wording = &common_peer_wording,
                 .houses[PM_ROLE_FIRST] = pm_house_bit(house)};
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, places, pm_digit_bit(digit));
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, seeing, pm_digit_bit(digit));
  pm_step_collector_offer(collector, &step, 0);
}

void pm_find_common_peers(const PmBoard *board, int rating, PmStepCollector *collector) {
  if (!board->geometry->is_variant)
    return;
  for (int turn = 0; turn < board->rules->n_houses; turn++) {
    const int house = pm_house_in_turn(turn);
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (pm_count_nine(board->slots[house][digit - 1]) >= 2 &&
          pm_step_collector_wants(collector, PM_TECHNIQUE_POINTING, rating, 0))
        offer_common_peers(board, house, digit, rating, collector);
  }
}
