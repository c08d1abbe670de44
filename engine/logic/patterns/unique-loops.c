/* Unique rectangles and loops.
 *
 * A loop of cells on two digits is deadly only if swapping the digits gives another solution of
 * this very puzzle. So the swap must keep every rule:
 *
 * - Both digits are among every cell's starting candidates.
 * - Every house that the loop enters holds two of its cells, an odd number of steps apart.
 * - No loose peer of a cell can hold either digit, unless it is in the loop and so swaps too.
 *
 * The search walks from cell to cell through houses, and notes the houses entered at even steps
 * and at odd ones. None may be entered twice at one parity, so the loop is complete when the two
 * sets are equal. */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/deadly.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

enum {
  RECTANGLE = 4,
  LONGEST = 18,
  LARGEST_SUBSET = 5,
};

#define LOOK                                                                                       \
  .look = N_("Look at the cells that share {first_digits}: could those digits be swapped?"),       \
  .look_cells = PM_ROLE_BIT(FIRST)

static const PmWording wordings[PM_N_DEADLY_FORMS] = {
    [PM_DEADLY_ONE_CELL] =
        {.sentence =
             N_("If {first_cells} held only {first_digits}, those could be swapped for a second "
                "solution. Only {key_cells} has another candidate, so remove {remove}."),
         .notation = "type 1: ({first_digits}){first_cells}",
         LOOK},
    [PM_DEADLY_ONE_DIGIT] =
        {.sentence =
             N_("If {first_cells} held only {first_digits}, those could be swapped for a second "
                "solution. So {key_digits} is in one of {key_cells}. Remove {remove}."),
         .notation = "type 2: ({first_digits}){first_cells}",
         LOOK},
    [PM_DEADLY_NAKED_SUBSET] =
        {.sentence =
             N_("If {first_cells} held only {first_digits}, those could be swapped for a second "
                "solution. So one of {key_cells} takes one of {key_digits}, and forms a naked "
                "subset with {second_cells} in {second_houses}. Remove {remove}."),
         .notation = "type 3: ({first_digits}){first_cells} with {second_cells}",
         LOOK},
    [PM_DEADLY_HIDDEN_SUBSET] =
        {.sentence = N_("If {first_cells} held only {first_digits}, those could be swapped for a "
                        "second solution. So {key_cells} have room for only one of the two. That "
                        "leaves {second_houses} just enough places, so {second_cells} can hold "
                        "only {second_digits}. Remove {remove}."),
         .notation = "type 3: ({first_digits}){first_cells} with hidden {second_cells}",
         LOOK},
    [PM_DEADLY_LOCKED_DIGIT] =
        {.sentence = N_("If {first_cells} held only {first_digits}, those could be swapped for a "
                        "second solution. In {second_houses}, {second_digits} must be in one of "
                        "{key_cells}, so the other cannot be {remove_digits}. Remove {remove}."),
         .notation =
             "type 4: ({first_digits}){first_cells} with ({second_digits}) in {second_houses}",
         LOOK},
};

typedef struct {
  const PmBoard *board;
  PmStepCollector *collector;
  bool loose; /* Seeks the rectangles that the scale lacks, such as those that have lost a digit. */
  PmDigits pair;
  int first;
  PmCellSet usable;
} Search;

typedef struct {
  int length;
  int second;
  PmCellSet cells;
  PmCellSet roof;
  PmDigits extras;
  PmHouseSet entered[2]; /* By the cells at even and at odd steps. */
} Loop;

static int rating_of(int length) {
  return length >= 10 ? 50 : 45 + (length - RECTANGLE) / 2;
}

