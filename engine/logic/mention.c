#include "engine/logic/mention.h"

#include <string.h>

#include "engine/logic/text.h"

/* Reads a letter and the digits after it, such as "r12". Without them it gives no digits. */
static PmDigits read_lines(const char *text, int *at, char letter) {
  PmDigits lines = 0;
  if (text[*at] == letter)
    for (++*at; text[*at] >= '1' && text[*at] <= '9'; ++*at)
      lines |= pm_digit_bit(text[*at] - '0');
  return lines;
}

static PmMention read_cells(const char *text, int start) {
  PmMention mention = {start, start};
  const PmDigits rows = read_lines(text, &mention.end, 'r');
  const PmDigits columns = read_lines(text, &mention.end, 'c');
  PM_FOR_EACH_DIGIT (row, rows)
    PM_FOR_EACH_DIGIT (column, columns)
      pm_cells_add(&mention.cells, pm_cell_at(row - 1, column - 1));
  return mention;
}

static bool is_whole_word(const char *text, int start, int end) {
  return (start == 0 || !g_ascii_isalpha(text[start - 1])) && !g_ascii_isalnum(text[end]);
}

PmMention pm_mention_at(const char *text, int index, const PmRules *rules) {
  if (index < 0 || index >= (int)strlen(text))
    return (PmMention){0};
  for (int start = index; start >= 0 && g_ascii_isalnum(text[start]); start--) {
    const PmMention mention = read_cells(text, start);
    if (!pm_cells_empty(mention.cells) && index < mention.end &&
        is_whole_word(text, start, mention.end))
      return mention;
  }
  for (int house = 0; house < rules->n_houses; house++) {
    g_autofree char *name = pm_name_houses(rules, (PmHouseSet)1 << house);
    const int length = (int)strlen(name);
    for (int start = MAX(index - length + 1, 0); start <= index; start++)
      if (g_ascii_strncasecmp(text + start, name, length) == 0 &&
          is_whole_word(text, start, start + length))
        return (PmMention){start, start + length, rules->houses[house].set};
  }
  return (PmMention){0};
}
