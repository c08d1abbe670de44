/* Grids and candidate tables, in nine rows or with their line breaks lost.
 *
 * Each way of splitting a line into cells is tried on the whole block, since a board uses one way
 * throughout. The first to give nine by nine wins. It is a table if more of its cells list
 * candidates than are blank, and else a grid. If no way fits, the one that came nearest words the
 * error, and its rows are used up, so that the rest of a broken board is not read as the start of
 * another. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/block.h"
#include "engine/formats/parse.h"

enum {
  MOST_STRAY_ROWS = 2, /* Dates and numbers above a board. */
  FEWEST_ROWS_OF_BROKEN_BOARD = 3,
  SMALLEST_BOARD = 4,
  FUSED_TOKENS = PM_CELLS - (PM_DIGITS - 1),
};

static bool lists_candidates(const PmCellText *cell) {
  return !cell->blank && cell->length != 1;
}

/* The first cell that cannot be read, with the cause, or -1. */
static int find_bad_cell(const PmCellText *cells, bool table, GError **error) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int row = pm_cell_row(cell) + 1, column = pm_cell_column(cell) + 1;
    if (table && cells[cell].blank)
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("The table lists no candidates for r%1$dc%2$d"), row, column);
    else if (!table && lists_candidates(&cells[cell]))
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("The grid has more than one digit in r%1$dc%2$d"), row, column);
    else if (cells[cell].length != pm_digits_count(cells[cell].digits))
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("The table lists a candidate twice in r%1$dc%2$d"), row, column);
    else
      continue;
    return cell;
  }
  return -1;
}

static PmStatedBoard board_of(const PmCellText *cells, gint64 line) {
  int blanks = 0, lists = 0;
  for (int cell = 0; cell < PM_CELLS; cell++) {
    blanks += cells[cell].blank != 0;
    lists += lists_candidates(&cells[cell]);
  }
  PmStatedBoard stated = pm_stated_board_new(lists > blanks ? PM_FORM_TABLE : PM_FORM_GRID, line);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits digits = cells[cell].digits;
    if (stated.form == PM_FORM_TABLE)
      stated.candidates.cells[cell] = digits;
    if (cells[cell].placed)
      stated.placed.cells[cell] = pm_digits_first(digits);
    else if (stated.form == PM_FORM_GRID)
      stated.givens.cells[cell] = pm_digits_first(digits);
  }
  return stated;
}

static void add_board(PmParser *parser, const PmBoardRows *board) {
  PmCellText cells[PM_CELLS];
  for (int cell = 0; cell < PM_CELLS; cell++)
    cells[cell] = board->rows[pm_cell_row(cell)].row.cells[pm_cell_column(cell)];
  g_auto(PmStatedBoard) stated = board_of(cells, board->rows[0].line->number);

  g_autoptr(GError) error = NULL;
  const int bad = find_bad_cell(cells, stated.form == PM_FORM_TABLE, &error);
  if (bad >= 0) {
    pm_collector_add_problem(parser->collector, board->rows[pm_cell_row(bad)].line->number, "%s",
                             error->message);
  } else if (board->crowded &&
             !pm_cells_empty(pm_rules_conflicts(pm_rules_get(PM_STANDARD_RULES), &stated.givens))) {
    pm_collector_add_problem(parser->collector, stated.line,
                             _("These nine rows clash, so a row may be missing above them"));
  } else {
    if (board->padded)
      pm_collector_add_notice(parser->collector, stated.line,
                              _("Short rows were filled up with empty cells"));
    pm_collector_add_board(parser->collector, &stated);
  }
}

static int count_rows_of_width(const PmBlock *block, int extent, int width) {
  int count = 0;
  for (int i = 0; i < extent; i++)
    count +=
        block->rows[i].row.width + (width == PM_DIGITS ? 0 : block->rows[i].row.letters) == width;
  return count;
}

/* Whether the rows are a board of another size, a square as a rule. */
static bool is_other_size(const PmBlock *block, int extent) {
  return extent >= SMALLEST_BOARD && extent != PM_DIGITS &&
         count_rows_of_width(block, extent, extent) == extent;
}

static void report_broken_board(PmParser *parser, const PmBlock *block, int extent) {
  if (is_other_size(block, extent)) {
    pm_collector_add_problem(parser->collector, block->rows[0].line->number,
                             _("The grid is %1$d×%2$d, but only 9×9 can be read"), extent, extent);
    return;
  }
  for (int i = 0; i < extent; i++) {
    const int width = block->rows[i].row.width;
    if (width == PM_DIGITS)
      continue;
    pm_collector_add_problem(parser->collector, block->rows[i].line->number,
                             g_dngettext(GETTEXT_PACKAGE,
                                         "The grid’s row %1$d has %2$d cell, not 9",
                                         "The grid’s row %1$d has %2$d cells, not 9", width),
                             i + 1, width);
    return;
  }
  if (extent == PM_DIGITS)
    pm_collector_add_problem(parser->collector, block->rows[0].line->number,
                             _("Cannot tell which of these rows make the grid"));
  else
    pm_collector_add_problem(parser->collector, block->rows[0].line->number,
                             g_dngettext(GETTEXT_PACKAGE, "The grid has %d row, not 9",
                                         "The grid has %d rows, not 9", extent),
                             extent);
}

/* How much the rows look like a board; 0 if they may as well be a table of figures. */
static int likeness(const PmBlock *block) {
  const int extent = pm_block_extent(block);
  const int good_rows = count_rows_of_width(block, extent, PM_DIGITS);
  if (is_other_size(block, extent))
    return PM_MOST_BLOCK_ROWS + 2;
  if (good_rows >= FEWEST_ROWS_OF_BROKEN_BOARD)
    return good_rows + 1;
  return extent == PM_DIGITS;
}

