/* Patterns that confine something: pointing and claiming, subsets, and fish. */
#include <glib/gi18n-lib.h>

#include "engine/learn/inspection.h"
#include "engine/logic/geometry.h"

#define LINES (pm_house_bit(PM_FIRST_REGION) - 1)

enum {
  LARGEST_FISH = 4
};

static void inspect_crossing(PmInspection *inspection, PmHouseSet bases) {
  const PmBoard *board = inspection->board;
  const PmCellSet cells = inspection->marks.cells;
  const PmHouseSet common = pm_common_houses(board->rules, cells);
  if (pm_cells_count(cells) < 2) {
    pm_text_add(inspection->fault, _("Mark all the places: there are two or three."), NULL, 0);
    return;
  }
  if (!(common & LINES) || !(common & ~LINES)) {
    pm_text_add(inspection->fault,
                common & LINES ? _("The marked places are not all in one box.")
                               : _("The marked places are not all in one row or column."),
                NULL, 0);
    return;
  }
  const int base = pm_next_bit(common & bases, -1);
  const PmHouse *cover = &board->rules->houses[pm_next_bit(common & ~bases, -1)];
  if (pm_cells_equal(pm_board_places(board, base, inspection->digit), cells))
    pm_inspection_conclude_cells(inspection, pm_cells_minus(cover->set, cells),
                                 pm_digit_bit(inspection->digit));
  else
    pm_inspection_blame_places(inspection, pm_house_bit(base), inspection->digit);
}

void pm_inspect_pointing(PmInspection *inspection, int size) {
  inspect_crossing(inspection, ~LINES);
}

void pm_inspect_claiming(PmInspection *inspection, int size) {
  inspect_crossing(inspection, LINES);
}

static PmHouseSet houses_of_subset(PmInspection *inspection, int size) {
  if (!pm_inspection_need_cells(inspection, size))
    return 0;
  const PmHouseSet houses = pm_common_houses(inspection->board->rules, inspection->marks.cells);
  if (!houses)
    pm_text_add(inspection->fault, _("The marked cells are not all in one row, column or box."),
                NULL, 0);
  return houses;
}

void pm_inspect_naked_subset(PmInspection *inspection, int size) {
  const PmBoard *board = inspection->board;
  const PmCellSet cells = inspection->marks.cells;
  const PmHouseSet houses = houses_of_subset(inspection, size);
  const PmDigits digits = pm_board_digits(board, cells);
  if (houses && pm_digits_count(digits) != size) {
    PM_TEXT_ADD(
        inspection->fault,
        _("These {count} cells have {digits} between them, so they do not use up any digit."),
        PM_COUNT_PHRASE("count", size), PM_DIGITS_PHRASE("digits", digits));
    return;
  }
  PM_FOR_EACH_BIT (house, houses)
    pm_inspection_conclude_cells(inspection, pm_cells_minus(board->rules->houses[house].set, cells),
                                 digits);
}

static PmDigits confined_digits(const PmBoard *board, int house, PmCellSet cells) {
  const PmCellSet rest = pm_cells_minus(board->rules->houses[house].set, cells);
  return pm_board_digits(board, cells) & ~pm_board_digits(board, rest);
}

void pm_inspect_hidden_subset(PmInspection *inspection, int size) {
  const PmBoard *board = inspection->board;
  const PmCellSet cells = inspection->marks.cells;
  const PmHouseSet houses = houses_of_subset(inspection, size);
  PM_FOR_EACH_BIT (house, houses) {
    const PmDigits confined = confined_digits(board, house, cells);
    if (pm_digits_count(confined) == size)
      pm_inspection_conclude_cells(inspection, cells, PM_ALL_DIGITS & ~confined);
    else
      PM_TEXT_ADD(inspection->fault,
                  confined ? _("In {house}, these cells confine only {digits}. It takes {count} "
                               "digits that have no other place.")
                           : _("In {house}, every digit of these cells has another place too."),
                  PM_HOUSES_PHRASE("house", board, pm_house_bit(house)),
                  PM_DIGITS_PHRASE("digits", confined), PM_COUNT_PHRASE("count", size));
  }
}

