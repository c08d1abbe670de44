/* Grids with spaces for blanks, where only its column tells a digit's cell.
 *
 * If the digits stand in just nine columns of the text, those are the grid's. Where a column of the
 * grid is empty, it is found from the others: between bars, each box has its cells at the same
 * three offsets. */
#include <glib/gi18n-lib.h>

#include "engine/formats/parse.h"
#include "engine/formats/row.h"

#define BARS "|!"

enum {
  BOX = 3,
  WIDEST = 64,
  MOST_LINES = 2 * PM_DIGITS + 1,
  FEWEST_BLANKS = 17, /* With fewer, it may be a full grid that has lost a digit. */
};

typedef guint64 Columns;

typedef struct {
  int count;
  const char *rows[PM_DIGITS];
  int lines_used;
  Columns digits;
  Columns bars;
} Rows;

static Columns columns_of(const char *text, const char *characters) {
  Columns columns = 0;
  for (int i = 0; text[i]; i++)
    columns |= (Columns)pm_is_one_of(text[i], characters) << i;
  return columns;
}

static int count_columns(Columns columns) {
  return __builtin_popcountll(columns);
}

static bool is_spaced_row(const char *text) {
  return strnlen(text, WIDEST) < WIDEST && !text[strspn(text, " 123456789" BARS)];
}

static bool is_rule(const char *text) {
  return pm_is_border(text) && strpbrk(text, "-=");
}

/* Without bars, an empty row is an empty line. A further row would leave the grid's start in doubt.
 */
static bool gather(PmInputLines *lines, Rows *rows) {
  for (int ahead = 0; ahead < MOST_LINES; ahead++) {
    const PmInputLine *line = pm_lines_peek(lines, ahead);
    const char *text = line && !line->damage ? line->plain - line->indent : "#";
    const bool row = line && is_spaced_row(text);
    if (rows->count == PM_DIGITS)
      return !row || !*line->plain;
    if (ahead > 0 && is_rule(text))
      continue;
    if (!row || (ahead == 0 && !*line->plain))
      return false;
    const Columns bars = columns_of(text, BARS);
    if ((ahead > 0 && bars != rows->bars) || count_columns(bars) > BOX + 1)
      return false;
    rows->bars = bars;
    rows->digits |= columns_of(text, "123456789");
    rows->rows[rows->count++] = text;
    rows->lines_used = ahead + 1;
    if (count_columns(rows->digits) > PM_DIGITS)
      return false;
  }
  return false;
}

/* The columns of the cells, if the two inner bars part three boxes of one width. */
static Columns complete_by_boxes(const Rows *rows) {
  Columns bars = rows->bars;
  if (count_columns(bars) == BOX + 1)
    bars &= bars - 1;
  else if (count_columns(bars) != BOX - 1)
    return 0;
  const int left = __builtin_ctzll(bars), pitch = __builtin_ctzll(bars & (bars - 1)) - left;
  const Columns box = (((Columns)1 << (pitch - 1)) - 1) << (left + 1);
  const Columns middle = (rows->digits | rows->digits << pitch | rows->digits >> pitch) & box;
  const Columns cells = middle | middle << pitch | middle >> pitch;
  return (cells & rows->digits) == rows->digits ? cells : 0;
}

/* The columns of the cells, if the outer two have digits and the rest are evenly spread. */
static Columns complete_evenly(const Rows *rows) {
  const int first = __builtin_ctzll(rows->digits);
  const int span = WIDEST - 1 - __builtin_clzll(rows->digits) - first;
  Columns cells = 0;
  for (int i = 0; i < PM_DIGITS && span % (PM_DIGITS - 1) == 0; i++)
    cells |= (Columns)1 << (first + i * span / (PM_DIGITS - 1));
  return (cells & rows->digits) == rows->digits ? cells : 0;
}

bool pm_parse_spaced_grid(PmParser *parser) {
  Rows rows = {0};
  if (!gather(parser->lines, &rows) || !rows.digits)
    return false;
  Columns cells = rows.digits;
  if (count_columns(cells) < PM_DIGITS)
    cells = rows.bars ? complete_by_boxes(&rows) : complete_evenly(&rows);
  if (count_columns(cells) != PM_DIGITS)
    return false;

  PmStatedBoard stated = pm_stated_board_new(PM_FORM_GRID, pm_lines_peek(parser->lines, 0)->number);
  int cell = 0;
  for (int row = 0; row < PM_DIGITS; row++)
    for (Columns left = cells; left; left &= left - 1, cell++) {
      const gsize column = __builtin_ctzll(left);
      if (column < strlen(rows.rows[row]) && pm_is_digit(rows.rows[row][column]))
        stated.givens.cells[cell] = rows.rows[row][column] - '0';
    }
  if (pm_values_count(&stated.givens) > PM_CELLS - FEWEST_BLANKS)
    return false;
  /* Nothing but bars would show a space that was lost. */
  if (!rows.bars)
    pm_collector_add_notice(parser->collector, stated.line,
                            _("Spaces and empty lines were read as empty cells"));
  pm_collector_add_board(parser->collector, &stated);
  pm_parser_use_lines(parser, rows.lines_used);
  return true;
}
