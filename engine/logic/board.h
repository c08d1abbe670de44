/* A position as the techniques see it: the open candidates, indexed three ways. A plain value.
 * It never holds the solution. */
#pragma once

#include "engine/logic/geometry.h"
#include "engine/logic/step.h"

enum {
  PM_VARIANT_LOCKING_RATING = 29,
};

typedef struct {
  const PmRules *rules;
  const PmGeometry *geometry;
  PmGrid start; /* The puzzle's starting candidates, which guard the uniqueness techniques. */
  bool unique;  /* Known to have one solution. Without that, those techniques are off. */

  PmValues values;                         /* Givens and placed digits. */
  PmCellSet open;                          /* Cells with no digit placed yet. */
  PmGrid grid;                             /* By cell. A filled cell has no candidates. */
  PmCellSet places[PM_DIGITS + 1];         /* By digit. */
  PmSlots slots[PM_MAX_HOUSES][PM_DIGITS]; /* By house, and digit less one. */
} PmBoard;

/* Every cell is open, even one with a single candidate. */
void pm_board_init_grid(PmBoard *board, const PmRules *rules, const PmGrid *grid);

/* `position` may be NULL for the start. */
void pm_board_init(PmBoard *board, const PmPuzzle *puzzle, const PmPosition *position);

/* These do nothing for a digit that is not a candidate. */
void pm_board_remove(PmBoard *board, int cell, PmDigits digits);
void pm_board_place(PmBoard *board, int cell, int digit);
void pm_board_apply(PmBoard *board, const PmStep *step);

static inline bool pm_board_solved(const PmBoard *board) {
  return pm_cells_empty(board->open);
}

static inline PmCellSet pm_board_places(const PmBoard *board, int house, int digit) {
  return pm_cells_and(board->places[digit], board->rules->houses[house].set);
}

/* In tenths. Under a variant, the scale has one rating for every way to lock a digit. */
static inline int pm_board_lowest_rating(const PmBoard *board, PmTechnique technique) {
  const bool locks = technique == PM_TECHNIQUE_POINTING || technique == PM_TECHNIQUE_CLAIMING;
  return locks && board->geometry->is_variant ? PM_VARIANT_LOCKING_RATING
                                              : pm_technique_lowest_rating(technique);
}

/* The candidates with the filled cells' digits among them, as a search takes them. */
PmGrid pm_board_whole_grid(const PmBoard *board);

/* The cells with exactly `count` candidates. */
PmCellSet pm_board_cells_of_size(const PmBoard *board, int count);

/* The digits that `cells` have between them, and the cells that have any of `digits`. */
PmDigits pm_board_digits(const PmBoard *board, PmCellSet cells);
PmCellSet pm_board_cells(const PmBoard *board, PmDigits digits);
