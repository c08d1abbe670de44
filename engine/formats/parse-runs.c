/* Puzzles as runs of 81 or 729 characters, among other fields or wrapped over lines.
 *
 * In the 729 form each digit has its own slot: the character at offset n is a blank or the digit
 * n mod 9 + 1. That tells a wrapped piece of it from a classic puzzle of the same length, and shows
 * where a character was lost. A field that is nearly a run is reported as a damaged puzzle and
 * never passed over as prose. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

#define SEPARATORS " \t,;:\"'()[]{}<>=|/#&?!"

enum {
  SHORTEST_DAMAGED_RUN = 40,
  SHORTEST_DAMAGED_LINE = 20,
  FEWEST_DAMAGED_DIGITS = 5,
  /* A classic puzzle can have nine digits that each stand in their own slot, but not this many. */
  DIGITS_THAT_PROVE_SLOTS = 19,
  MOST_WRAPPED_LINES = 2 * PM_CELLS,
};

typedef struct {
  const char *start;
  gsize length;
} Span;

static int count_digits(Span span) {
  int count = 0;
  for (gsize i = 0; i < span.length; i++)
    count += pm_is_digit(span.start[i]);
  return count;
}

static gsize count_character(Span span, char character) {
  gsize count = 0;
  for (gsize i = 0; i < span.length; i++)
    count += span.start[i] == character;
  return count;
}

/* The offset of the first digit that is out of its slot, or the length. */
static gsize first_stray_digit(Span span) {
  gsize at = 0;
  while (at < span.length &&
         (!pm_is_digit(span.start[at]) || span.start[at] - '1' == (int)(at % PM_DIGITS)))
    at++;
  return at;
}

static bool is_part_of_candidates(Span span) {
  if (first_stray_digit(span) < span.length)
    return false;
  const gsize digits = count_digits(span);
  return digits >= DIGITS_THAT_PROVE_SLOTS && digits < span.length;
}

static bool set_length_error(Span run, GError **error) {
  const gulong length = run.length;
  if (is_part_of_candidates(run) || length > PM_CANDIDATES - PM_CELLS)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                g_dngettext(GETTEXT_PACKAGE, "The candidates take %lu character, not 729",
                            "The candidates take %lu characters, not 729", length),
                length);
  else
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                g_dngettext(GETTEXT_PACKAGE, "The puzzle has %lu cell, not 81",
                            "The puzzle has %lu cells, not 81", length),
                length);
  return false;
}

static bool read_candidates(Span run, PmStatedBoard *stated, GError **error) {
  const int stray = (int)first_stray_digit(run);
  if (stray < PM_CANDIDATES) {
    const int cell = pm_candidate_cell(stray);
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The %1$c in r%2$dc%3$d is out of its place among the cell’s nine characters"),
                run.start[stray], pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
    return false;
  }
  for (int candidate = 0; candidate < PM_CANDIDATES; candidate++)
    if (!pm_is_digit(run.start[candidate]))
      pm_grid_remove(&stated->candidates, pm_candidate_cell(candidate),
                     pm_candidate_digit(candidate));
  return true;
}

bool pm_parse_run(const char *run, gsize length, PmStatedBoard *stated, GError **error) {
  const Span span = {run, length};
  for (const char *at = run; at < run + length; at++)
    if (!pm_is_cell(*at)) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                  _("The puzzle has “%.*s”, which is neither a digit nor a blank"),
                  (int)(g_utf8_next_char(at) - at), at);
      return false;
    }
  if (length == PM_CANDIDATES)
    return read_candidates(span, stated, error);
  if (length != PM_CELLS || is_part_of_candidates(span))
    return set_length_error(span, error);
  for (int cell = 0; cell < PM_CELLS; cell++)
    stated->givens.cells[cell] = pm_is_digit(run[cell]) ? run[cell] - '0' : 0;
  return true;
}

static bool has_puzzle_length(Span run) {
  return run.length == PM_CELLS || run.length == PM_CANDIDATES;
}

/* Drops Markdown's emphasis and a sentence's full stop: blanks of a kind that the run's middle
 * does not use. A dot or a zero may be a cell all the same, so a run without blanks keeps them. */
static Span without_punctuation(Span run) {
  enum {
    EDGE = 3
  };
  if (has_puzzle_length(run) || run.length < PM_CELLS)
    return run;
  const Span middle = {run.start + EDGE, run.length - 2 * (gsize)EDGE};
  while (run.length > PM_CELLS && pm_is_one_of(run.start[0], "*_-") &&
         !count_character(middle, run.start[0])) {
    run.start++;
    run.length--;
  }
  while (run.length > PM_CELLS && pm_is_one_of(run.start[run.length - 1], "*_-.") &&
         !count_character(middle, run.start[run.length - 1]))
    run.length--;
  return run;
}

/* A row of dashes or stars is an ornament, but a row of dots or zeros is an empty board. */
static bool is_board(Span run) {
  return has_puzzle_length(run) && (count_digits(run) || count_character(run, '.') == run.length ||
                                    count_character(run, '0') == run.length);
}

