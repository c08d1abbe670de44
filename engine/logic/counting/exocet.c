/* The junior exocet, after Allan Barker, champagne and David P. Bird. The base is two cells where a
 * line crosses a region, with three or four digits between them. Three lines run across: through
 * another cell of that crossing, and through two targets, which lie in two other regions of the
 * band and do not see the base.
 *
 * Suppose that a digit is in the base. The three lines need it three times, and not in a cell that
 * sees the base. If two houses hold all its other places there but the targets, a target has it
 * too. When that is so for every digit of the base, the targets repeat the base's two digits. */
#include <glib/gi18n-lib.h>

#include "engine/logic/counting/counting.h"
#include "engine/logic/counting/cover.h"
#include "engine/logic/wording.h"

enum {
  FEWEST_DIGITS = 3,
  MOST_DIGITS = 4,
  N_CROSS_LINES = 3,
};

static PmHouseSet cover_of(const PmStep *step, int digit) {
  PmCellSet places = {0};
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (pm_grid_has(&step->candidates[PM_ROLE_THIRD], cell, digit))
      pm_cells_add(&places, cell);
  PmHouseSet cover;
  pm_cover_cells(step->rules, places, PM_ANY_HOUSE, N_CROSS_LINES - 1, &cover);
  return cover;
}

static void write_sentence(const PmStep *step, PmText *text) {
  pm_text_add_template(
      text, step,
      _("The base cells {first_cells} hold two of {first_digits}. Each of those two must stand "
        "three times in {third_houses}, in cells that do not see the base. Outside the targets "
        "{second_cells} there is room for only two of each, counting any that are placed."));
  PM_FOR_EACH_DIGIT (digit, pm_step_digits(step, PM_ROLE_THIRD))
    PM_TEXT_ADD(
        text, _("The open places for {digit} lie in {houses}."),
        pm_phrase("digit", PM_ROLE_THIRD, pm_name_digits(pm_digit_bit(digit))),
        pm_phrase("houses", PM_ROLE_NONE, pm_name_houses(step->rules, cover_of(step, digit))));
  pm_text_add_template(text, step,
                       _("So the targets hold the same two digits as the base. Remove {remove}."));
}

/* The base, and each of its digits in the cross lines that still need it. */
static void add_truths(const PmStep *step, const PmBoard *before, PmTruths *truths) {
  const PmCellSet base = pm_step_cells(step, PM_ROLE_FIRST);
  PM_FOR_EACH_CELL (cell, base)
    pm_truths_add(truths, cell);
  PM_FOR_EACH_BIT (house, step->houses[PM_ROLE_THIRD])
    PM_FOR_EACH_DIGIT (digit, pm_step_digits(step, PM_ROLE_FIRST))
      if (before->slots[house][digit - 1])
        pm_truths_add(truths, pm_house_constraint(house, digit));
}

static const PmWording wording = {
    .look = N_("Follow the digits of {first_cells} through {third_houses}."),
    .notation = "JE ({first_digits}){first_cells} targets {second_cells} across {third_houses}",
    .look_houses = PM_ROLE_BIT(THIRD),
    .look_cells = PM_ROLE_BIT(FIRST),
    .write_sentence = write_sentence,
    .add_truths = add_truths,
};

typedef struct {
  const PmBoard *board;
  bool in_row;
  PmCellSet cells;
  PmDigits digits;
  PmCellSet seen; /* By both cells. */
} Base;

static int cross_line(const Base *base, int cell) {
  return base->in_row ? PM_FIRST_COLUMN + pm_cell_column(cell) : PM_FIRST_ROW + pm_cell_row(cell);
}

/* Whether `elsewhere` has too little room for a base digit in each line that still needs it. */
static bool forces_targets(const Base *base, PmHouseSet lines, PmCellSet elsewhere) {
  const PmBoard *board = base->board;
  PM_FOR_EACH_DIGIT (digit, base->digits) {
    int needed = 0;
    PM_FOR_EACH_BIT (line, lines)
      needed += board->slots[line][digit - 1] != 0;
    PmHouseSet cover;
    if (pm_cover_cells(board->rules, pm_cells_and(elsewhere, board->places[digit]), PM_ANY_HOUSE,
                       needed - 1, &cover) >= needed)
      return false;
  }
  return true;
}

