/* "---------" may be a border or nine empty cells, and "1 2 3 4 5 6 7 8 9" a ruler or a row. No
 * line can settle that alone, so all the lines that could be rows are gathered first. A row of
 * blanks is a border if no row with digits uses that blank. For those still in doubt, each usual
 * placing of borders (Skip) is tried in turn.
 *
 * A reading is accepted only if it gives nine rows of nine cells, and what follows them is nothing,
 * a ruler or whole further boards. Rows left over would mean that the board might start elsewhere,
 * and a board that is shifted by a row is worse than none. */
#include "engine/formats/block.h"

enum {
  MOST_LINES_AHEAD = 4 * PM_MOST_BLOCK_ROWS,
  BAND = 3,
};

/* A row of dashes or of empty fields may be a row, a border or padding. These are tried in turn. */
typedef enum {
  SKIP_NONE,
  SKIP_BETWEEN_BANDS,
  SKIP_AROUND_BANDS,
  SKIP_ALL,
  SKIP_MARGINS,
  SKIPS,
} Skip;

static bool is_doubtful(const PmRow *row) {
  return pm_is_one_of(pm_row_blank(row), " -*_");
}

void pm_block_gather(PmBlock *block, PmInputLines *lines, const char *start) {
  int wanted = PM_DIGITS;
  bool gap = false;
  block->count = 0;
  for (int ahead = 0; ahead < MOST_LINES_AHEAD && block->count < PM_MOST_BLOCK_ROWS; ahead++) {
    PmInputLine *line = pm_lines_peek(lines, ahead);
    if (!line || line->damage)
      return;
    const char *text = ahead ? line->plain : start;
    if (pm_is_row(text)) {
      PmBlockRow *next = &block->rows[block->count++];
      *next = (PmBlockRow){line, text, ahead, gap};
      pm_row_split(&next->row, text, PM_SPLIT_CHARACTERS);
      const bool label =
          block->count == 1 && (pm_row_is_ruler(&next->row) || next->row.width != PM_DIGITS);
      wanted -= !label && !is_doubtful(&next->row);
      gap = false;
    } else if (ahead == 0 || !pm_is_border(line->plain)) {
      return;
    } else if (!*pm_skip_spaces(line->plain)) {
      gap = true;
      if (wanted <= 0)
        return;
    }
  }
}

static bool uses_blank(const PmBlock *block, char blank) {
  for (int i = 0; i < block->count; i++) {
    const PmRow *row = &block->rows[i].row;
    if (pm_row_blank(row))
      continue;
    for (int column = 0; column < MIN(row->width, PM_CELLS); column++)
      if (row->cells[column].blank == blank)
        return true;
  }
  return false;
}

void pm_block_split(PmBlock *block, const PmBlock *gathered, PmSplit split) {
  block->count = gathered->count;
  for (int i = 0; i < block->count; i++) {
    block->rows[i] = gathered->rows[i];
    pm_row_split(&block->rows[i].row, block->rows[i].text, split);
  }

  bool border[PM_MOST_BLOCK_ROWS] = {0};
  for (int i = 0; i < block->count; i++) {
    const PmRow *row = &block->rows[i].row;
    border[i] = is_doubtful(row) && (row->width == 0 || !uses_blank(block, pm_row_blank(row)));
  }
  int kept = 0;
  bool gap = false;
  for (int i = 0; i < block->count; i++) {
    gap |= block->rows[i].after_gap;
    if (border[i])
      continue;
    block->rows[kept] = block->rows[i];
    block->rows[kept++].after_gap = gap;
    gap = false;
  }
  block->count = kept;
}

static bool skips(Skip skip, int taken, bool just_skipped) {
  switch (skip) {
  case SKIP_ALL:
    return true;
  case SKIP_BETWEEN_BANDS:
    return taken % BAND == 0 && taken % PM_DIGITS != 0 && !just_skipped;
  case SKIP_AROUND_BANDS:
    return taken % BAND == 0 && !just_skipped;
  case SKIP_MARGINS:
    return taken % PM_DIGITS == 0;
  default:
    return false;
  }
}

