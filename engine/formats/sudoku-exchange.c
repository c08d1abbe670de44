/* Each character is a number up to 59: its units are a cell, and its tens the blanks after it. */
#include "engine/formats/sudoku-exchange.h"

#include "engine/formats/parse.h"

static const char numbers[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

static const char *find_parameter(const char *link) {
  for (const char *at = link; *at && !g_ascii_isspace(*at); at++)
    if (pm_is_one_of(*at, "?&;") && g_str_has_prefix(at + 1, "s="))
      return at + strlen("?s=");
  return NULL;
}

bool pm_read_sudoku_exchange(const char *text, PmLineMatch *match) {
  const char *link = strstr(text, "sudokuexchange.com/");
  const char *packed = link ? find_parameter(link) : NULL;
  if (!packed || strspn(packed, "0123456789.") >= PM_CELLS)
    return false;

  g_autoptr(GString) run = g_string_new(NULL);
  const char *at = packed;
  for (; g_ascii_isalnum(*at); at++) {
    const char *number = strchr(numbers, *at);
    const int value = number ? (int)(number - numbers) : 0;
    g_string_append_c(run, number ? '0' + value % 10 : *at);
    g_string_append_len(run, ".....", value / 10);
  }
  match->start = link;
  match->end = at;
  pm_parse_run(run->str, run->len, &match->stated, &match->error);
  return true;
}
