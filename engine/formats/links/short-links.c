#include "engine/formats/links/short-links.h"

#include <glib/gi18n-lib.h>

#include "engine/formats/links/link-pattern.h"

static PmLinkPattern pattern = {
    "(" PM_SUDOKUPAD_HOST "[" PM_WORD
    "?]|f-puzzles\\.com/?\\?id=|sudoku\\.coach/[a-z]{2}/s/)[" PM_WORD "/=-]{3}",
    {"sudokupad.", "crackingthecryptic.", "f-puzzles.", "sudoku.coach"},
};

char *pm_short_link_describe(const char *text) {
  PmLineMatch match = {0};
  g_autofree char *start = pm_link_find(&pattern, text, &match);
  if (!start)
    return NULL;
  if (strstr(match.start, "/scf"))
    return g_strdup(_("SudokuPad’s compact “scf” links cannot be read"));
  const char *site = strstr(start, "f-puzzles") ? "f-puzzles"
                     : strstr(start, ".coach")  ? "sudoku.coach"
                                                : "SudokuPad";
  /* Translators: %s is a site, such as SudokuPad */
  return g_strdup_printf(_("This short %s link holds only an id, not the puzzle, and Pencilmark "
                           "fetches nothing. Paste the long link instead"),
                         site);
}
