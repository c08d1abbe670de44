#include "engine/formats/spelled-blanks.h"

#include "engine/core/grid.h"
#include "engine/formats/lines.h"

#define GAPS " \t,;|[]{}()\"'"

static bool is_blank_word(const char *token, gsize length) {
  static const char *const words[] = {"none", "null", "nil", "nan", "na", "n/a", "#n/a"};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (strlen(words[i]) == length && g_ascii_strncasecmp(token, words[i], length) == 0)
      return true;
  return false;
}

/* The words count only among nine or more cells in succession. */
static void settle_words(char *text) {
  char *first = NULL;
  int cells = 0;
  for (char *token = text; *(token += strspn(token, GAPS)); token += strcspn(token, GAPS)) {
    const gsize length = strcspn(token, GAPS);
    const bool digit = pm_is_digit(*token) && 1 + strspn(token + 1, ".0") == length;
    if (!digit && !is_blank_word(token, length)) {
      cells = 0;
      continue;
    }
    first = cells++ ? first : token;
    for (; cells >= PM_DIGITS && first <= token; first += strspn(first, GAPS)) {
      const gsize skipped = strcspn(first, GAPS);
      if (is_blank_word(first, skipped))
        *(char *)memset(first, ' ', skipped) = '.';
      first += skipped;
    }
  }
}

/* Beside another kind of blank, or in a line of another length, the sign is a mark or damage. */
static void settle_question_marks(char *text) {
  int cells = 0;
  for (const char *at = text; *at; at++)
    if (*at == '?' || pm_is_digit(*at))
      cells++;
    else if (!pm_is_one_of(*at, GAPS))
      return;
  if (cells == PM_DIGITS || cells == PM_CELLS)
    g_strdelimit(text, "?", '.');
}

/* Beside other fields, it may be the candidates of one cell. */
static void settle_quoted_row(char *text) {
  char *quote = strpbrk(text, "\"'");
  if (!quote || strspn(quote + 1, " 123456789") != PM_DIGITS || quote[PM_DIGITS + 1] != *quote ||
      strpbrk(quote + PM_DIGITS + 2, "123456789\"'") || text + strcspn(text, "123456789") < quote)
    return;
  for (int i = 1; i <= PM_DIGITS; i++)
    quote[i] = quote[i] == ' ' ? '.' : quote[i];
}

/* In a spreadsheet's row, an empty string may be a margin, so this is for arrays only. */
static void settle_empty_strings(char *text) {
  char *at = strpbrk(text, "[]{}") ? text : NULL;
  while (at && (at = strpbrk(at, "\"'"))) {
    char *end = strchr(at + 1, *at);
    if (end && pm_skip_spaces(at + 1) == end)
      *(char *)memset(at, ' ', end + 1 - at) = '.';
    at = end ? end + 1 : NULL;
  }
}

void pm_settle_spelled_blanks(char *text) {
  if (strpbrk(text, "Nn"))
    settle_words(text);
  settle_question_marks(text);
  settle_quoted_row(text);
  settle_empty_strings(text);
}
