/* What spreadsheets do to puzzles. Nothing here can be read, but the cause can be named. */
#include <glib/gi18n-lib.h>

#include "engine/core/csv.h"
#include "engine/formats/parse.h"
#include "engine/formats/row.h"

enum {
  FEWEST_ROUNDED_DIGITS = 60
};

/* A number of 60 to 81 digits as a spreadsheet rounds it, such as "4.3E+78"; or NULL. */
static char *find_rounded_run(const char *text) {
  for (const char *power = strstr(text, "E+"); power; power = strstr(power + 1, "E+")) {
    char *end = NULL;
    const guint64 zeros = g_ascii_strtoull(power + strlen("E+"), &end, 10);
    const char *start = power;
    while (start > text && g_ascii_isdigit(start[-1]))
      start--;
    if (start > text + 1 && pm_is_one_of(start[-1], ".,") && pm_is_digit(start[-2]))
      start -= 2;
    if (start < power && zeros >= FEWEST_ROUNDED_DIGITS && zeros < PM_CELLS)
      return g_strndup(start, end - start);
  }
  return NULL;
}

static bool has_blanks(const char *text) {
  for (const char *at = text; *at;) {
    const gsize length = strspn(at, "123456789" PM_BLANKS);
    if (length >= PM_CELLS && strspn(at, "123456789") < length)
      return true;
    at += MAX(length, 1);
  }
  return false;
}

static bool lacks_puzzle_field(const PmColumns *columns, const char *text) {
  if (!columns->separator || !strchr(text, columns->separator) || strlen(text) < PM_CELLS)
    return false;
  g_auto(GStrv) fields = pm_csv_split(text, columns->separator);
  const guint field = columns->field[PM_COLUMN_PUZZLE];
  return field <= g_strv_length(fields) && !*fields[field - 1];
}

/* A row that has lost its puzzle may still have the solution. */
bool pm_parse_spoiled_row(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (has_blanks(line->plain))
    return false;
  g_autofree char *number = find_rounded_run(line->plain);
  if (number)
    pm_collector_add_problem(parser->collector, line->number,
                             _("A spreadsheet has rounded the puzzle to “%.20s”. Give its column "
                               "the format “Text” before you fill it"),
                             number);
  else if (lacks_puzzle_field(&parser->columns, line->plain))
    pm_collector_add_problem(parser->collector, line->number, _("The puzzle’s field is empty"));
  else
    return false;
  pm_parser_use_lines(parser, 1);
  return true;
}

static GStrv nine_fields(const PmInputLine *line, char separator) {
  if (!line || strlen(line->plain) >= PM_CELLS)
    return NULL;
  g_auto(GStrv) fields = pm_csv_split(line->plain, separator);
  return g_strv_length(fields) == PM_DIGITS ? g_steal_pointer(&fields) : NULL;
}

static bool has_nine_cells(const char *text) {
  PmRow row;
  pm_row_split(&row, text, PM_SPLIT_FIELDS);
  return pm_is_row(text) && row.width == PM_DIGITS;
}

/* The first field that has more than a cell's characters, or -1. */
static int find_word(char **fields) {
  for (int i = 0; fields[i]; i++)
    if (fields[i][strspn(fields[i], " 123456789" PM_BLANKS)])
      return i;
  return -1;
}

/* Nine lines of nine fields, of which one has a word or an error value in place of a cell. */
bool pm_parse_spoiled_sheet(PmParser *parser) {
  const PmInputLine *first = pm_lines_peek(parser->lines, 0);
  const char separator = first->plain[strcspn(first->plain, ",;\t")];
  if (!separator || (!pm_is_row(first->plain) && pm_row_after_label(first->plain)))
    return false;
  g_autofree char *word = NULL;
  int cell = 0;
  for (int row = 0; row < PM_DIGITS; row++) {
    const PmInputLine *line = pm_lines_peek(parser->lines, row);
    g_auto(GStrv) fields = nine_fields(line, separator);
    const int column = fields && !has_nine_cells(line->plain) ? find_word(fields) : -1;
    if (!fields || (column >= 0 && word))
      return false;
    if (column >= 0) {
      pm_detail_set(&word, fields[column], -1);
      cell = pm_cell_at(row, column);
    }
  }
  if (!word)
    return false;
  const PmInputLine *next = pm_lines_peek(parser->lines, PM_DIGITS);
  if (next && pm_is_row(next->plain))
    return false; /* The word may be a title. */
  pm_collector_add_problem(parser->collector, first->number + pm_cell_row(cell),
                           _("r%1$dc%2$d has “%3$s”, which is neither a digit nor a blank"),
                           pm_cell_row(cell) + 1, pm_cell_column(cell) + 1, word);
  pm_parser_use_lines(parser, PM_DIGITS);
  return true;
}
