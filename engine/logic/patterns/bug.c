/* The bivalue universal grave: two candidates in every open cell, and two places for every
 * missing digit in every house of the rules. Given a solution within such a pattern, the other
 * candidate of every cell makes a second one, of candidates that the puzzle started with.
 *
 * That keeps the houses by itself. It keeps two loose peers apart only if their pairs are the
 * same or have no digit in common: with just one in common, both could change to it. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/deadly.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  LARGEST_SUBSET = 5,
};

#define LOOK                                                                                       \
  .look = N_("Nearly every open cell has two candidates. Look at those that have more."),          \
  .look_cells = PM_ROLE_BIT(KEY)

static const PmWording wordings[PM_N_DEADLY_FORMS] = {
    [PM_DEADLY_ONE_CELL] =
        {.sentence =
             N_("Without {key}, every open cell would have two candidates and every digit two "
                "places in each house, which never has just one solution. So remove {remove}."),
         .notation = "type 1: {key}",
         LOOK},
    [PM_DEADLY_ONE_DIGIT] = {.sentence =
                                 N_("Without {key}, every open cell would have two candidates and "
                                    "every digit two places in each house, which never has just "
                                    "one solution. So one of those is true. Remove {remove}."),
                             .notation = "type 2: {key}",
                             LOOK},
    [PM_DEADLY_NAKED_SUBSET] =
        {.sentence = N_(
             "Without {key}, every open cell would have two candidates and every digit two places "
             "in each house, which never has just one solution. So one of those is true, and forms "
             "a naked subset with {second_cells} in {second_houses}. Remove {remove}."),
         .notation = "type 3: {key} with {second_cells}",
         LOOK},
    [PM_DEADLY_LOCKED_DIGIT] =
        {.sentence =
             N_("Without {key}, every open cell would have two candidates and every digit two "
                "places in each house, which never has just one solution. So one of those is true, "
                "and {second_houses} needs the other cell for {second_digits}. Remove {remove}."),
         .notation = "type 4: {key} with ({second_digits}) in {second_houses}",
         LOOK},
};

/* The digits that the pattern has in each house so far. */
typedef struct {
  PmDigits once[PM_MAX_HOUSES];
  PmDigits twice[PM_MAX_HOUSES];
} Tally;

/* Fails if a digit would stand three times in a house. */
static bool tally_add(Tally *tally, const PmRules *rules, int cell, PmDigits pair) {
  PM_FOR_EACH_BIT (house, rules->houses_of[cell]) {
    if (tally->twice[house] & pair)
      return false;
    tally->twice[house] |= tally->once[house] & pair;
    tally->once[house] ^= pair;
  }
  return true;
}

static bool swap_suits_loose_peers(const PmBoard *board, const PmGrid *pattern) {
  PM_FOR_EACH_CELL (cell, board->open)
    PM_FOR_EACH_CELL (peer, board->rules->loose_peers[cell])
      if (pm_count_nine(pattern->cells[cell] & pattern->cells[peer]) == 1)
        return false;
  return true;
}

static void offer_pattern(PmDeadly *deadly, const Tally *tally) {
  const PmBoard *board = deadly->board;
  for (int house = 0; house < board->rules->n_houses; house++)
    if (tally->once[house])
      return;
  if (!swap_suits_loose_peers(board, &deadly->pattern))
    return;
  deadly->extras = 0;
  PM_FOR_EACH_CELL (cell, deadly->roof)
    deadly->extras |= board->grid.cells[cell] & ~deadly->pattern.cells[cell];

  pm_deadly_offer_simple(deadly);
  if (pm_cells_count(deadly->roof) > 1 && pm_count_nine(deadly->extras) > 1)
    PM_FOR_EACH_BIT (house, pm_common_houses(board->rules, deadly->roof))
      pm_deadly_offer_naked(deadly, house, LARGEST_SUBSET);
}

/* Chooses the pattern's two digits in each roof cell from `cell` on, never among `barred`. */
static void choose_pairs(PmDeadly *deadly, const Tally *tally, int cell, PmDigits barred) {
  if (cell < 0) {
    offer_pattern(deadly, tally);
    return;
  }
  const PmDigits options = deadly->board->grid.cells[cell] & ~barred;
  for (unsigned pair = options; pair; pair = (pair - 1) & options) {
    if (pm_count_nine(pair) != 2)
      continue;
    Tally next = *tally;
    deadly->pattern.cells[cell] = pair;
    if (tally_add(&next, deadly->board->rules, cell, pair))
      choose_pairs(deadly, &next, pm_cells_next(deadly->roof, cell), barred);
  }
}

void pm_find_bugs(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  PmDeadly deadly = {
      .board = board,
      .collector = collector,
      .technique = PM_TECHNIQUE_BUG,
      .wordings = wordings,
      .rating = pm_technique_lowest_rating(PM_TECHNIQUE_BUG),
      .surcharge = 1,
      .pattern = board->grid,
      .roof = pm_cells_minus(board->open, bivalue),
  };
  if (!board->unique || pm_cells_empty(deadly.roof))
    return;
  Tally tally = {0};
  PM_FOR_EACH_CELL (cell, bivalue)
    if (!tally_add(&tally, board->rules, cell, board->grid.cells[cell]))
      return;

  /* Something follows only from a roof in one house, or from one extra digit. */
  const int first = pm_cells_first(deadly.roof);
  if (pm_common_houses(board->rules, deadly.roof))
    choose_pairs(&deadly, &tally, first, 0);
  else if (pm_cells_equal(deadly.roof, pm_board_cells_of_size(board, 3)))
    for (int digit = 1; digit <= PM_DIGITS; digit++)
      if (pm_cells_within(deadly.roof, board->places[digit]))
        choose_pairs(&deadly, &tally, first, pm_digit_bit(digit));
}
