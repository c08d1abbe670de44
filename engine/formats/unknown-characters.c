#include "engine/formats/unknown-characters.h"

#include "engine/core/grid.h"
#include "engine/formats/lines.h"

/* While a line is worked on, each is this one byte, which plain text never holds. */
#define UNKNOWN "\1"

enum {
  WIDTH = sizeof PM_UNKNOWN_CHARACTER - 1,
  ELLIPSIS_DOTS = 3,
  SPACED_ROW = 2 * PM_DIGITS - 1,
};

static bool is_letter(char character) {
  return g_ascii_isalpha(character) && !pm_is_cell(character);
}

static GString *mark_unknown(const char *text) {
  GString *marked = g_string_new(NULL);
  for (const char *at = text; *at;) {
    const bool in_word = at > text && is_letter(at[-1]);
    if (!in_word && g_str_has_prefix(at, PM_UNKNOWN_CHARACTER) && !is_letter(at[WIDTH])) {
      g_string_append(marked, UNKNOWN);
      at += WIDTH;
    } else {
      g_string_append_c(marked, *at++);
    }
  }
  return marked;
}

/* What makes `goal` cells of the text, or NULL. A dash is a blank, but may also draw a border. */
static const char *blanks_to_reach(const char *text, gsize length, gsize goal) {
  gsize cells = 0, unknown = 0;
  for (gsize i = 0; i < length; i++) {
    cells += pm_is_cell(text[i]);
    unknown += text[i] == *UNKNOWN;
  }
  if (cells + unknown == goal)
    return "-";
  return cells + ELLIPSIS_DOTS * unknown == goal ? "..." : NULL;
}

/* Whether every other character is unknown, as in a row with no-break spaces between its cells. */
static bool is_spaced_row(const char *run, gsize length) {
  for (gsize i = 1; i < length; i += 2)
    if (run[i] != *UNKNOWN)
      return false;
  return length == SPACED_ROW;
}

void pm_settle_unknown_characters(char *text) {
  g_autoptr(GString) marked = mark_unknown(text);
  const char *in_row = blanks_to_reach(marked->str, marked->len, PM_DIGITS);
  for (const char *run = marked->str; *run;) {
    const gsize length = MAX(strspn(run, "123456789" PM_BLANKS UNKNOWN), 1);
    const bool spaced = is_spaced_row(run, length);
    const char *blanks = in_row ? in_row : blanks_to_reach(run, length, PM_CELLS);
    if (!blanks)
      blanks = blanks_to_reach(run, length, PM_CANDIDATES);
    for (gsize i = 0; i < length; i++)
      if (run[i] != *UNKNOWN)
        *text++ = run[i];
      else if (spaced)
        *text++ = i % 2 ? ' ' : '-';
      else
        text = g_stpcpy(text, blanks ? blanks : " ");
    run += length;
  }
  *text = '\0';
}
