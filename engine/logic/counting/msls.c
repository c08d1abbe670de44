/* Multi-sector locked sets, after David P. Bird. Take the open cells where some rows cross some
 * columns, and cover each digit's places among them with as few houses as will do. Each house can
 * give the digit once. If that makes just as many digits as cells, all of them are used there.
 *
 * There are 100,000 such blocks. A quick count, which covers a digit with rows alone or columns
 * alone, leaves a handful for the exact one. */
#include <glib/gi18n-lib.h>

#include "engine/logic/counting/counting.h"
#include "engine/logic/counting/cover.h"
#include "engine/logic/counting/priced-step.h"

enum {
  FEWEST_LINES = 3,
  MOST_LINES = 5,
  MOST_LINES_IN_ALL = 9,
  FEWEST_CELLS = 10,
  MOST_SAVED = 1, /* By a cover of mixed houses, over the quick count. */
};

static void write_sentence(const PmStep *step, PmText *text) {
  PM_TEXT_ADD(text, _("The cells {cells} each need a digit."),
              pm_phrase("cells", PM_ROLE_KEY, pm_notate_cells(pm_priced_cells(step))));
  pm_write_locked_cells(step, text);
}

static PmCellSet write_look(const PmStep *step, PmText *text) {
  pm_text_add(text, _("Count how often each digit could stand in the shaded cells."), NULL, 0);
  return pm_priced_cells(step);
}

static const PmWording wording = {
    .write_sentence = write_sentence,
    .write_look = write_look,
    .write_notation = pm_notate_locked_cells,
    .add_truths = pm_add_priced_truths,
};

/* Some rows, or some columns. */
typedef struct {
  PmSlots lines;
  PmCellSet cells;             /* The open ones. */
  PmSlots crossing[PM_DIGITS]; /* The lines across them in which each digit has a place. */
} Lines;

static GArray *list_lines(const PmBoard *board, int first_house) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(Lines));
  for (unsigned chosen = 0; chosen <= PM_ALL_DIGITS; chosen++) {
    if (pm_count_nine(chosen) < FEWEST_LINES || pm_count_nine(chosen) > MOST_LINES)
      continue;
    Lines lines = {chosen};
    PM_FOR_EACH_BIT (line, chosen) {
      lines.cells = pm_cells_or(lines.cells, board->rules->houses[first_house + line].set);
      for (int i = 0; i < PM_DIGITS; i++)
        lines.crossing[i] |= board->slots[first_house + line][i];
    }
    lines.cells = pm_cells_and(lines.cells, board->open);
    g_array_append_val(list, lines);
  }
  return list;
}

/* A line with one open cell of the block belongs to some smaller pattern, if to any. */
static bool uses_every_line(const PmBoard *board, PmCellSet cells, PmSlots lines, int first_house) {
  PM_FOR_EACH_BIT (line, lines)
    if (pm_cells_count(pm_cells_and(cells, board->rules->houses[first_house + line].set)) < 2)
      return false;
  return true;
}

static void try_block(const PmBoard *board, const Lines *rows, const Lines *columns,
                      PmStepCollector *collector) {
  const PmCellSet cells = pm_cells_and(rows->cells, columns->cells);
  const int n_cells = pm_cells_count(cells);
  int left = n_cells < FEWEST_CELLS ? -1 : n_cells + MOST_SAVED;
  for (int i = 0; i < PM_DIGITS && left >= 0; i++)
    left -= MIN(pm_count_nine(rows->crossing[i] & columns->lines),
                pm_count_nine(columns->crossing[i] & rows->lines));
  PmPrices prices;
  if (left >= 0 && uses_every_line(board, cells, rows->lines, PM_FIRST_ROW) &&
      uses_every_line(board, cells, columns->lines, PM_FIRST_COLUMN) &&
      pm_cover_digits(board, cells, PM_ANY_HOUSE, &prices))
    pm_offer_locked_cells(board, PM_TECHNIQUE_MSLS, &wording, &prices, collector);
}

void pm_find_msls(const PmBoard *board, int size, PmStepCollector *collector) {
  if (!pm_has_small_prices(board))
    return;
  g_autoptr(GArray) all_rows = list_lines(board, PM_FIRST_ROW);
  g_autoptr(GArray) all_columns = list_lines(board, PM_FIRST_COLUMN);
  for (guint i = 0; i < all_rows->len && !pm_limit_reached(collector->limit); i++)
    for (guint j = 0; j < all_columns->len; j++) {
      const Lines *rows = &g_array_index(all_rows, Lines, i);
      const Lines *columns = &g_array_index(all_columns, Lines, j);
      if (pm_count_nine(rows->lines) + pm_count_nine(columns->lines) <= MOST_LINES_IN_ALL)
        try_block(board, rows, columns, collector);
    }
}
