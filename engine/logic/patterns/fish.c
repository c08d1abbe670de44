/* Fish: in some base lines, a digit is confined to as many cover lines, or would be but for fins.
 */
#include <glib/gi18n-lib.h>

#include "engine/logic/patterns/locked-sets.h"
#include "engine/logic/patterns/patterns.h"
#include "engine/logic/wording.h"

static const PmWording plain_wording = {
    .sentence =
        N_("Each of {first_houses} needs its own {first_digits}, and all their places for it lie "
           "in {second_houses}. That uses up the {first_digits} of each of those, and "
           "leaves none for their other cells. Remove {remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}) {first_houses} / {second_houses}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

static const PmWording finned_wording = {
    .sentence = N_("Each of {first_houses} needs its own {first_digits}. Unless one is in the fin, "
                   "{key_cells}, they all lie in {second_houses} and leave none for the other "
                   "cells there. So such a cell that also sees the fin cannot hold it. Remove "
                   "{remove}."),
    .look = N_("Look at where {first_digits} can go in {first_houses}."),
    .notation = "({first_digits}) {first_houses} / {second_houses} fins {key_cells}",
    .look_houses = PM_ROLE_BIT(FIRST),
};

/* One digit, with rows or columns as the base. */
typedef struct {
  const PmBoard *board;
  int digit;
  int first_base; /* PM_FIRST_ROW or PM_FIRST_COLUMN. */
  int first_cover;
  guint16 lines[PM_DIGITS]; /* For each base line, the cover lines where it has the digit. */
} DigitLines;

static DigitLines digit_lines_of(const PmBoard *board, int digit, bool by_rows) {
  DigitLines view = {board, digit, by_rows ? PM_FIRST_ROW : PM_FIRST_COLUMN,
                     by_rows ? PM_FIRST_COLUMN : PM_FIRST_ROW};
  for (int line = 0; line < PM_DIGITS; line++)
    view.lines[line] = board->slots[view.first_base + line][digit - 1];
  return view;
}

static PmCellSet places_in(const DigitLines *view, int first_house, unsigned lines) {
  PmCellSet cells = {0};
  PM_FOR_EACH_BIT (line, lines)
    cells = pm_cells_or(cells, view->board->rules->houses[first_house + line].set);
  return pm_cells_and(cells, view->board->places[view->digit]);
}

static void offer_fish(const DigitLines *view, PmLockedSet fish, PmTechnique technique, int rating,
                       PmStepCollector *collector) {
  const PmBoard *board = view->board;
  const PmCellSet base = places_in(view, view->first_base, fish.chosen);
  const PmCellSet cover = places_in(view, view->first_cover, fish.members);
  const PmCellSet fins = pm_cells_minus(base, cover);
  const PmCellSet removals =
      pm_cells_and(pm_cells_minus(cover, base), pm_common_peers(board->rules, fins));
  if (pm_cells_empty(removals))
    return;

  PmStep step = {
      .technique = technique,
      .rating = rating,
      .wording = pm_cells_empty(fins) ? &plain_wording : &finned_wording,
      .houses[PM_ROLE_FIRST] = (PmHouseSet)fish.chosen << view->first_base,
      .houses[PM_ROLE_SECOND] = (PmHouseSet)fish.members << view->first_cover,
  };
  const PmDigits digit = pm_digit_bit(view->digit);
  pm_step_mark(&step, PM_ROLE_FIRST, &board->grid, pm_cells_and(base, cover), digit);
  pm_step_mark(&step, PM_ROLE_KEY, &board->grid, fins, digit);
  pm_step_mark(&step, PM_ROLE_REMOVE, &board->grid, removals, digit);
  pm_step_collector_offer(collector, &step, 0);
}

void pm_find_fish(const PmBoard *board, int size, PmStepCollector *collector) {
  static const PmTechnique by_size[] = {PM_TECHNIQUE_X_WING, PM_TECHNIQUE_SWORDFISH,
                                        PM_TECHNIQUE_JELLYFISH};
  const PmTechnique technique = by_size[size - 2];
  for (int by_rows = 0; by_rows < 2; by_rows++)
    for (int digit = 1; digit <= PM_DIGITS && pm_step_collector_wants_plain(collector, technique);
         digit++) {
      if (!(collector->changes.digits & pm_digit_bit(digit)))
        continue;
      const DigitLines view = digit_lines_of(board, digit, by_rows);
      PmLockedSet found[PM_MAX_LOCKED_SETS];
      const int count = pm_locked_sets(view.lines, size, found);
      for (int i = 0; i < count; i++)
        if (pm_locked_set_removals(view.lines, found[i]))
          offer_fish(&view, found[i], technique, pm_technique_lowest_rating(technique), collector);
    }
}

/* The next larger number with as many bits set (Gosper). */
static unsigned next_choice(unsigned bits) {
  const unsigned carried = bits + (bits & -bits);
  return carried | ((bits ^ carried) >> (__builtin_ctz(bits) + 2));
}

/* Every base line needs a place in the cover, or the fins alone would do the work. */
static bool covers_each(const DigitLines *view, PmLockedSet fish) {
  PM_FOR_EACH_BIT (line, fish.chosen)
    if (!(view->lines[line] & fish.members))
      return false;
  return true;
}

static void try_base(const DigitLines *view, unsigned base, int rating,
                     PmStepCollector *collector) {
  const int size = pm_count_nine(base);
  unsigned reached = 0;
  PM_FOR_EACH_BIT (line, base) {
    if (pm_count_nine(view->lines[line]) < 2)
      return;
    reached |= view->lines[line];
  }
  /* A cell that loses the digit sees every fin, and none of them along a line. */
  const int fin_lines = pm_count_nine(reached) - size;
  if (fin_lines < 1 || fin_lines > view->board->geometry->most_lines_seen)
    return;
  for (unsigned cover = reached; cover; cover = (cover - 1) & reached) {
    const PmLockedSet fish = {base, cover};
    if (pm_count_nine(cover) == size && covers_each(view, fish))
      offer_fish(view, fish, PM_TECHNIQUE_FINNED_FISH, rating, collector);
  }
}

void pm_find_finned_fish(const PmBoard *board, int size, PmStepCollector *collector) {
  static const int by_size[] = {43, 48, 56};
  const int rating = by_size[size - 2];
  for (int digit = 1; digit <= PM_DIGITS; digit++)
    for (int by_rows = 0; by_rows < 2; by_rows++) {
      if (!pm_step_collector_wants(collector, PM_TECHNIQUE_FINNED_FISH, rating, 0))
        return;
      const DigitLines view = digit_lines_of(board, digit, by_rows);
      for (unsigned base = (1U << size) - 1; base <= PM_ALL_DIGITS; base = next_choice(base))
        try_base(&view, base, rating, collector);
    }
}
