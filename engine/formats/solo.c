/* "3x3:" and the cells, where a letter is so many blanks and "_" parts two numbers. Letters before
 * the colon name a variant. */
#include "engine/formats/solo.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

enum {
  SHORTEST_CELLS = 12
};

static void read_cells(const char *cells, PmLineMatch *match) {
  int count = 0;
  for (const char *at = cells; at < match->end; at++) {
    if (g_ascii_isdigit(*at) && (*at == '0' || g_ascii_isdigit(at[1]))) {
      g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                  _("The Solo game id has “%.2s”, which is no digit from 1 to 9"), at);
      return;
    }
    if (pm_is_digit(*at) && count < PM_CELLS)
      match->stated.givens.cells[count] = *at - '0';
    count += g_ascii_islower(*at) ? *at - 'a' + 1 : pm_is_digit(*at);
  }
  if (count != PM_CELLS)
    pm_set_cell_count_error(count, &match->error);
}

static bool is_size(const char *text) {
  return pm_is_digit(text[0]) && (text[1] == 'j' || (text[1] == 'x' && pm_is_digit(text[2])));
}

bool pm_read_solo(const char *text, PmLineMatch *match) {
  for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
    const char *start = colon, *cells = colon + 1;
    while (start > text && g_ascii_isalnum(start[-1]))
      start--;
    if (!is_size(start))
      continue;
    const gsize length = strspn(cells, "0123456789_" LETTERS);
    if (length < SHORTEST_CELLS || strcspn(cells, LETTERS) >= length)
      continue;

    match->start = start;
    match->end = cells + length;
    g_autofree char *kind = g_strndup(start, colon - start);
    if (g_str_equal(kind, "3x3x")) {
      match->rules = pm_variants_of(PM_VARIANT_X);
      match->rules_stated = true;
    } else if (!g_str_equal(kind, "3x3")) {
      match->end = cells + strspn(cells, "0123456789_," LETTERS);
      g_set_error(&match->error, PM_ERROR, PM_ERROR_INVALID,
                  _("The Solo game is of the kind “%.20s”, but only 3x3 and 3x3x can be read"),
                  kind);
      return true;
    }
    read_cells(cells, match);
    return true;
  }
  return false;
}
