/* The text is cut into words, and neighbouring words of cell characters make a stretch. It looks
 * like part of a puzzle if it is a row, a long run, or a list of deleted candidates. So does a long
 * word of mixed letters and digits, which may be a puzzle in a packed form that is not known. */
#include "engine/formats/leftovers.h"

#include "engine/core/grid.h"
#include "engine/formats/lines.h"
#include "engine/formats/row.h"

#define GAPS " \t,;:|!/\"'()[]{}<>=&?#"
#define CELLS "123456789+" PM_BLANKS

enum {
  TRIPLE = 3, /* A third of a row, or a deleted candidate. */
  FEWEST_WORDS_OF_ROW = PM_DIGITS - 1,
  SHORTEST_RUN_IN_LIST = 20,
  SHORTEST_PACKED_PUZZLE = 40,
};

typedef struct {
  const char *start;
  const char *end;
  int words;
  int triples;
  int digits;
  int cells;
  int longest;
} Stretch;

static int count_digits(const char *word, gsize length) {
  int count = 0;
  for (gsize i = 0; i < length; i++)
    count += pm_is_digit(word[i]);
  return count;
}

/* A decimal fraction or a date. */
static bool is_figure(const char *word, gsize length) {
  const gsize whole = strspn(word, "0123456789");
  if (whole == 0 || whole + 1 >= length || length >= SHORTEST_RUN_IN_LIST || length == PM_DIGITS)
    return false;
  const char *rest = word + whole + 1;
  return pm_is_one_of(word[whole], ".-") && g_ascii_isdigit(*rest) &&
         !g_strstr_len(word, (gssize)length, "..");
}

static bool is_packed(const char *word, gsize length) {
  gsize unbroken = 0;
  int digits = 0;
  bool beyond_hexadecimal = false;
  for (gsize i = 0; i < length; i++) {
    unbroken = g_ascii_isalnum(word[i]) ? unbroken + 1 : 0;
    digits += g_ascii_isdigit(word[i]);
    beyond_hexadecimal |= unbroken && !g_ascii_isxdigit(word[i]);
    if (unbroken >= SHORTEST_PACKED_PUZZLE && beyond_hexadecimal && digits > 0)
      return true;
  }
  return false;
}

static bool looks_like_cells(const Stretch *stretch, bool beside_puzzle) {
  if (stretch->digits == 0)
    return false;
  if (beside_puzzle)
    return stretch->longest >= SHORTEST_RUN_IN_LIST || stretch->words >= 2 * FEWEST_WORDS_OF_ROW ||
           (stretch->triples >= TRIPLE && stretch->triples == stretch->words);
  return stretch->longest >= PM_DIGITS || stretch->words >= FEWEST_WORDS_OF_ROW ||
         stretch->triples >= TRIPLE;
}

static void offer(PmLeftover *leftover, const char *start, const char *end, int cells) {
  if (cells > leftover->cells)
    *leftover = (PmLeftover){start, end - start, cells, leftover->digits};
}

static void end_stretch(Stretch *stretch, bool beside_puzzle, PmLeftover *leftover) {
  if (looks_like_cells(stretch, beside_puzzle))
    offer(leftover, stretch->start, stretch->end, stretch->cells);
  *stretch = (Stretch){0};
}

/* Whether there are nine fields or more, and one is a digit, whatever the others hold. */
static bool has_fields_of_row(const char *text) {
  int fields = 0, digits = 0;
  for (const char *field = text;; field++) {
    const gsize length = strcspn(field, "\t,;|");
    const char *word = field + strspn(field, " \"");
    digits += pm_is_digit(*word) && word + 1 + strspn(word + 1, " \"") == field + length;
    fields++;
    if (!*(field += length))
      return fields >= PM_DIGITS && digits > 0;
  }
}

/* A row in any spelling that the grid's parsers know, even with a cell too few or too many. */
static bool is_row(const char *text) {
  if (!text[strspn(text, " 123456789|")] && strchr(text, '|') != strrchr(text, '|'))
    return true;
  if (has_fields_of_row(text))
    return true;
  const char *cells = pm_is_row(text) ? text : pm_row_after_label(text);
  for (PmSplit split = PM_SPLIT_TOKENS; cells && split < PM_SPLITS; split++) {
    PmRow row;
    pm_row_split(&row, cells, split);
    int single = 0;
    for (int i = 0; i < MIN(row.width, PM_CELLS); i++)
      single += row.cells[i].length == 1;
    if (row.width >= FEWEST_WORDS_OF_ROW && single > 0)
      return true;
  }
  return false;
}

/* Dashes, stars and empty fields also make borders and margins. */
static bool is_empty_row(const char *text) {
  for (PmSplit split = 0; split < PM_SPLIT_FIELDS; split++) {
    PmRow row;
    pm_row_split(&row, text, split);
    if (row.width == PM_DIGITS && pm_is_one_of(pm_row_blank(&row), ".0") && pm_is_row(text))
      return true;
  }
  return false;
}

PmLeftover pm_leftover_find(const char *text, bool beside_puzzle) {
  PmLeftover leftover = {0};
  Stretch stretch = {0};
  for (const char *word = text; *(word += strspn(word, GAPS));) {
    const gsize length = strcspn(word, GAPS);
    const int digits = count_digits(word, length);
    if (strspn(word, CELLS) == length && !is_figure(word, length)) {
      stretch.start = stretch.start ? stretch.start : word;
      stretch.end = word + length;
      stretch.words++;
      stretch.triples += length == TRIPLE;
      stretch.digits += digits;
      stretch.cells += (int)length;
      stretch.longest = MAX(stretch.longest, digits ? (int)length : 0);
    } else {
      end_stretch(&stretch, beside_puzzle, &leftover);
      if (is_packed(word, length))
        offer(&leftover, word, word + length, PM_CELLS / 3);
    }
    leftover.digits += digits;
    word += length;
  }
  end_stretch(&stretch, beside_puzzle, &leftover);
  if (!beside_puzzle && (leftover.digits > 0 ? is_row(text) : is_empty_row(text)))
    offer(&leftover, text, text + strlen(text), PM_DIGITS);
  return leftover;
}
