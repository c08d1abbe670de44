/* Pairs, triples and quads: some cells of a house and as many digits belong to each other. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/locked-sets.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording naked_wording = {
    .sentence = N_("In {first_houses}, the cells {first_cells} can hold only {first_digits}, so "
                   "they use those digits up. Remove {remove}."),
    .look = N_("Look in {first_houses} for cells that have only as many digits between them as "
               "they are cells."),
    .notation = "({first_digits}){first_cells} in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording hidden_wording = {
    .sentence = N_("In {first_houses}, the digits {first_digits} can go only in {first_cells}, so "
                   "those cells have no room for any other. Remove {remove}."),
    .look = N_("Look in {first_houses} for digits that have only as many places between them as "
               "they are digits."),
    .notation = "({first_digits}){first_cells} in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording direct_wording = {
    .sentence = N_(
        "In {first_houses}, the digits {first_digits} can go only in {first_cells}, which leaves "
        "no room there for {key_digits}. So the only place for {place_digits} is {place_cells}."),
    .look = N_("Look in {first_houses} for digits that fill some cells between them, and at what "
               "is left for the others."),
    .notation = "({first_digits}){first_cells} in {first_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

typedef struct {
  PmTechnique technique;
  int house;
  PmSlots slots;
  PmDigits digits;
  guint16 removals; /* The other slots of a naked subset; the other digits of a hidden one. */
} Subset;

typedef void (*Offer)(const PmBoard *board, const Subset *subset, PmStepCollector *collector);

static void offer(const PmBoard *board, const Subset *subset, PmStep *step,
                  PmStepCollector *collector) {
  step->technique = subset->technique;
  step->rating = pm_technique_lowest_rating(subset->technique);
  step->houses[PM_ROLE_FIRST] = pm_house_bit(subset->house);
  pm_step_mark(step, PM_ROLE_FIRST, &board->grid,
               pm_slots_cells(&board->rules->houses[subset->house], subset->slots), subset->digits);
  pm_step_collector_offer(collector, step, 0);
}

static void offer_naked(const PmBoard *board, const Subset *subset, PmStepCollector *collector) {
  const PmHouse *house = &board->rules->houses[subset->house];
  PmStep step = {.wording = &naked_wording};
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, pm_slots_cells(house, subset->removals),
               subset->digits);
  offer(board, subset, &step, collector);
}

static void offer_hidden(const PmBoard *board, const Subset *subset, PmStepCollector *collector) {
  const PmHouse *house = &board->rules->houses[subset->house];
  PmStep step = {.wording = &hidden_wording};
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, pm_slots_cells(house, subset->slots),
               subset->removals);
  offer(board, subset, &step, collector);
}

static void offer_direct(const PmBoard *board, const Subset *subset, PmStepCollector *collector) {
  const PmHouse *house = &board->rules->houses[subset->house];
  PM_FOR_EACH_DIGIT (digit, subset->removals) {
    const PmSlots left = board->slots[subset->house][digit - 1] & ~subset->slots;
    if (pm_count_nine(left) != 1)
      continue;
    PmStep step = {.wording = &direct_wording};
    pm_step_mark(&step, PM_ROLE_KEY, &board->grid, pm_slots_cells(house, subset->slots),
                 pm_digit_bit(digit));
    pm_grid_add(&step.candidates[PM_ROLE_PLACE], house->cells[__builtin_ctz(left)], digit);
    offer(board, subset, &step, collector);
  }
}

static void search(const PmBoard *board, PmTechnique technique, int size, Offer offer_subset,
                   PmStepCollector *collector) {
  const bool naked = offer_subset == offer_naked;
  if (!pm_step_collector_wants_plain(collector, technique))
    return;
  for (int turn = 0; turn < board->rules->n_houses; turn++) {
    const int house = pm_house_in_turn(turn);
    if (!(collector->changes.houses & pm_house_bit(house)))
      continue;
    PmDigits cells[PM_DIGITS];
    for (int slot = 0; naked && slot < PM_DIGITS; slot++)
      cells[slot] = board->grid.cells[board->rules->houses[house].cells[slot]];
    const guint16 *sets = naked ? cells : board->slots[house];

    PmLockedSet found[PM_MAX_LOCKED_SETS];
    const int count = pm_locked_sets(sets, size, found);
    for (int i = 0; i < count; i++) {
      const Subset subset = {technique, house, naked ? found[i].chosen : found[i].members,
                             naked ? found[i].members : found[i].chosen,
                             pm_locked_set_removals(sets, found[i])};
      if (!subset.removals)
        continue;
      offer_subset(board, &subset, collector);
      if (!pm_step_collector_wants_plain(collector, technique))
        return;
    }
  }
}

void pm_find_naked_subsets(const PmBoard *board, int size, PmStepCollector *collector) {
  static const PmTechnique by_size[] = {PM_TECHNIQUE_NAKED_PAIR, PM_TECHNIQUE_NAKED_TRIPLE,
                                        PM_TECHNIQUE_NAKED_QUAD};
  search(board, by_size[size - 2], size, offer_naked, collector);
}

void pm_find_hidden_subsets(const PmBoard *board, int size, PmStepCollector *collector) {
  static const PmTechnique by_size[] = {PM_TECHNIQUE_HIDDEN_PAIR, PM_TECHNIQUE_HIDDEN_TRIPLE,
                                        PM_TECHNIQUE_HIDDEN_QUAD};
  search(board, by_size[size - 2], size, offer_hidden, collector);
}

void pm_find_direct_subsets(const PmBoard *board, int size, PmStepCollector *collector) {
  search(board, size == 2 ? PM_TECHNIQUE_DIRECT_HIDDEN_PAIR : PM_TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
         size, offer_direct, collector);
}
