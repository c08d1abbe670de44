#include "engine/formats/links/iss.h"

enum {
  MOST_LINES = 2000
};

typedef enum {
  OTHER,
  GAP, /* Blank, or a comment. */
  CONSTRAINTS,
  GIVENS, /* Of more cells than a row has, and so a puzzle's own. */
} LineKind;

static LineKind kind_of(const PmInputLine *line) {
  if (!line || line->damage)
    return OTHER;
  const char *text = line->raw + strspn(line->raw, "> \t");
  if (!*text || *text == '#')
    return GAP;
  const bool named =
      *text == '.' && g_ascii_isupper(text[1]) && (g_ascii_islower(text[2]) || strchr(text, '~'));
  if (!named && !g_str_has_prefix(text, ".~") && !g_str_has_prefix(text, "~R"))
    return OTHER;
  int cells = 0;
  for (const char *at = text; (at = strstr(at, "~R")); at++)
    cells += strcspn(at + 1, "_~.") == strlen("R1C1") && at[strlen("~R1C1")] == '_';
  return cells > PM_DIGITS && *text == '.' ? GIVENS : CONSTRAINTS;
}

/* The next puzzle begins at its givens, or at the gap before them if there is one. */
void pm_iss_join_lines(PmInputLines *lines) {
  const LineKind first = kind_of(pm_lines_peek(lines, 0));
  if (first < CONSTRAINTS)
    return;
  bool has_givens = first == GIVENS;
  int count = 1, count_at_gap = 0;
  for (int ahead = 1; ahead < MOST_LINES; ahead++) {
    const LineKind kind = kind_of(pm_lines_peek(lines, ahead));
    if (kind == OTHER)
      break;
    if (kind == GIVENS && has_givens) {
      count = count_at_gap ? count_at_gap : count;
      break;
    }
    has_givens |= kind == GIVENS;
    if (kind != GAP)
      count = ahead + 1;
    else if (has_givens)
      count_at_gap = count;
  }
  if (count > 1)
    pm_lines_join(lines, count);
}
