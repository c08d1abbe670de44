#include "engine/formats/grid-doubts.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_SLIPS = 2 /* So few cells of one kind are more likely slips than a way of writing. */
};

static gint64 line_of(const PmBoardRows *board, int cell) {
  return board->rows[pm_cell_row(cell)].line->number;
}

/* One notice serves for all the marks of a board. */
static void report_marks(PmCollector *collector, const PmBoardRows *board,
                         const PmCellText *cells) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const char *mark = board->rows[pm_cell_row(cell)].row.mark;
    if (*mark || cells[cell].minus_one) {
      pm_collector_add_notice(collector, line_of(board, cell),
                              _("Signs and letters among the cells, such as “%s”, were ignored"),
                              *mark ? mark : "-1");
      return;
    }
  }
}

static bool is_odd_blank(const PmCellText *cells, char blank) {
  int alike = 0, unlike = 0;
  for (int cell = 0; cell < PM_CELLS && blank; cell++) {
    alike += cells[cell].blank == blank;
    unlike += cells[cell].blank && cells[cell].blank != blank;
  }
  return (alike <= PM_DIGITS && unlike > 2 * alike) || (alike <= MOST_SLIPS && blank == ' ');
}

static void report_odd_blank(PmCollector *collector, const PmBoardRows *board,
                             const PmCellText *cells) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (cells[cell].label || is_odd_blank(cells, cells[cell].blank)) {
      pm_collector_add_odd_blank(collector, line_of(board, cell), cell);
      return;
    }
}

static void report_odd_list(PmCollector *collector, const PmBoardRows *board,
                            const PmCellText *cells) {
  int lists = 0, last = 0;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (cells[cell].length > 1) {
      lists++;
      last = cell;
    }
  if (lists > 0 && lists <= MOST_SLIPS)
    pm_collector_add_notice(collector, line_of(board, last),
                            _("The grid was read as candidates, as r%1$dc%2$d has several digits"),
                            pm_cell_row(last) + 1, pm_cell_column(last) + 1);
}

static void report_dashes(PmCollector *collector, const PmBoardRows *board) {
  for (int i = 0; i < PM_DIGITS; i++)
    if (pm_row_blank(&board->rows[i].row) == '-') {
      pm_collector_add_notice(collector, board->rows[i].line->number,
                              _("The row of dashes was read as cells, but may be a border"));
      return;
    }
}

static void report_clash(PmCollector *collector, const PmBoardRows *board, const PmValues *givens) {
  const PmRules *rules = pm_rules_get(pm_collector_rules(collector));
  PM_FOR_EACH_CELL (cell, pm_rules_conflicts(rules, givens)) {
    pm_collector_add_notice(
        collector, line_of(board, cell),
        _("The %1$d in r%2$dc%3$d clashes with another, so the grid may be damaged"),
        givens->cells[cell], pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
    return;
  }
}

void pm_report_grid_doubts(PmCollector *collector, const PmBoardRows *board,
                           const PmCellText *cells, const PmStatedBoard *stated) {
  const PmRow *top = &board->rows[0].row;
  if (board->padded)
    pm_collector_add_notice(collector, stated->line,
                            _("Short rows were filled up with empty cells"));
  if (pm_row_is_ruler(top) && !pm_stated_board_is_filled(stated))
    pm_collector_add_notice(collector, stated->line,
                            _("The first row was read as cells, but may number the columns"));
  if (board->guessed)
    pm_collector_add_notice(collector, stated->line,
                            _("Skipped empty rows to make nine, but they may belong to the grid"));
  else if (pm_row_blank(top) == ' ' && pm_collector_follows_prose(collector))
    pm_collector_add_notice(collector, stated->line,
                            _("The empty first row was read as cells, but may be a margin"));
  report_dashes(collector, board);
  report_clash(collector, board, &stated->givens);
  report_marks(collector, board, cells);
  report_odd_blank(collector, board, cells);
  report_odd_list(collector, board, cells);
}
