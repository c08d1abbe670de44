/* A short cut for long lists of classic puzzles, where trying every parser on every line would take
 * longer than solving it. It takes only lines that pm_parse_runs() would read in the same way. */
#include "engine/formats/parse.h"

typedef guint8 Characters __attribute__((vector_size(16)));

static bool any(Characters mask) {
  guint64 halves[2];
  memcpy(halves, &mask, sizeof mask);
  return halves[0] | halves[1];
}

/* False if a character is no digit and no dot, or if both dots and zeros occur: one of them may be
 * a full stop. The last sixteen characters overlap those before them. */
static bool read_givens(const char *text, PmValues *givens) {
  Characters others = {0}, dots = {0}, zeros = {0};
  for (int next = 0; next < PM_CELLS; next += sizeof(Characters)) {
    const int start = MIN(next, PM_CELLS - (int)sizeof(Characters));
    Characters characters;
    memcpy(&characters, text + start, sizeof characters);
    const Characters digits = (characters - '0') & (Characters)(characters != '.');
    others |= (Characters)(digits > PM_DIGITS);
    dots |= (Characters)(characters == '.');
    zeros |= (Characters)(characters == '0');
    memcpy(givens->cells + start, &digits, sizeof digits);
  }
  return !any(others) && !(any(dots) && any(zeros));
}

/* In a piece of the 729 form, every digit would stand in the column of its own number. */
static bool may_be_candidates(const PmValues *givens) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (givens->cells[cell] && givens->cells[cell] != pm_cell_column(cell) + 1)
      return false;
  return true;
}

bool pm_parse_bare_line(PmParser *parser) {
  const char *text = pm_lines_peek_unread(parser->lines, PM_CELLS);
  PmValues givens;
  if (!text || parser->document || parser->collection_version || !read_givens(text, &givens) ||
      may_be_candidates(&givens))
    return false;
  PmStatedBoard stated =
      pm_stated_board_new(PM_FORM_LINE, pm_lines_skip_unread(parser->lines, PM_CELLS));
  stated.givens = givens;
  pm_collector_add_board(parser->collector, &stated);
  return true;
}
