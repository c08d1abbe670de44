#include "engine/formats/sudokuwiki.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

#define HEADER "S9B"
#define BASE_36 "0123456789abcdefghijklmnopqrstuvwxyz"

enum {
  HEADER_LENGTH = sizeof HEADER - 1,
  BASE = sizeof BASE_36 - 1,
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

static bool unpack(const char *packed, PmStatedBoard *stated, GError **error) {
  if (g_ascii_strncasecmp(packed, HEADER, HEADER_LENGTH) != 0) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The SudokuWiki header is “%.3s”, but only S9B, a standard Sudoku, can be read"),
                packed);
    return false;
  }
  const char *cells = packed + HEADER_LENGTH;
  const gulong length = count_alphanumerics(cells);
  if (length != 2 * (gulong)PM_CELLS) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                g_dngettext(GETTEXT_PACKAGE, "The link has %lu character after S9B, not 162",
                            "The link has %lu characters after S9B, not 162", length),
                length);
    return false;
  }
  for (int cell = 0; cell < PM_CELLS; cell++, cells += 2) {
    const int value = base_36_value(cells[0]) * BASE + base_36_value(cells[1]);
    if (value > CANDIDATES_OFFSET + PM_ALL_DIGITS) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The link’s code for r%1$dc%2$d is unknown"),
                  pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
      return false;
    }
    if (value > CANDIDATES_OFFSET)
      stated->candidates.cells[cell] = value - CANDIDATES_OFFSET;
    else if (value > PLACED_OFFSET)
      stated->placed.cells[cell] = value - PLACED_OFFSET;
    else
      stated->givens.cells[cell] = value;
  }
  return true;
}

/* A link's board parameter, or a packed board pasted on its own, or NULL. */
static const char *find_board(const char *text) {
  for (const char *key = strstr(text, "bd="); key; key = strstr(key + 1, "bd="))
    if (key > text && pm_is_one_of(key[-1], "?&;"))
      return key + strlen("bd=");
  const char *start = text + strspn(text, "> \t");
  return g_str_has_prefix(start, HEADER) && count_alphanumerics(start) > PM_CELLS ? start : NULL;
}

/* The site has a page for each variant, and their links look alike. */
static bool is_other_page(const char *link) {
  g_autofree char *lower = g_ascii_strdown(link, -1);
  const char *site = strstr(lower, "sudokuwiki.org/");
  if (!site)
    return false;
  const char *page = strchr(site, '/') + 1;
  return *page != '?' && !g_str_has_prefix(page, "sudoku.") && !g_str_has_prefix(page, "sudoku?");
}

bool pm_read_sudokuwiki(const char *text, PmLineMatch *match) {
  const char *board = find_board(text);
  if (!board || !*board)
    return false;

  const gsize run = strspn(board, "123456789" PM_BLANKS);
  const bool packed = g_ascii_isalpha(*board) && run < PM_CELLS && count_alphanumerics(board) > 2;
  /* A sentence's full stop may follow the link. */
  const bool stop = run == PM_CELLS + 1 && board[PM_CELLS] == '.' && !memchr(board, '.', PM_CELLS);
  match->start = board;
  match->end = board + (packed ? count_alphanumerics(board) : run);
  if (packed)
    unpack(board, &match->stated, &match->error);
  else if (pm_parse_run(board, run - stop, &match->stated, &match->error) && is_other_page(text))
    match->notice = g_strdup(_("The link is not to the standard solver, so its rules may differ"));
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
