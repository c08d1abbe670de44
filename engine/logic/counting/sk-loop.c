/* The SK loop, after Stephen Kurzhals. Two rows and two columns cross in four corners, each in a
 * region of its own. Beside each corner its region has an arm of cells in the row and one in the
 * column. The eight arms form a ring, in which each shares a line with the arm before it and a
 * region with the one after. If the ring's eight houses can give the arms only as many digits as
 * they have open cells, all of those digits are used there. */
#include <glib/gi18n-lib.h>

#include "engine/logic/counting/counting.h"
#include "engine/logic/counting/cover.h"
#include "engine/logic/counting/priced-step.h"

enum {
  N_CORNERS = 4,
  FEWEST_CELLS = 14, /* With fewer it is a short chain of sets. */
};

static void write_sentence(const PmStep *step, PmText *text) {
  PM_TEXT_ADD(text,
              _("The cells {cells} form a loop through two rows, two columns and four boxes."),
              pm_phrase("cells", PM_ROLE_KEY, pm_notate_cells(pm_priced_cells(step))));
  pm_write_locked_cells(step, text);
}

static PmCellSet write_look(const PmStep *step, PmText *text) {
  pm_text_add(text, _("Go round the shaded cells, and count the digits that neighbours share."),
              NULL, 0);
  return pm_priced_cells(step);
}

static const PmWording wording = {
    .write_sentence = write_sentence,
    .write_look = write_look,
    .write_notation = pm_notate_locked_cells,
    .add_truths = pm_add_priced_truths,
};

typedef struct {
  PmCellSet cells; /* Of both arms; none if either has no open cell. */
  PmHouseSet houses;
  int region;
  int n_digits; /* Of one arm, plus those of the other. */
} Corner;

static Corner corner_at(const PmBoard *board, int cell) {
  const PmHouse *houses = board->rules->houses;
  const int region = PM_FIRST_REGION + pm_rules_region(board->rules, cell);
  const int lines[] = {PM_FIRST_ROW + pm_cell_row(cell), PM_FIRST_COLUMN + pm_cell_column(cell)};
  const PmCellSet around =
      pm_cells_minus(pm_cells_and(houses[region].set, board->open), pm_cells_of(cell));
  Corner corner = {.houses = pm_house_bit(region), .region = region};
  for (int i = 0; i < 2; i++) {
    const PmCellSet arm = pm_cells_and(around, houses[lines[i]].set);
    if (pm_cells_empty(arm))
      return (Corner){0};
    corner.cells = pm_cells_or(corner.cells, arm);
    corner.houses |= pm_house_bit(lines[i]);
    corner.n_digits += pm_count_nine(pm_board_digits(board, arm));
  }
  return corner;
}

static void try_ring(const PmBoard *board, const Corner *const corners[N_CORNERS],
                     PmStepCollector *collector) {
  Corner ring = {0};
  for (int i = 0; i < N_CORNERS; i++) {
    if (!corners[i]->houses || (ring.houses & pm_house_bit(corners[i]->region)))
      return;
    ring.cells = pm_cells_or(ring.cells, corners[i]->cells);
    ring.houses |= corners[i]->houses;
    ring.n_digits += corners[i]->n_digits;
  }
  /* A digit in a house serves two arms at most. */
  const int n_cells = pm_cells_count(ring.cells);
  PmPrices prices;
  if (n_cells >= FEWEST_CELLS && ring.n_digits <= 2 * n_cells &&
      pm_cover_digits(board, ring.cells, ring.houses, &prices))
    pm_offer_locked_cells(board, PM_TECHNIQUE_SK_LOOP, &wording, &prices, collector);
}

void pm_find_sk_loops(const PmBoard *board, int size, PmStepCollector *collector) {
  Corner corners[PM_DIGITS][PM_DIGITS];
  for (int cell = 0; cell < PM_CELLS; cell++)
    corners[pm_cell_row(cell)][pm_cell_column(cell)] = corner_at(board, cell);
  for (int top = 0; top < PM_DIGITS; top++)
    for (int left = 0; left < PM_DIGITS; left++)
      for (int bottom = top + 1; corners[top][left].houses && bottom < PM_DIGITS; bottom++)
        for (int right = left + 1; right < PM_DIGITS; right++)
          try_ring(board,
                   (const Corner *const[]){&corners[top][left], &corners[top][right],
                                           &corners[bottom][left], &corners[bottom][right]},
                   collector);
}
