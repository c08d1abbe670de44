/* HoDoKu's library line, and the short form of it that other programs use: 81 cells with "+" before
 * placed digits, then perhaps a colon and the deleted candidates. */
#include "engine/formats/hodoku.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

enum {
  FIELD_GRID = 3,
  FIELD_DELETED,
  FIELD_ANSWER, /* What a technique should find, which is no part of the position. */
  SHORTEST_GRID = 20,
};

static bool read_grid(const char *field, PmStatedBoard *stated, GError **error) {
  g_autoptr(GString) run = g_string_new(NULL);
  PmCellSet placed = {0};
  for (const char *at = field; *at; at++) {
    if (*at != '+' || !pm_is_digit(at[1]))
      g_string_append_c(run, *at);
    else if (run->len < PM_CELLS)
      pm_cells_add(&placed, (int)run->len);
  }
  if (!pm_parse_run(run->str, run->len, stated, error))
    return false;
  PM_FOR_EACH_CELL (cell, placed) {
    stated->placed.cells[cell] = stated->givens.cells[cell];
    stated->givens.cells[cell] = 0;
  }
  return true;
}

static bool read_deleted(const char *field, PmStatedBoard *stated, GError **error) {
  for (const char *item = field; *(item += strspn(item, " \t,")); item += 3) {
    if (strspn(item, "123456789") != 3) {
      g_autofree char *shown = g_utf8_make_valid(item, MIN(strcspn(item, " "), 12));
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("The deleted candidate “%s” is not a digit, a row and a column"), shown);
      return false;
    }
    const int cell = pm_cell_at(item[1] - '1', item[2] - '1');
    if (!stated->givens.cells[cell])
      pm_grid_remove(&stated->candidates, cell, item[0] - '0');
  }
  return true;
}

static bool read_fields(char **fields, PmStatedBoard *stated, GError **error) {
  if (!read_grid(g_strstrip(fields[FIELD_GRID]), stated, error))
    return false;
  if (!fields[FIELD_DELETED])
    return true;
  if (*pm_skip_spaces(fields[FIELD_DELETED]) && !fields[FIELD_ANSWER]) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("The list of deleted candidates is cut short: a colon must end it"));
    return false;
  }
  return read_deleted(fields[FIELD_DELETED], stated, error);
}

/* The colon that starts a library line, which a label may precede, or NULL. */
static const char *find_start(const char *text) {
  for (const char *start = strchr(text, ':'); start; start = strchr(start + 1, ':')) {
    const char *second = start + 1 + strspn(start + 1, "0123456789-xX");
    const char *third = *second == ':' ? second + 1 + strspn(second + 1, "0123456789xX ") : "";
    const bool field_begins = start == text || pm_is_one_of(start[-1], " \t\",;");
    if (field_begins && *third == ':' && strcspn(third + 1, ":-= ") >= SHORTEST_GRID)
      return start;
  }
  return NULL;
}

/* The length of the list of deleted candidates after a colon, or 0 if that is some other field. */
static gsize deleted_length(const char *text) {
  const char *first = pm_skip_spaces(text);
  const gsize digits = strspn(first, "0123456789");
  gsize length = strspn(text, "0123456789 ");
  /* The digits of a rating such as "7.2" belong to what follows them. */
  if (g_ascii_isalpha(text[length]) || pm_is_one_of(text[length], "./"))
    while (length > 0 && text[length - 1] != ' ')
      length--;
  const char *second = pm_skip_spaces(first + digits);
  const bool listed = digits == 3 || (digits < PM_DIGITS && strspn(second, "123456789") == 3);
  return listed && first < text + length ? length : 0;
}

/* The length of a grid in the short form at `text`, or 0. A plain run is left to parse-runs.c. */
static gsize short_grid_length(const char *text) {
  const gsize length = strspn(text, "0123456789.+");
  gsize signs = 0;
  for (gsize i = 0; i < length; i++)
    signs += text[i] == '+' && pm_is_digit(text[i + 1]);
  if (length < PM_CELLS - PM_DIGITS || length - signs > PM_CELLS + PM_DIGITS)
    return 0;
  return signs || (text[length] == ':' && deleted_length(text + length + 1)) ? length : 0;
}

static bool parse_short_form(PmParser *parser, PmInputLine *line) {
  const char *start = line->plain;
  while (*start && !short_grid_length(start))
    start += MAX(strspn(start, "0123456789.+"), 1);
  if (!*start)
    return false;

  const char *end = start + short_grid_length(start);
  g_autofree char *grid = g_strndup(start, end - start);
  g_autofree char *deleted =
      g_strndup(end + (*end == ':'), *end == ':' ? deleted_length(end + 1) : 0);
  end += *deleted ? 1 + strlen(g_strchomp(deleted)) : 0;
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, line->number);
  g_autoptr(GError) error = NULL;
  if (read_grid(grid, &stated, &error) && read_deleted(deleted, &stated, &error))
    pm_parse_add_listed(parser, line, NULL, &stated);
  else
    pm_collector_add_problem(parser->collector, line->number, "%s", error->message);
  pm_line_use(line, start, end);
  return true;
}

static bool parse_library_line(PmParser *parser, PmInputLine *line) {
  const char *start = find_start(line->plain);
  if (!start)
    return false;

  g_auto(GStrv) fields = g_strsplit(start, ":", FIELD_ANSWER + 1);
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, line->number);
  g_autoptr(GError) error = NULL;
  if (read_fields(fields, &stated, &error))
    pm_collector_add_board(parser->collector, &stated);
  else
    pm_collector_add_problem(parser->collector, line->number, "%s", error->message);

  const char *end = start;
  for (int field = 0; field < FIELD_ANSWER && *end; field++)
    end += strcspn(end, ":") + (strchr(end, ':') != NULL);
  while (*end && strspn(end, "0123456789.") < SHORTEST_GRID)
    end++;
  pm_line_use(line, start, end);
  return true;
}

bool pm_parse_hodoku(PmParser *parser) {
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (!strpbrk(line->plain, ":+") ||
      !(parse_library_line(parser, line) || parse_short_form(parser, line)))
    return false;
  pm_parse_rest_of_line(parser);
  return true;
}

char *pm_write_hodoku(const PmRecord *record) {
  const PmValues values = pm_position_values(&record->position, &record->puzzle);
  GString *text = g_string_new(":0000:x:");
  for (int cell = 0; cell < PM_CELLS; cell++) {
    if (record->position.placed.cells[cell])
      g_string_append_c(text, '+');
    g_string_append_c(text, values.cells[cell] ? '0' + values.cells[cell] : '.');
  }
  g_string_append_c(text, ':');

  /* Other programs apply the standard rules alone, so a variant's effects are listed too. */
  const PmPuzzle standard = pm_puzzle_from_givens(PM_STANDARD_RULES, &values);
  const PmGrid implied = pm_puzzle_candidates(&standard);
  const PmGrid shown = pm_position_candidates(&record->position, &record->puzzle);
  const char *space = "";
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const PmDigits deleted = values.cells[cell] ? 0 : implied.cells[cell] & ~shown.cells[cell];
    PM_FOR_EACH_DIGIT (digit, deleted) {
      g_string_append_printf(text, "%s%d%d%d", space, digit, pm_cell_row(cell) + 1,
                             pm_cell_column(cell) + 1);
      space = " ";
    }
  }
  return g_string_free(g_string_append(text, "::"), FALSE);
}
