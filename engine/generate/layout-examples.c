#include "engine/generate/layout-examples.h"

static const struct {
  const char *title;
  const char *author;
  const char *line;
} examples[PM_N_EXAMPLES] = {
    {"Easter Monster", "JPF",
     "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"},
    {"Golden Nugget", "tarek",
     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."},
};

PmRecord *pm_layout_example(PmLayoutExample example) {
  PmValues givens = {0};
  pm_values_from_line(examples[example].line, &givens);
  const PmPuzzle puzzle = pm_puzzle_from_givens(PM_STANDARD_RULES, &givens);
  PmRecord *record = pm_record_new(&puzzle);
  record->rules_stated = true;
  record->title = g_strdup(examples[example].title);
  record->author = g_strdup(examples[example].author);
  return record;
}
