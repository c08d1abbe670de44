/* An almost locked set is some cells of a house with one digit more than cells. If it loses any
 * digit, it holds all the others. */
#pragma once

#include "engine/logic/board.h"

enum {
  PM_LARGEST_ALS = 8,
};

typedef struct {
  PmCellSet cells;
  int size;
  int house;
  PmDigits digits;
  PmDigits exposed; /* The digits for which `seen` is not empty. */
  /* By digit: its places elsewhere that see all of its places in the set. */
  PmCellSet seen[PM_DIGITS + 1];
} PmAls;

/* The cell has two candidates. */
PmAls pm_als_of_cell(const PmBoard *board, int cell);

/* Of PmAls: every set of `smallest` to `largest` cells, once each, the smaller ones first. */
GArray *pm_als_gather(const PmBoard *board, int smallest, int largest);

/* The same, of the sets that have one of `cells`, or two of `digits`. */
GArray *pm_als_gather_near(const PmBoard *board, PmCellSet cells, PmDigits digits, int smallest,
                           int largest);

static inline PmCellSet pm_als_places(const PmBoard *board, const PmAls *als, int digit) {
  return pm_cells_and(als->cells, board->places[digit]);
}

/* The restricted commons: the digits of both sets that at most one of them can hold. */
static inline PmDigits pm_als_links(const PmBoard *board, const PmAls *a, const PmAls *b) {
  PmDigits links = 0;
  for (unsigned rest = a->exposed & b->exposed; rest; rest &= rest - 1) {
    const int digit = pm_digits_first(rest);
    if (pm_cells_within(pm_als_places(board, b, digit), a->seen[digit]))
      links |= pm_digit_bit(digit);
  }
  return links;
}

/* Those of `digits` that have a place that sees all of theirs in both sets. */
static inline PmDigits pm_als_targets(const PmAls *a, const PmAls *b, PmDigits digits) {
  PmDigits targets = 0;
  PM_FOR_EACH_DIGIT (digit, digits & a->exposed & b->exposed)
    if (pm_cells_overlap(a->seen[digit], b->seen[digit]))
      targets |= pm_digit_bit(digit);
  return targets;
}

static inline PmClaim pm_als_claim(const PmBoard *board, const PmAls *als, int digit, bool on) {
  return (PmClaim){pm_als_places(board, als, digit), digit, on};
}

/* Gives the set a role, and its `links` PM_ROLE_KEY as well. */
void pm_als_mark(PmStep *step, PmRole role, const PmBoard *board, const PmAls *als, PmDigits links);

/* Says that a link of the step's last branch rests on the set. */
void pm_als_name_link(PmStep *step, guint link, const PmAls *als);

/* Removes `digits` from the cells that see all of their places in both sets. */
void pm_als_remove(PmStep *step, const PmAls *a, const PmAls *b, PmDigits digits);
