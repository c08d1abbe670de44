#include "engine/formats/row.h"

#include "engine/formats/lines.h"

#define BARS "|!"
#define GAPS " \t,;:/\"'[]{}" BARS
#define BORDER " \t.:'\"+=~#/\\,;*_-" BARS

enum {
  SHORTEST_ROW = 4,
  LONGEST_TOKEN = 2 * PM_DIGITS + 2,
  LONGEST_LINE = 2000,
};

static bool is_letter(char character) {
  return (g_ascii_isalpha(character) && !pm_is_cell(character)) || (guchar)character >= 0x80;
}

/* How programs write a whole number: "3.", "3.0" and "3E+00". Returns its length. */
static gsize whole_number_length(const char *token, gsize length) {
  const gsize whole = *token == '-' ? 2 : 1;
  if (length <= whole || !g_ascii_isdigit(token[whole - 1]))
    return length;
  const char *at = token + whole;
  if (at[0] == '.')
    at += 1 + strspn(at + 1, "0");
  if (pm_is_one_of(at[0], "Ee") && pm_is_one_of(at[1], "+-") && at[2] == '0')
    at += 2 + strspn(at + 2, "0");
  return at == token + length ? whole : length;
}

/* Words and names of cells are prose. One or two letters beside digits are a post's marks. */
static bool is_word(const char *token, gsize length) {
  int letters = 0;
  for (gsize i = 0; i < length; i++) {
    letters += is_letter(token[i]);
    if (i > 0 && token[i] == 'c' && pm_is_digit(token[i - 1]) && pm_is_digit(token[i + 1]))
      return true;
  }
  return letters > 2 || whole_number_length(token, length) > LONGEST_TOKEN ||
         memchr(token, '=', length);
}

static int count_cells(const char *text, const char *end) {
  int count = 0;
  for (; text < end; text++)
    count += pm_is_cell(*text);
  return count;
}

static int count_of(const char *text, const char *end, const char *set) {
  int count = 0;
  for (; text < end; text++)
    count += pm_is_one_of(*text, set);
  return count;
}

/* Where the cells end and a remark begins, or NULL if the line is prose. */
static const char *end_of_cells(const char *text) {
  /* The last row of a quotation, which a command may follow. */
  if (strspn(text, "0123456789.") == PM_DIGITS && pm_is_one_of(text[PM_DIGITS], "\"'") &&
      text[PM_DIGITS + 1] == ' ')
    return text + PM_DIGITS;
  const char *at = text;
  while (*(at += strspn(at, GAPS)) && !is_word(at, strcspn(at, GAPS)))
    at += strcspn(at, GAPS);
  if (*at && count_cells(text, at) < PM_DIGITS)
    return NULL;

  /* In a frame, whatever follows the last bar is a remark. */
  const char *end = at;
  while (end > text && !pm_is_one_of(end[-1], BARS))
    end--;
  return count_of(text, end, BARS) == 4 ? end : at;
}

/* The separator of a spreadsheet's row, whose empty cells are written as nothing, or 0. */
static char field_separator(const char *text, const char *end) {
  static const char *const separators[] = {"\t", ",", ";", "|"};
  const char *best = separators[0];
  for (gsize i = 1; i < G_N_ELEMENTS(separators); i++)
    if (count_of(text, end, separators[i]) > count_of(text, end, best))
      best = separators[i];
  return count_of(text, end, best) >= (*best == '|' ? PM_DIGITS - 1 : 1) ? *best : '\0';
}

bool pm_is_row(const char *text) {
  const char *end = strnlen(text, LONGEST_LINE) < LONGEST_LINE ? end_of_cells(text) : NULL;
  if (!end)
    return false;
  if (pm_is_one_of(*text, BARS) && strstr(text, " " PM_DEAD_CELL " "))
    return true;
  const int cells = count_cells(text, end);
  const char separator[] = {field_separator(text, end), '\0'};
  if (count_of(text, end, "1234567890") > 0)
    return cells >= SHORTEST_ROW || *separator;

  /* Without a digit, it is a row only if all its cells are one kind of blank. */
  if (cells == 0)
    return count_of(text, end, separator) >= PM_DIGITS - 1 && !count_of(text, end, "+=");
  for (const char *blank = PM_BLANKS; *blank; blank++)
    if (count_of(text, end, (const char[]){*blank, '\0'}) == cells)
      return !strchr(text, '+') && (cells == PM_DIGITS || (*blank == '.' && cells <= 16));
  return false;
}