/* The run of puzzle length that a field starts or ends with, or else the whole field. */
static Span run_in_field(Span field) {
  Span head = {field.start, 0}, tail = {field.start + field.length, 0};
  while (head.length < field.length && pm_is_cell(head.start[head.length]))
    head.length++;
  if (head.length == field.length)
    return without_punctuation(field);
  while (pm_is_cell(tail.start[-1]))
    tail = (Span){tail.start - 1, tail.length + 1};
  /* What is left over must be a label, not more of a damaged puzzle. */
  if (field.length - MAX(head.length, tail.length) > SHORTEST_DAMAGED_LINE)
    return field;
  if (has_puzzle_length(head))
    return head;
  return has_puzzle_length(tail) ? tail : field;
}

static bool is_damaged_puzzle(Span field, const char *line) {
  gsize cells = 0;
  for (gsize i = 0; i < field.length; i++)
    cells += pm_is_cell(field.start[i]);
  if (field.length >= SHORTEST_DAMAGED_RUN && cells * 10 >= field.length * 9 &&
      count_digits(field) >= FEWEST_DAMAGED_DIGITS)
    return true;
  const bool whole_line = field.start == line && !*pm_skip_spaces(line + field.length);
  return whole_line && field.length >= SHORTEST_DAMAGED_LINE && count_digits(field) > 0 &&
         strspn(line, "0123456789.") == field.length;
}

static void add_run(PmParser *parser, gint64 line, Span run, const PmDetails *details) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, line);
  g_autoptr(GError) error = NULL;
  pm_details_fill(&stated.details, details);
  if (pm_parse_run(run.start, run.length, &stated, &error))
    pm_collector_add_board(parser->collector, &stated);
  else
    pm_collector_add_problem(parser->collector, line, "%s", error->message);
}

static bool is_solution(Span run) {
  return run.length == PM_CELLS && count_digits(run) == PM_CELLS;
}

bool pm_parse_runs(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Span));
  Span solution = {0}, damaged = {0};
  const char *rest = NULL;

  for (const char *at = line->plain; *(at += strspn(at, SEPARATORS));) {
    const Span field = {at, strcspn(at, SEPARATORS)};
    const Span run = run_in_field(field);
    at += field.length;
    if (is_board(run)) {
      rest = at;
      if (!is_solution(run))
        g_array_append_val(puzzles, run);
      else if (!solution.start)
        solution = run;
    } else if (!damaged.start && is_damaged_puzzle(run, line->plain)) {
      damaged = run;
    }
  }
  /* A solution must never stand in for a damaged puzzle beside it. */
  if (puzzles->len == 0 && (damaged.start || solution.start))
    g_array_append_vals(puzzles, damaged.start ? &damaged : &solution, 1);
  if (puzzles->len == 0)
    return false;

  PmDetails details = {0};
  if (rest)
    pm_parse_details(parser, line->raw, rest, &details);
  for (guint i = 0; i < puzzles->len; i++)
    add_run(parser, line->number, g_array_index(puzzles, Span, i), &details);
  pm_details_clear(&details);
  pm_lines_skip(parser->lines, 1);
  return true;
}

/* Appends a line that is only cells, up to a total of `goal`, after which a remark may follow. */
static bool append_piece(GString *joined, const char *line, gsize goal) {
  const gsize before = joined->len;
  const bool slotted = goal == PM_CANDIDATES;
  const char *at = pm_skip_spaces(line);
  for (; joined->len < goal && pm_is_one_of(*at, "0123456789."); at++) {
    if (slotted && pm_is_digit(*at) && *at - '1' != (int)(joined->len % PM_DIGITS))
      break;
    g_string_append_c(joined, *at);
    if (slotted && joined->len < goal)
      at = pm_skip_spaces(at + 1) - 1;
  }
  if (!*pm_skip_spaces(at) || (joined->len == goal && g_ascii_isspace(*at)))
    return true;
  g_string_truncate(joined, before);
  return false;
}

/* Returns the number of lines joined. */
static int join_pieces(PmInputLines *lines, GString *joined, gsize goal) {
  int count = 0;
  g_string_truncate(joined, 0);
  while (joined->len < goal && count < MOST_WRAPPED_LINES) {
    const PmInputLine *line = pm_lines_peek(lines, count);
    if (!line || line->damage || !append_piece(joined, line->plain, goal))
      break;
    count++;
  }
  return count;
}

bool pm_parse_wrapped(PmParser *parser) {
  const PmInputLine *first = pm_lines_peek(parser->lines, 0);
  const gsize width = strspn(pm_skip_spaces(first->plain), "0123456789.");
  if (width < PM_DIGITS || width >= PM_CANDIDATES)
    return false;

  g_autoptr(GString) joined = g_string_new(NULL);
  int count = join_pieces(parser->lines, joined, PM_CANDIDATES);
  if (joined->len < PM_CANDIDATES && !is_part_of_candidates((Span){joined->str, joined->len})) {
    if (width < SHORTEST_DAMAGED_LINE || width >= PM_CELLS)
      return false;
    count = join_pieces(parser->lines, joined, PM_CELLS);
    if (joined->len < PM_CELLS)
      return false;
    pm_collector_add_notice(parser->collector, first->number,
                            _("The puzzle was broken over several lines, which were joined"));
  }
  add_run(parser, first->number, (Span){joined->str, joined->len}, &(PmDetails){0});
  pm_lines_skip(parser->lines, count);
  return true;
}