/* The marks, read with rows or with columns as the base. */
typedef struct {
  PmHouseSet base;
  PmHouseSet crossing;
  PmCellSet places; /* Of the digit in the base. */
} Lines;

static Lines lines_of(const PmInspection *inspection, bool by_rows) {
  const PmBoard *board = inspection->board;
  PmHouseSet rows = 0, columns = 0;
  PM_FOR_EACH_CELL (cell, inspection->marks.cells) {
    rows |= pm_house_bit(PM_FIRST_ROW + pm_cell_row(cell));
    columns |= pm_house_bit(PM_FIRST_COLUMN + pm_cell_column(cell));
  }
  const PmHouseSet base = by_rows ? rows : columns;
  return (Lines){
      base, by_rows ? columns : rows,
      pm_cells_and(pm_cells_of_houses(board->rules, base), board->places[inspection->digit])};
}

static bool is_whole(const PmInspection *inspection, const Lines *lines) {
  return pm_cells_equal(lines->places, inspection->marks.cells);
}

/* The reading with the fewer unmarked places is the one that the player is likely to have meant. */
static void blame_nearer(PmInspection *inspection, const Lines both[2]) {
  const bool second = pm_cells_count(both[1].places) < pm_cells_count(both[0].places);
  pm_inspection_blame_places(inspection, both[second].base, inspection->digit);
}

static void conclude_fish(PmInspection *inspection, const Lines *lines, PmHouseSet cover) {
  const PmRules *rules = inspection->board->rules;
  const PmCellSet covered = pm_cells_of_houses(rules, cover);
  const PmCellSet fins = pm_cells_minus(lines->places, covered);
  const PmCellSet rest = pm_cells_minus(covered, pm_cells_of_houses(rules, lines->base));
  const PmCellSet removals = pm_cells_and(rest, pm_common_peers(rules, fins));
  if (!pm_cells_empty(removals))
    pm_inspection_conclude_cells(inspection, removals, pm_digit_bit(inspection->digit));
}

void pm_inspect_fish(PmInspection *inspection, int size) {
  const Lines both[2] = {lines_of(inspection, true), lines_of(inspection, false)};
  const int rows = __builtin_popcountll(both[0].base), columns = __builtin_popcountll(both[1].base);
  if (rows != size || columns != size) {
    PM_TEXT_ADD(inspection->fault,
                _("This pattern lies in {count} rows and {count} columns. Your marks lie in {rows} "
                  "by {columns}."),
                PM_COUNT_PHRASE("count", size), PM_COUNT_PHRASE("rows", rows),
                PM_COUNT_PHRASE("columns", columns));
    return;
  }
  if (!is_whole(inspection, &both[0]) && !is_whole(inspection, &both[1]))
    blame_nearer(inspection, both);
  for (int i = 0; i < 2; i++)
    if (is_whole(inspection, &both[i]))
      conclude_fish(inspection, &both[i], both[i].crossing);
}

void pm_inspect_finned_fish(PmInspection *inspection, int size) {
  const Lines both[2] = {lines_of(inspection, true), lines_of(inspection, false)};
  if (!is_whole(inspection, &both[0]) && !is_whole(inspection, &both[1])) {
    blame_nearer(inspection, both);
    return;
  }
  for (const Lines *lines = both; lines < both + 2; lines++) {
    const int count = __builtin_popcountll(lines->base);
    if (!is_whole(inspection, lines) || count < 2 || count > LARGEST_FISH)
      continue;
    for (PmHouseSet cover = lines->crossing; cover; cover = (cover - 1) & lines->crossing)
      if (cover != lines->crossing && __builtin_popcountll(cover) == count)
        conclude_fish(inspection, lines, cover);
  }
  pm_text_add(inspection->fault,
              _("These places are no fish with its fins in one box: as many crossing lines as "
                "there are marked ones must hold all the rest."),
              NULL, 0);
}