const char *pm_row_after_label(const char *text) {
  enum {
    LONGEST_LABEL = 100
  };
  if (pm_is_cell(*text) && text[strspn(text, "0123456789.-, \t")] == '=')
    return NULL; /* Those are cells. */
  for (const char *at = text; *at && at < text + LONGEST_LABEL; at++)
    if ((pm_is_one_of(*at, "=:(\"'[{") || (*at == ' ' && at > text && is_letter(at[-1]))) &&
        pm_is_row(at + 1) && count_cells(at + 1, end_of_cells(at + 1)) >= PM_DIGITS)
      return at + 1;
  return NULL;
}

bool pm_is_border(const char *text) {
  return !text[strspn(text, BORDER)];
}

static void append(PmRow *row, PmCellText cell) {
  if (row->width < PM_CELLS)
    row->cells[row->width] = cell;
  row->width++;
}

static void add_digit(PmCellText *cell, int digit) {
  const PmDigits bit = pm_digit_bit(digit);
  if (cell->after_fall || cell->before_fall >= bit)
    cell->after_fall |= bit;
  else
    cell->before_fall |= bit;
  cell->digits |= bit;
  cell->length = MIN(cell->length + 1, G_MAXUINT8);
}

static void note_mark(PmRow *row, const char *text, gsize length) {
  if (*row->mark)
    return;
  const char *end = text;
  g_utf8_validate_len(text, MIN(length, sizeof row->mark - 1), &end);
  g_strlcpy(row->mark, text, end - text + 1);
}

/* A star on its own marks its neighbour, unless it is the grid's blank. */
static void drop_lone_marks(PmRow *row) {
  if (row->width <= PM_DIGITS || row->width > PM_CELLS)
    return;
  int kept = 0;
  PmRow unmarked = *row;
  for (int i = 0; i < row->width; i++)
    if (row->cells[i].blank != '*')
      unmarked.cells[kept++] = row->cells[i];
  unmarked.width = kept;
  if (kept == PM_DIGITS) {
    *row = unmarked;
    note_mark(row, "*", 1);
  }
}

static void split_characters(PmRow *row, const char *text, const char *end) {
  const char *after_cells = end;
  while (after_cells > text && !pm_is_cell(after_cells[-1]))
    after_cells--;
  for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
    PmCellText cell = {.blank = pm_is_digit(*at) ? '\0' : *at};
    if (pm_is_digit(*at))
      add_digit(&cell, *at - '0');
    cell.placed = at > text && at[-1] == 'u';
    if (pm_is_cell(*at)) {
      append(row, cell);
    } else if (g_str_has_prefix(at, PM_DEAD_CELL)) {
      append(row, (PmCellText){0});
    } else if (!pm_is_one_of(*at, GAPS "()")) {
      const bool label = g_ascii_isalpha(*at) && (row->width == 0 || at >= after_cells);
      row->letters += g_ascii_isalpha(*at);
      if (!label && !(*at == 'u' && pm_is_digit(at[1])))
        note_mark(row, at, g_utf8_next_char(at) - at);
    }
  }
  drop_lone_marks(row);
}

/* Reads a token, less its marks. Returns false if it is no cell, such as a label or "1.3". */
static bool read_token(const char *token, gsize length, PmCellText *cell) {
  *cell = (PmCellText){0};
  if (length == 1 && pm_is_one_of(*token, PM_BLANKS)) {
    cell->blank = *token;
    return true;
  }
  if (length == strlen(PM_DEAD_CELL) && memcmp(token, PM_DEAD_CELL, length) == 0)
    return true;

  for (gsize i = 0; i < length; i++)
    if (pm_is_digit(token[i]))
      add_digit(cell, token[i] - '0');
  cell->placed = length == 2 && token[0] == 'u';
  cell->minus_one = length == 2 && token[0] == '-' && token[1] == '1';
  return cell->digits && !count_of(token, token + length, ".0");
}

/* Whether a token says more than its digits. Brackets and a row's letter say nothing. */
static bool is_marked(const char *token, gsize length, const PmCellText *cell) {
  const int plain = count_of(token, token + length, "123456789()");
  if (cell->blank || cell->placed || cell->minus_one)
    return false;
  return plain < (int)length && (cell->digits || length > 1 || !g_ascii_isalpha(*token));
}