/* It may have been parted from its grid, whose gap a border or an empty row then fills. */
static void report_lone_row(PmParser *parser, const PmBlock *splits) {
  for (PmSplit split = 0; split < PM_SPLITS; split++) {
    const PmBlockRow *first = &splits[split].rows[0];
    if (splits[split].count > 0 && first->ahead == 0 && first->row.width == PM_DIGITS &&
        !pm_row_blank(&first->row)) {
      pm_collector_add_notice(parser->collector, first->line->number,
                              _("Skipped a row of nine cells that is in no grid"));
      return;
    }
  }
}

static bool refuse_broken_board(PmParser *parser, const PmBlock *splits) {
  const PmBlock *best = &splits[0];
  for (PmSplit split = 1; split < PM_SPLITS; split++)
    if (likeness(&splits[split]) > likeness(best))
      best = &splits[split];
  if (!likeness(best)) {
    report_lone_row(parser, splits);
    return false;
  }
  const int extent = pm_block_extent(best);
  report_broken_board(parser, best, extent);
  pm_lines_skip(parser->lines, best->rows[extent - 1].ahead + 1);
  return true;
}

static bool is_stray_row(const PmBlock *block, int index) {
  return index < block->count && block->rows[index].row.width != PM_DIGITS;
}

bool pm_parse_grid(PmParser *parser) {
  if (!pm_is_row(pm_lines_peek(parser->lines, 0)->plain))
    return false;
  g_autofree PmBlock *gathered = g_new(PmBlock, 1);
  g_autofree PmBlock *splits = g_new(PmBlock, PM_SPLITS);
  pm_block_gather(gathered, parser->lines);

  for (int first = 0; first <= MOST_STRAY_ROWS; first++)
    for (PmSplit split = 0; split < PM_SPLITS; split++) {
      PmBlock *block = &splits[split];
      PmBoardRows board;
      if (first == 0)
        pm_block_split(block, gathered, split);
      else if (!is_stray_row(block, 0) || !is_stray_row(block, first - 1))
        continue;
      if (pm_block_pick(block, first, &board)) {
        add_board(parser, &board);
        pm_lines_skip(parser->lines, board.lines_used);
        return true;
      }
    }
  return refuse_broken_board(parser, splits);
}

/* Where lost line breaks have fused two cells, the second starts where the digits stop rising. */
static bool part_fused_cells(PmRow *row) {
  const PmRow fused = *row;
  row->width = 0;
  for (int i = 0; i < FUSED_TOKENS; i++) {
    const PmCellText *cell = &fused.cells[i];
    const int first = pm_digits_count(cell->before_fall),
              second = pm_digits_count(cell->after_fall);
    const bool joint = pm_cell_column(row->width) == PM_DIGITS - 1 && i < FUSED_TOKENS - 1;
    if (!first || joint != (second > 0) || first + second != cell->length)
      return false;
    row->cells[row->width++] = (PmCellText){.digits = cell->before_fall, .length = first};
    if (joint)
      row->cells[row->width++] = (PmCellText){.digits = cell->after_fall, .length = second};
  }
  return true;
}

/* Whether a line's 81 characters come in equal groups, as rows or thirds of rows do. */
static bool has_even_groups(const char *text) {
  gsize group = 0;
  for (const char *at = text; *(at += strspn(at, " \t,;/|\"'[]")); at += group) {
    const gsize length = strspn(at, "123456789" PM_BLANKS);
    if ((length != 3 && length != PM_DIGITS) || (group && length != group))
      return false;
    group = length;
  }
  return true;
}

static bool split_flat(const char *text, PmRow *row) {
  for (PmSplit split = PM_SPLITS; split-- > 0;) {
    pm_row_split(row, text, split);
    if (row->width == PM_CELLS && !pm_row_blank(row) &&
        (split != PM_SPLIT_CHARACTERS || has_even_groups(text)))
      return true;
  }
  return false;
}

/* Borders between the rows would pass for words. */
static char *without_borders(const char *text) {
  char *copy = g_strdup(text);
  for (char *at = copy; *at; at++) {
    const gsize length = strspn(at, ".:'+*=-");
    if (length > PM_DIGITS && (memchr(at, '-', length) || memchr(at, '=', length)))
      memset(at, ' ', length);
    at += length ? length - 1 : 0;
  }
  return copy;
}

bool pm_parse_flat_grid(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (strnlen(line->plain, PM_CELLS) < PM_CELLS)
    return false;
  g_autofree char *text = without_borders(line->plain);
  PmRow row;
  if (!pm_is_row(text))
    return false;
  if (!split_flat(text, &row)) {
    pm_row_split(&row, text, PM_SPLIT_TOKENS);
    const int width = row.width;
    if (width < PM_CELLS / 2)
      return false;
    if (width != FUSED_TOKENS || !part_fused_cells(&row)) {
      pm_collector_add_problem(
          parser->collector, line->number,
          g_dngettext(GETTEXT_PACKAGE, "The line has %d cell, not 81: line breaks may be lost",
                      "The line has %d cells, not 81: line breaks may be lost", width),
          width);
      pm_lines_skip(parser->lines, 1);
      return true;
    }
    pm_collector_add_notice(parser->collector, line->number,
                            _("The table had lost its line breaks, which were put back"));
  }

  PmBoardRows board = {0};
  for (int i = 0; i < PM_DIGITS; i++) {
    board.rows[i] = (PmBlockRow){.line = line, .row = row};
    pm_row_drop_first(&row, PM_DIGITS);
  }
  add_board(parser, &board);
  pm_lines_skip(parser->lines, 1);
  return true;
}