/* Blank lines may part the bands, or every row. Among more rows, others may mean two boards. */
static bool gaps_are_regular(const PmBoardRows *board) {
  bool all = true, only_bands = true;
  for (int i = 1; i < PM_DIGITS; i++) {
    all &= board->rows[i].after_gap;
    only_bands &= !board->rows[i].after_gap || i % BAND == 0;
  }
  return all || only_bands;
}

static void drop_row_labels(PmBoardRows *board) {
  const PmRow *top = &board->rows[0].row;
  const int first = top->width > 0 && pm_cell_text_number(&top->cells[0]) == 0 ? 0 : 1;
  for (int i = 0; i < PM_DIGITS; i++) {
    const PmRow *row = &board->rows[i].row;
    if (row->width <= PM_DIGITS || pm_cell_text_number(&row->cells[0]) != first + i)
      return;
  }
  for (int i = 0; i < PM_DIGITS; i++)
    pm_row_drop_first(&board->rows[i].row, 1);
}

/* A list in YAML or Markdown starts each row with a dash or a star. */
static void drop_bullets(PmBoardRows *board) {
  for (int i = 0; i < PM_DIGITS; i++) {
    const PmBlockRow *row = &board->rows[i];
    if (row->row.width != PM_DIGITS + 1 || !pm_is_one_of(row->text[0], "-*") ||
        row->text[1] != ' ' || strchr(row->text + 1, row->text[0]))
      return;
  }
  for (int i = 0; i < PM_DIGITS; i++)
    pm_row_drop_first(&board->rows[i].row, 1);
}

/* Cuts a spreadsheet's empty columns from both sides, if what is left must be the board. */
static void drop_margins(PmBoardRows *board) {
  int first = PM_CELLS, last = -1;
  for (int i = 0; i < PM_DIGITS; i++) {
    const PmRow *row = &board->rows[i].row;
    for (int column = 0; column < MIN(row->width, PM_CELLS); column++)
      if (row->cells[column].blank != ' ') {
        first = MIN(first, column);
        last = MAX(last, column);
      }
  }
  if (last - first != PM_DIGITS - 1 && (first != 0 || last >= PM_DIGITS))
    return;
  for (int i = 0; i < PM_DIGITS; i++) {
    PmRow *row = &board->rows[i].row;
    pm_row_drop_first(row, MIN(first, row->width));
    row->width = MIN(row->width, PM_DIGITS);
  }
}

/* Editors trim a row's last tabs. That is told from a lost cell by no row ending in a tab. */
static void pad_trimmed_rows(PmBoardRows *board) {
  bool has_empty_field = false;
  for (int i = 0; i < PM_DIGITS; i++) {
    const PmRow *row = &board->rows[i].row;
    if (row->width < 1 || row->width > PM_DIGITS || row->letters ||
        row->cells[row->width - 1].blank)
      return;
    for (int column = 0; column < row->width; column++)
      has_empty_field |= row->cells[column].blank == ' ';
  }
  for (int i = 0; i < PM_DIGITS && has_empty_field; i++)
    for (PmRow *row = &board->rows[i].row; row->width < PM_DIGITS; board->padded = true)
      row->cells[row->width++] = (PmCellText){.blank = ' '};
}

/* Between bars, a row that has lost its first is counted from another place than the rest. */
static bool has_even_frame(const PmBoardRows *board) {
  int framed = 0;
  bool shifted = false;
  for (int i = 0; i < PM_DIGITS; i++) {
    const PmBlockRow *row = &board->rows[i];
    framed += row->text[0] == '|';
    shifted |= row->text[0] != '|' && row->row.cells[PM_DIGITS - 1].blank == ' ';
  }
  return !shifted || framed < PM_DIGITS - 1;
}

