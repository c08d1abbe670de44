#include "engine/formats/sudokuwiki.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

#define HEADER "S9B"
#define X_HEADER "X9B"
#define BASE_36 "0123456789abcdefghijklmnopqrstuvwxyz"

enum {
  HEADER_LENGTH = sizeof HEADER - 1,
  BASE = sizeof BASE_36 - 1,
  OLDER_BASE = 32,
  PACKED_LENGTH = 2 * PM_CELLS,
  PLACED_OFFSET = 9,
  CANDIDATES_OFFSET = 18,
};

static gsize count_alphanumerics(const char *text) {
  gsize count = 0;
  while (g_ascii_isalnum(text[count]))
    count++;
  return count;
}

static int base_36_value(char digit) {
  return (int)(strchr(BASE_36, g_ascii_tolower(digit)) - BASE_36);
}

static bool set_code_error(int cell, GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The link’s code for r%1$dc%2$d is unknown"),
              pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
  return false;
}

static bool unpack(const char *cells, PmStatedBoard *stated, GError **error) {
  for (int cell = 0; cell < PM_CELLS; cell++, cells += 2) {
    const int value = base_36_value(cells[0]) * BASE + base_36_value(cells[1]);
    if (value > CANDIDATES_OFFSET + PM_ALL_DIGITS)
      return set_code_error(cell, error);
    if (value > CANDIDATES_OFFSET)
      stated->candidates.cells[cell] = value - CANDIDATES_OFFSET;
    else if (value > PLACED_OFFSET)
      stated->placed.cells[cell] = value - PLACED_OFFSET;
    else
      stated->givens.cells[cell] = value;
  }
  return true;
}

/* Links without a header have two digits of base 32 a cell: its candidates, and a bit for a given.
 */
static bool unpack_older(const char *cells, PmStatedBoard *stated, GError **error) {
  for (int cell = 0; cell < PM_CELLS; cell++, cells += 2) {
    const int high = base_36_value(cells[0]), low = base_36_value(cells[1]);
    const int value = high * OLDER_BASE + low;
    const PmDigits digits = value >> 1;
    if (high >= OLDER_BASE || low >= OLDER_BASE || (value & 1 && pm_digits_count(digits) != 1))
      return set_code_error(cell, error);
    if (value & 1)
      stated->givens.cells[cell] = pm_digits_first(digits);
    else if (digits)
      stated->candidates.cells[cell] = digits;
  }
  return true;
}

static bool has_header(const char *board, const char *header) {
  return g_ascii_strncasecmp(board, header, HEADER_LENGTH) == 0;
}

static void read_packed(const char *board, PmLineMatch *match) {
  const gulong length = count_alphanumerics(board);
  match->end = board + length;
  if (has_header(board, X_HEADER)) {
    match->rules = pm_variants_of(PM_VARIANT_X);
    match->rules_stated = true;
  }
  const bool known = has_header(board, HEADER) || has_header(board, X_HEADER);
  if (!known && length == PACKED_LENGTH)
    unpack_older(board, &match->stated, &match->error);
  else if (known && length == HEADER_LENGTH + PACKED_LENGTH)
    unpack(board + HEADER_LENGTH, &match->stated, &match->error);
  else if (!known && g_ascii_isupper(*board))
    g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                _("The SudokuWiki header is “%.3s”, but only S9B and X9B can be read"), board);
  else
    g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                g_dngettext(GETTEXT_PACKAGE, "The link’s cells take %lu character, not 162",
                            "The link’s cells take %lu characters, not 162",
                            length - known * (gulong)HEADER_LENGTH),
                length - known * (gulong)HEADER_LENGTH);
}

/* A link's board parameter, or a packed board pasted on its own, or NULL. */
static const char *find_board(const char *text) {
  for (const char *key = strstr(text, "bd="); key; key = strstr(key + 1, "bd=")) {
    const char *board = key + strlen("bd=");
    if (key > text && pm_is_one_of(key[-1], "?&;") &&
        (g_ascii_isalnum(*board) || pm_is_cell(*board)))
      return board;
  }
  const char *start = text + strspn(text, "> \t");
  const bool known = g_str_has_prefix(start, HEADER) || g_str_has_prefix(start, X_HEADER);
  return known && count_alphanumerics(start) > PM_CELLS ? start : NULL;
}

static const char *find_constraint(const char *page) {
  static const char *const names[] = {"killer", "jigsaw", "colour", "windoku", "kenken"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_strstr_len(page, (gssize)strcspn(page, "?"), names[i]))
      return names[i];
  return NULL;
}

/* The site has a page for each variant, and their links look alike. */
static void read_page(const char *text, const char *board, PmLineMatch *match) {
  const char *start = board;
  while (start > text && g_ascii_isgraph(start[-1]))
    start--;
  g_autofree char *link = g_ascii_strdown(start, board - start);
  const char *site = strstr(link, "sudokuwiki.org/");
  const char *page = site ? strchr(site, '/') + 1 : "?";
  const char *constraint = find_constraint(page);
  if (constraint) {
    g_clear_error(&match->error);
    g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                _("The link is to SudokuWiki’s “%s” solver, whose puzzles cannot be read"),
                constraint);
  } else if (g_str_has_prefix(page, "sudokux")) {
    match->rules = pm_variants_of(PM_VARIANT_X);
    match->rules_stated = true;
  } else if (*page != '?' && !g_str_has_prefix(page, "sudoku.") &&
             !g_str_has_prefix(page, "sudoku?") && !match->rules_stated) {
    match->notice = g_strdup(_("The link is not to the standard solver, so its rules may differ"));
  }
}

bool pm_read_sudokuwiki(const char *text, PmLineMatch *match) {
  const char *board = find_board(text);
  if (!board)
    return false;

  const gsize run = strspn(board, "123456789" PM_BLANKS),
              alphanumerics = count_alphanumerics(board);
  /* A sentence's full stop may follow the link. */
  const bool stop = run == PM_CELLS + 1 && board[PM_CELLS] == '.' && !memchr(board, '.', PM_CELLS);
  match->start = board;
  match->end = board + run;
  if (alphanumerics > MAX(run, 2) || alphanumerics == PACKED_LENGTH)
    read_packed(board, match);
  else
    pm_parse_run(board, run - stop, &match->stated, &match->error);
  if (match->end == board)
    match->end += alphanumerics;
  read_page(text, board, match);
  return true;
}

char *pm_write_sudokuwiki(const PmRecord *record) {
  const PmGrid shown = pm_position_candidates(&record->position, &record->puzzle);
  GString *link = g_string_new("https://www.sudokuwiki.org/sudoku.htm?bd=" HEADER);
  for (int cell = 0; cell < PM_CELLS; cell++) {
    int value = record->puzzle.givens.cells[cell];
    if (!value && record->position.placed.cells[cell])
      value = PLACED_OFFSET + record->position.placed.cells[cell];
    else if (!value && shown.cells[cell])
      value = CANDIDATES_OFFSET + shown.cells[cell];
    g_string_append_c(link, BASE_36[value / BASE]);
    g_string_append_c(link, BASE_36[value % BASE]);
  }
  return g_string_free(link, FALSE);
}
