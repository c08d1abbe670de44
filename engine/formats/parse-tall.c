/* Boards of more than nine lines: a table that draws each cell as three lines of three candidates,
 * and a column with one cell a line, as a JSON array is when it is indented. */
#include <glib/gi18n-lib.h>

#include "engine/formats/parse.h"
#include "engine/formats/row.h"

#define BRACKETS " \t,;[]{}()"

enum {
  SIDE = 3,
  TALL_SIDE = SIDE * PM_DIGITS,
  MOST_TABLE_LINES = 2 * TALL_SIDE,
  MOST_COLUMN_LINES = 2 * PM_CELLS,
  FEWEST_CELLS_OF_BROKEN_COLUMN = 20,
};

/* Reads line `number` of a tall table. Each digit must stand in its own slot. */
static bool read_slots(const char *text, int number, PmGrid *candidates) {
  int slot = 0;
  for (const char *at = text; *(at += strspn(at, " |!:")); at++, slot++) {
    const int digit = number % SIDE * SIDE + slot % SIDE + 1;
    if (slot == TALL_SIDE || (*at != '.' && *at != '0' + digit))
      return false;
    if (*at == '.')
      pm_grid_remove(candidates, pm_cell_at(number / SIDE, slot / SIDE), digit);
  }
  return slot == TALL_SIDE;
}

bool pm_parse_tall_table(PmParser *parser) {
  const gint64 first = pm_lines_peek(parser->lines, 0)->number;
  PmStatedBoard stated = pm_stated_board_new(PM_FORM_TABLE, first);
  int count = 0, used = 0;
  gint64 broken = first;
  for (int ahead = 0; count < TALL_SIDE && ahead < MOST_TABLE_LINES; ahead++) {
    const PmInputLine *line = pm_lines_peek(parser->lines, ahead);
    if (!line)
      break;
    broken = line->number;
    PmGrid candidates = stated.candidates;
    if (read_slots(line->plain, count, &candidates)) {
      stated.candidates = candidates;
      count++;
      used = ahead + 1;
    } else if (ahead == 0 || !pm_is_border(line->plain)) {
      break;
    }
  }
  if (count < SIDE || pm_grid_count(&stated.candidates) <= PM_CANDIDATES - count * TALL_SIDE)
    return false;
  if (count == TALL_SIDE)
    pm_collector_add_board(parser->collector, &stated);
  else
    pm_collector_add_problem(parser->collector, broken,
                             _("The table with three lines a cell is damaged or cut short here"));
  pm_parser_use_lines(parser, used);
  return true;
}

/* The digit on a line that holds one cell, 0 for a blank, or -1. */
static int lone_cell(const char *text) {
  static const char *const blanks[] = {"0",    ".",     "-1",    "null", "None",
                                       "\"\"", "\".\"", "\"0\"", NULL};
  const char *start = text + strspn(text, BRACKETS);
  const gsize length = strcspn(start, BRACKETS);
  if (length == 0 || length > strlen("null") || start[length + strspn(start + length, BRACKETS)])
    return -1;
  const bool quoted = length == 3 && start[0] == '"' && start[2] == '"';
  if ((length == 1 || quoted) && pm_is_digit(start[quoted]))
    return start[quoted] - '0';
  g_autofree char *word = g_strndup(start, length);
  return g_strv_contains(blanks, word) ? 0 : -1;
}

/* Brackets may stand only between rows, and a cell straight after the last would be one too many.
 */
bool pm_parse_column(PmParser *parser) {
  const gint64 first = pm_lines_peek(parser->lines, 0)->number;
  PmStatedBoard stated = pm_stated_board_new(PM_FORM_GRID, first);
  int count = 0, used = 0;
  bool regular = true;
  for (int ahead = 0; ahead < MOST_COLUMN_LINES; ahead++) {
    const PmInputLine *line = pm_lines_peek(parser->lines, ahead);
    const int digit = line ? lone_cell(line->plain) : -1;
    if (digit >= 0) {
      if (count < PM_CELLS)
        stated.givens.cells[count] = digit;
      count++;
      used = ahead + 1;
    } else if (!line || ahead == 0 || count >= PM_CELLS ||
               line->plain[strspn(line->plain, BRACKETS)]) {
      break;
    } else {
      regular &= count % PM_DIGITS == 0;
    }
  }
  if (count < FEWEST_CELLS_OF_BROKEN_COLUMN)
    return false;
  if (count != PM_CELLS) {
    g_autoptr(GError) error = NULL;
    pm_set_cell_count_error(count, &error);
    pm_collector_add_problem(parser->collector, first, "%s", error->message);
  } else if (!regular) {
    pm_collector_add_problem(parser->collector, first,
                             _("Cannot tell which of these rows make the grid"));
  } else {
    pm_collector_add_board(parser->collector, &stated);
  }
  pm_parser_use_lines(parser, used);
  return true;
}