static bool make_square(PmBoardRows *board) {
  drop_margins(board);
  drop_row_labels(board);
  drop_bullets(board);
  pad_trimmed_rows(board);
  for (int i = 0; i < PM_DIGITS; i++)
    if (board->rows[i].row.width != PM_DIGITS)
      return false;
  return has_even_frame(board);
}

/* Whether the rows from `next` on leave the board alone: none, labels, or whole further boards. */
static bool ends_cleanly(const PmBlock *block, int next, PmBoardRows *board, int width) {
  int end = next;
  while (end < block->count && !block->rows[end].after_gap && block->rows[end].row.width == width)
    end++;
  if (end == next + 1 && pm_row_is_ruler(&block->rows[next].row) &&
      pm_row_is_ruler(&block->rows[0].row) && block->rows[0].line != board->rows[0].line) {
    board->lines_used = block->rows[next].ahead + 1;
    return true;
  }
  board->crowded = end == PM_MOST_BLOCK_ROWS;
  /* An empty row parts two boards beyond doubt if the first has digits at its top and bottom. */
  const bool parted = end - next >= PM_DIGITS && is_doubtful(&block->rows[next - 1].row) &&
                      !is_doubtful(&board->rows[0].row) &&
                      !is_doubtful(&board->rows[PM_DIGITS - 1].row);
  board->crowded &= !parted;
  return (end - next) % PM_DIGITS == 0 || board->crowded || parted;
}

static bool pick_skipping(const PmBlock *block, int first, Skip skip, PmBoardRows *board) {
  int taken = 0, skipped = 0, next = first;
  bool just_skipped = false, gap = false, inside = false;
  for (; next < block->count; next++) {
    const PmBlockRow *row = &block->rows[next];
    just_skipped = is_doubtful(&row->row) && skips(skip, taken, just_skipped);
    if (taken == PM_DIGITS && (!just_skipped || row->after_gap))
      break;
    gap |= row->after_gap;
    skipped += just_skipped;
    inside |= just_skipped && taken % PM_DIGITS != 0;
    board->lines_used = row->ahead + 1;
    if (!just_skipped) {
      board->rows[taken] = *row;
      board->rows[taken++].after_gap = gap;
      gap = false;
    }
  }
  if (taken < PM_DIGITS || (skip == SKIP_BETWEEN_BANDS && skipped != BAND - 1) ||
      (skip == SKIP_AROUND_BANDS && skipped != BAND + 1))
    return false;
  /* With empty rows on both sides, the board could start on more than one. */
  if (skip == SKIP_MARGINS && is_doubtful(&block->rows[first].row) &&
      is_doubtful(&board->rows[PM_DIGITS - 1].row))
    return false;

  const int width = board->rows[PM_DIGITS - 1].row.width;
  board->padded = board->crowded = false;
  const bool empty_edge =
      is_doubtful(&board->rows[0].row) || is_doubtful(&board->rows[PM_DIGITS - 1].row);
  board->guessed = skipped > 0 && (inside ? skip == SKIP_ALL : empty_edge);
  const bool alone = first == 0 && block->count == PM_DIGITS;
  return (alone || gaps_are_regular(board)) && ends_cleanly(block, next, board, width) &&
         make_square(board);
}

bool pm_block_pick(const PmBlock *block, int first, PmBoardRows *board) {
  const bool ruler = first < block->count && pm_row_is_ruler(&block->rows[first].row);
  for (int start = first; start <= first + ruler; start++)
    for (Skip skip = SKIP_NONE; skip < SKIPS; skip++)
      if (pick_skipping(block, start, skip, board))
        return true;
  return false;
}

int pm_block_extent(const PmBlock *block) {
  const bool spaced = block->count > 2 && block->rows[1].after_gap && block->rows[2].after_gap;
  int count = MIN(block->count, 1);
  while (count < block->count &&
         (!block->rows[count].after_gap || (count < PM_DIGITS && (spaced || count % BAND == 0))))
    count++;
  return count;
}
