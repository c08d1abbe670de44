/* Diagonal layouts (Sudoku Snake's "diagonalization") are about where a classic puzzle's givens
 * stand. They add no rule to the game, and have nothing to do with Sudoku X.
 *
 * Both rules are one rule on a square of three by three slots: no two in a row or a column. For the
 * cell rule the slots are the cells of a box, and for the digit rule the boxes that give a digit.
 * So each box and each digit keeps to an arrangement, which is a permutation of three. */
#pragma once

#include "engine/core/cell-set.h"
#include "engine/core/random.h"

typedef enum {
  PM_LAYOUT_NO_RULE = 0,
  PM_LAYOUT_CELL_RULE = 1 << 0,  /* Within a box, no two givens share a row or a column. */
  PM_LAYOUT_DIGIT_RULE = 1 << 1, /* No digit is given twice in a band or twice in a stack. */
  PM_LAYOUT_PURE = PM_LAYOUT_CELL_RULE | PM_LAYOUT_DIGIT_RULE,
} PmLayoutRules;

enum {
  PM_ANY_ARRANGEMENT = 0,
  PM_ARRANGEMENTS = 6, /* They are numbered from 1. */
};

/* Slots of a square, as bits in reading order. */
typedef guint16 PmSquare;

/* Bit n is arrangement n. */
typedef guint8 PmArrangementSet;

/* The column of each row, such as "231". It also serves people as the arrangement's name. */
const char *pm_arrangement_id(int arrangement);

/* Its three slots, or all nine for PM_ANY_ARRANGEMENT. */
PmSquare pm_arrangement_slots(int arrangement);

/* Those that cover all the slots. */
PmArrangementSet pm_arrangements_fitting(PmSquare slots);

static inline int pm_cell_slot(int cell) {
  return pm_cell_row(cell) % 3 * 3 + pm_cell_column(cell) % 3;
}

static inline int pm_box_cell(int box, int slot) {
  return pm_cell_at(box / 3 * 3 + slot / 3, box % 3 * 3 + slot % 3);
}

PmCellSet pm_box_cells(int box, PmSquare slots);

/* The rules that two givens in different cells break between them. */
PmLayoutRules pm_layout_clash(int candidate, int other);

/* The squares of a layout are the nine boxes and then the nine digits. */
enum {
  PM_LAYOUT_SQUARES = 2 * PM_DIGITS,
};

static inline int pm_digit_square(int digit) {
  return PM_DIGITS + digit - 1;
}

/* The slots that the givens take up in each square. */
void pm_layout_find_slots(const PmValues *givens, PmSquare slots[PM_LAYOUT_SQUARES]);

/* An arrangement for each square. `(PmLayout){0}` leaves them all open. */
typedef struct {
  guint8 arrangements[PM_LAYOUT_SQUARES];
} PmLayout;

/* The givens that keep to their box's and their digit's arrangement. */
PmGrid pm_layout_permitted(const PmLayout *layout);

/* Draws an arrangement for each square whose bit is not in `locked`. As far as the locks allow,
 * every box is left with three digits, since one with fewer has room for fewer givens. */
void pm_layout_shuffle(PmLayout *layout, guint32 locked, PmRandom *random);