static void offer_loop(const Search *search, const Loop *loop) {
  const PmBoard *board = search->board;
  PmDeadly deadly = {
      .board = board,
      .collector = search->collector,
      .technique =
          loop->length == RECTANGLE ? PM_TECHNIQUE_UNIQUE_RECTANGLE : PM_TECHNIQUE_UNIQUE_LOOP,
      .wordings = wordings,
      .rating = rating_of(loop->length),
      .wide = search->loose,
      .roof = loop->roof,
      .extras = loop->extras,
  };
  bool incomplete = false;
  PM_FOR_EACH_CELL (cell, loop->cells) {
    deadly.pattern.cells[cell] = board->grid.cells[cell] & search->pair;
    incomplete |= deadly.pattern.cells[cell] != search->pair;
  }
  if (incomplete == search->loose)
    pm_deadly_offer_simple(&deadly);
  if (pm_cells_count(loop->roof) != 2 || pm_count_nine(loop->extras) < 2)
    return;
  PM_FOR_EACH_BIT (house, pm_common_houses(board->rules, loop->roof)) {
    /* The scale takes only the smaller of a subset and its complement. */
    const int open = pm_cells_count(pm_cells_and(board->open, board->rules->houses[house].set));
    pm_deadly_offer_naked(&deadly, house, search->loose ? LARGEST_SUBSET : open / 2);
    if (!search->loose)
      pm_deadly_offer_hidden(&deadly, house, search->pair, (open - 1) / 2);
  }
}

static void extend(const Search *search, Loop loop, int cell) {
  const PmRules *rules = search->board->rules;
  PmHouseSet *entered = &loop.entered[loop.length % 2];
  if (*entered & rules->houses_of[cell])
    return;
  *entered |= rules->houses_of[cell];
  pm_cells_add(&loop.cells, cell);
  if (++loop.length == 2)
    loop.second = cell;
  const PmDigits extras = search->board->grid.cells[cell] & ~search->pair;
  if (extras) {
    loop.extras |= extras;
    pm_cells_add(&loop.roof, cell);
    if (pm_count_nine(loop.extras) > 1 && pm_cells_count(loop.roof) > 2)
      return;
  }

  if (loop.entered[0] == loop.entered[1]) {
    /* Every loop is also met the other way round. */
    if (loop.length >= RECTANGLE && cell > loop.second &&
        (rules->houses_of[cell] & rules->houses_of[search->first]) &&
        pm_swap_suits_loose_peers(search->board, loop.cells, loop.entered[0], search->pair))
      offer_loop(search, &loop);
    return;
  }
  if (loop.length == (search->loose ? RECTANGLE : LONGEST) ||
      !pm_step_collector_open(search->collector, rating_of(MAX(loop.length + 1, RECTANGLE)),
                              G_MININT))
    return;
  const PmCellSet in_houses = pm_cells_minus(rules->peers[cell], rules->loose_peers[cell]);
  const PmCellSet next = pm_cells_minus(pm_cells_and(search->usable, in_houses), loop.cells);
  PM_FOR_EACH_CELL (each, next)
    extend(search, loop, each);
}

static void search_board(const PmBoard *board, bool loose, PmStepCollector *collector) {
  if (!board->unique)
    return;
  const PmCellSet bivalue = pm_board_cells_of_size(board, 2);
  PM_FOR_EACH_CELL (first, bivalue) {
    Search search = {board, collector, loose, board->grid.cells[first], first};
    const PmCellSet holders = pm_board_cells(board, search.pair);
    PM_FOR_EACH_CELL (cell, holders) {
      const PmDigits needed = loose ? board->start.cells[cell] : board->grid.cells[cell];
      /* A loop is sought from the first of its cells that have just the pair. */
      const bool searched = cell < first && board->grid.cells[cell] == search.pair;
      if ((needed & search.pair) == search.pair && !searched)
        pm_cells_add(&search.usable, cell);
    }
    extend(&search, (Loop){0}, first);
  }
}

void pm_find_unique_loops(const PmBoard *board, int size, PmStepCollector *collector) {
  search_board(board, false, collector);
}

void pm_find_loose_rectangles(const PmBoard *board, int size, PmStepCollector *collector) {
  search_board(board, true, collector);
}