static bool has_lone_dot(const char *text) {
  for (const char *at = text; *(at += strspn(at, GAPS)); at += strcspn(at, GAPS))
    if (*at == '.' && strcspn(at, GAPS) == 1)
      return true;
  return false;
}

static void split_tokens(PmRow *row, const char *text, const char *end) {
  for (const char *at = text; (at += strspn(at, GAPS)) < end; at += strcspn(at, GAPS)) {
    const gsize length = whole_number_length(at, strcspn(at, GAPS));
    PmCellText cell;
    if (read_token(at, length, &cell))
      append(row, cell);
    else
      row->letters += g_ascii_isalnum(*at);
    const bool amid_cells = row->width > 0 && count_cells(at + length, end) > 0;
    const bool lost_gap =
        at[length] == '.' && length + 1 == strcspn(at, GAPS) && has_lone_dot(text);
    if (is_marked(at, length, &cell) || (amid_cells && !cell.digits && !cell.blank && *at != '(') ||
        lost_gap)
      note_mark(row, at, length + lost_gap);
  }
  drop_lone_marks(row);
}

static void append_field(PmRow *row, const char *field, const char *end, bool is_last) {
  PmRow inside = {0};
  g_autofree char *text = g_strndup(field, end - field);
  split_tokens(&inside, text, text + (end - field));
  note_mark(row, inside.mark, strlen(inside.mark));
  if (inside.width == 0 && (inside.letters == 0 || row->width == 0)) {
    append(row, (PmCellText){.blank = ' ', .label = inside.letters > 0});
    return;
  }
  PmCellText cell = inside.cells[0];
  bool whole = inside.width > 0 || is_last;
  for (int i = 1; i < MIN(inside.width, PM_CELLS); i++) {
    whole &= cell.digits && inside.cells[i].digits;
    PM_FOR_EACH_DIGIT (digit, inside.cells[i].digits)
      add_digit(&cell, digit);
  }
  if (!whole)
    note_mark(row, text, strlen(text));
  if (inside.width > 0)
    append(row, cell);
  row->letters += inside.letters;
}

static void split_fields(PmRow *row, const char *text, const char *end) {
  const char separator = field_separator(text, end);
  if (!separator)
    return;
  if (separator == '|' && *pm_skip_spaces(text) == '|') {
    text = pm_skip_spaces(text) + 1;
    while (end > text && *--end != '|')
      continue;
  }
  bool quoted = false;
  for (const char *at = text; at <= end; at++) {
    quoted ^= at < end && *at == '"';
    if (at == end || (*at == separator && !quoted)) {
      append_field(row, text, at, at == end);
      text = at + 1;
    }
  }
}

void pm_row_split(PmRow *row, const char *text, PmSplit split) {
  static void (*const splitters[PM_SPLITS])(PmRow *, const char *, const char *) = {
      split_characters, split_tokens, split_fields};
  const char *end = end_of_cells(text);
  row->width = row->letters = 0;
  row->end = end ? end : text;
  *row->mark = '\0';
  if (end)
    splitters[split](row, text, end);
}

char pm_row_blank(const PmRow *row) {
  for (int i = 0; i < MIN(row->width, PM_CELLS); i++)
    if (!row->cells[i].blank)
      return '\0';
  /* A bullet or a margin at its edge is no guide. */
  return row->width > 0 ? row->cells[MIN(row->width, PM_CELLS) / 2].blank : ' ';
}

int pm_cell_text_number(const PmCellText *cell) {
  if (cell->blank)
    return cell->blank == '0' ? 0 : -1;
  return cell->length == 1 ? pm_digits_first(cell->digits) : -1;
}

bool pm_row_is_ruler(const PmRow *row) {
  int count = 0, first = 0;
  for (int i = 0; i < MIN(row->width, PM_CELLS); i++) {
    if (row->cells[i].blank == ' ')
      continue;
    const int number = pm_cell_text_number(&row->cells[i]);
    first = count ? first : number;
    if (first < 0 || first > 1 || number != first + count++)
      return false;
  }
  return count == PM_DIGITS;
}

void pm_row_drop_first(PmRow *row, int count) {
  memmove(row->cells, row->cells + count, (PM_CELLS - count) * sizeof row->cells[0]);
  row->width -= count;
}
