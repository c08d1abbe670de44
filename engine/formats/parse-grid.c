/* Grids and candidate tables, in nine rows or with their line breaks lost.
 *
 * Each way of splitting a line into cells is tried on the whole block, since a board uses one way
 * throughout. The first to give nine by nine wins. It is a table if more of its cells list
 * candidates than are blank, and else a grid. If no way fits, the one that came nearest words the
 * error, and its rows are used up, so that the rest of a broken board is not read as the start of
 * another. */
#include <glib/gi18n-lib.h>

#include "engine/core/csv.h"
#include "engine/core/error.h"
#include "engine/formats/block.h"
#include "engine/formats/grid-doubts.h"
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

/* In a table "-1" is a candidate to remove. In a grid with no other blank, it is the blank. */
static void read_minus_ones(PmCellText *cells) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (cells[cell].blank || lists_candidates(&cells[cell]))
      return;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (cells[cell].minus_one)
      cells[cell] = (PmCellText){.blank = '-'};
}

static void add_board(PmParser *parser, const PmBoardRows *board) {
  PmCellText cells[PM_CELLS];
  for (int cell = 0; cell < PM_CELLS; cell++)
    cells[cell] = board->rows[pm_cell_row(cell)].row.cells[pm_cell_column(cell)];
  read_minus_ones(cells);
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
    pm_report_grid_doubts(parser->collector, board, cells, &stated);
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

static bool refuse_broken_board(PmParser *parser, const PmBlock *splits) {
  const PmBlock *best = &splits[0];
  for (PmSplit split = 1; split < PM_SPLITS; split++)
    if (likeness(&splits[split]) > likeness(best))
      best = &splits[split];
  if (!likeness(best))
    return false;
  const int extent = pm_block_extent(best);
  report_broken_board(parser, best, extent);
  pm_parser_use_lines(parser, best->rows[extent - 1].ahead + 1);
  return true;
}

static bool is_stray_row(const PmBlock *block, int index) {
  return index < block->count && block->rows[index].row.width != PM_DIGITS;
}

/* Uses the board's rows, and the rulers and empty rows among them. Stray rows and remarks stay. */
static void use_rows(PmParser *parser, const PmBlock *block, int first, const PmBoardRows *board) {
  for (int i = first; i < block->count && block->rows[i].ahead < board->lines_used; i++)
    pm_line_use(block->rows[i].line, block->rows[i].text, block->rows[i].row.end);
  pm_parser_pass(parser, board->lines_used);
}

/* Whether nine rows each have the cells of two boards or more, some of them blank. */
static bool is_side_by_side(const PmBlock *block) {
  bool has_blank = false;
  for (int i = 0; i < MIN(block->count, PM_DIGITS); i++) {
    const PmRow *row = &block->rows[i].row;
    if (row->width < 2 * PM_DIGITS || row->width >= PM_CELLS ||
        row->width != block->rows[0].row.width)
      return false;
    for (int column = 0; column < row->width; column++)
      has_blank |= row->cells[column].blank != '\0';
  }
  return has_blank && pm_block_extent(block) == PM_DIGITS;
}

static bool refuse_side_by_side(PmParser *parser, const PmBlock *block) {
  if (!is_side_by_side(block))
    return false;
  pm_collector_add_problem(parser->collector, block->rows[0].line->number,
                           _("Grids stand side by side here. Put them one below the other"));
  pm_parser_use_lines(parser, block->rows[PM_DIGITS - 1].ahead + 1);
  return true;
}

/* Reads the board whose first row is at `start`, and leaves its rows in `splits` in any case. */
static bool read_grid(PmParser *parser, const char *start, int most_strays, PmBlock *splits) {
  g_autofree PmBlock *gathered = g_new(PmBlock, 1);
  pm_block_gather(gathered, parser->lines, start);
  for (int first = 0; first <= most_strays; first++)
    for (PmSplit split = 0; split < PM_SPLITS; split++) {
      PmBlock *block = &splits[split];
      PmBoardRows board;
      if (first == 0)
        pm_block_split(block, gathered, split);
      else if (!is_stray_row(block, 0) || !is_stray_row(block, first - 1) ||
               strlen(block->rows[first - 1].text) >= PM_CELLS)
        continue;
      /* The bars of two framed grids would make nine fields. */
      if (split == PM_SPLIT_FIELDS && is_side_by_side(&splits[PM_SPLIT_TOKENS]))
        continue;
      if (pm_block_pick(block, first, &board)) {
        add_board(parser, &board);
        use_rows(parser, block, first, &board);
        return true;
      }
    }
  return false;
}

/* Whether the first row has the cells of a whole board. A table's row may have as many digits. */
static bool starts_flat(const PmBlock *block, PmSplit split) {
  const PmRow *row = &block->rows[0].row;
  if (block->count == 0 || row->width < PM_CELLS)
    return false;
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (row->cells[cell].blank)
      return true;
  return split != PM_SPLIT_CHARACTERS;
}

/* Words before the first row are a label only if a whole board follows. */
bool pm_parse_grid(PmParser *parser) {
  const char *text = pm_lines_peek(parser->lines, 0)->plain;
  g_autofree PmBlock *splits = g_new(PmBlock, PM_SPLITS);
  if (!pm_is_row(text)) {
    while ((text = pm_row_after_label(text)))
      if (read_grid(parser, text, 0, splits))
        return true;
    return false;
  }
  if (read_grid(parser, text, MOST_STRAY_ROWS, splits))
    return true;
  for (PmSplit split = 0; split < PM_SPLITS; split++) {
    if (starts_flat(&splits[split], split) && is_stray_row(&splits[PM_SPLIT_TOKENS], 0))
      return false;
    if (refuse_side_by_side(parser, &splits[split]))
      return true;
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

static void add_flat_board(PmParser *parser, PmInputLine *line, PmRow row) {
  PmBoardRows board = {0};
  for (int i = 0; i < PM_DIGITS; i++) {
    board.rows[i] = (PmBlockRow){.line = line, .row = row};
    pm_row_drop_first(&row, PM_DIGITS);
  }
  add_board(parser, &board);
}

/* A row of a list, in which a puzzle and its solution each have 81 cells in one field. */
static bool parse_flat_fields(PmParser *parser, PmInputLine *line, char separator) {
  g_auto(GStrv) fields = pm_csv_split(line->plain, separator);
  g_autoptr(GString) others = g_string_new(NULL);
  bool found = false;
  for (char **field = fields; *field && fields[1]; field++) {
    PmRow row;
    const bool flat = strlen(*field) >= PM_CELLS && pm_is_row(*field) && split_flat(*field, &row);
    if (flat)
      add_flat_board(parser, line, row);
    g_string_append_c(g_string_append(others, flat ? row.end : *field), ' ');
    found |= flat;
  }
  if (found) {
    pm_collector_add_unused(parser->collector, line->number, others->str);
    pm_parser_use_lines(parser, 1);
  }
  return found;
}

bool pm_parse_flat_grid(PmParser *parser) {
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (strnlen(line->plain, PM_CELLS) < PM_CELLS || pm_parse_header(parser, line->plain))
    return false;
  g_autofree char *whole = without_borders(line->plain);
  const char *text = pm_is_row(whole) ? whole : pm_row_after_label(whole);
  PmRow row;
  if (!text || !split_flat(text, &row)) {
    for (const char *separator = ",;\t"; *separator; separator++)
      if (parse_flat_fields(parser, line, *separator))
        return true;
    if (text != whole)
      return false;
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
      pm_parser_use_lines(parser, 1);
      return true;
    }
    pm_collector_add_notice(parser->collector, line->number,
                            _("The table had lost its line breaks, which were put back"));
  }
  add_flat_board(parser, line, row);
  pm_line_use(line, line->plain + (text - whole), line->plain + (row.end - whole));
  pm_parser_pass(parser, 1);
  return true;
}