static void try_targets(const Base *base, PmHouseSet lines, PmCellSet targets,
                        PmStepCollector *collector) {
  const PmBoard *board = base->board;
  const PmDigits in_targets = pm_board_digits(board, targets);
  PmCellSet elsewhere = {0};
  PM_FOR_EACH_BIT (line, lines)
    elsewhere = pm_cells_or(elsewhere, board->rules->houses[line].set);
  elsewhere = pm_cells_minus(elsewhere, pm_cells_or(base->seen, targets));
  if (in_targets == base->digits || !forces_targets(base, lines, elsewhere))
    return;

  PmStep step = {.technique = PM_TECHNIQUE_EXOCET,
                 .rating = pm_technique_lowest_rating(PM_TECHNIQUE_EXOCET),
                 .wording = &wording,
                 .houses[PM_ROLE_THIRD] = lines};
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, base->cells, base->digits);
  pm_step_mark(&step, PM_ROLE_SECOND, &board->grid, targets, base->digits);
  pm_step_mark(&step, PM_ROLE_THIRD, &board->grid, elsewhere, base->digits);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, targets, ~base->digits);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, base->cells, ~in_targets);
  pm_step_collector_offer(collector, &step, -pm_grid_count(&step.candidates[PM_ROLE_REMOVE]));
}

/* The cells of the band that have a base digit and see neither base cell. */
static PmCellSet possible_targets(const Base *base, const PmHouse *region) {
  const PmRules *rules = base->board->rules;
  PmCellSet band = {0};
  PM_FOR_EACH_CELL (cell, region->set)
    band = pm_cells_or(band, rules
                                 ->houses[base->in_row ? PM_FIRST_ROW + pm_cell_row(cell)
                                                       : PM_FIRST_COLUMN + pm_cell_column(cell)]
                                 .set);
  PM_FOR_EACH_CELL (cell, base->cells)
    band = pm_cells_minus(band, rules->peers[cell]);
  return pm_cells_and(band, pm_board_cells(base->board, base->digits));
}

static void try_base(const Base *base, PmCellSet crossing, const PmHouse *region,
                     PmStepCollector *collector) {
  const PmRules *rules = base->board->rules;
  const PmCellSet targets = possible_targets(base, region);
  const PmCellSet beside = pm_cells_minus(crossing, base->cells);
  PM_FOR_EACH_CELL (third, beside)
    PM_FOR_EACH_CELL (first, targets)
      for (int second = pm_cells_next(targets, first); second >= 0;
           second = pm_cells_next(targets, second)) {
        const PmHouseSet lines = pm_house_bit(cross_line(base, third)) |
                                 pm_house_bit(cross_line(base, first)) |
                                 pm_house_bit(cross_line(base, second));
        if (pm_rules_region(rules, first) != pm_rules_region(rules, second) &&
            __builtin_popcountll(lines) == N_CROSS_LINES)
          try_targets(base, lines, pm_cells_or(pm_cells_of(first), pm_cells_of(second)), collector);
      }
}

static void try_crossing(const PmBoard *board, const PmHouse *line, const PmHouse *region,
                         PmStepCollector *collector) {
  const PmCellSet crossing = pm_cells_and(line->set, region->set);
  const PmCellSet open = pm_cells_and(crossing, board->open);
  PM_FOR_EACH_CELL (first, open)
    for (int second = pm_cells_next(open, first); second >= 0;
         second = pm_cells_next(open, second)) {
      const Base base = {board, line->kind == PM_HOUSE_ROW,
                         pm_cells_or(pm_cells_of(first), pm_cells_of(second)),
                         board->grid.cells[first] | board->grid.cells[second],
                         pm_cells_and(board->rules->peers[first], board->rules->peers[second])};
      if (pm_count_nine(base.digits) >= FEWEST_DIGITS && pm_count_nine(base.digits) <= MOST_DIGITS)
        try_base(&base, crossing, region, collector);
    }
}

void pm_find_exocets(const PmBoard *board, int size, PmStepCollector *collector) {
  const PmHouse *houses = board->rules->houses;
  for (int line = 0; line < PM_FIRST_REGION; line++)
    for (int region = PM_FIRST_REGION; region < PM_FIRST_VARIANT_HOUSE; region++)
      try_crossing(board, &houses[line], &houses[region], collector);
}
