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
#define FIELD_EDGES "\t,;\"'"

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
  /* The product is 0 for a blank and for the slot's digit alike, which saves a branch. */
  while (at < span.length &&
         pm_is_digit(span.start[at]) * (span.start[at] - '1' - (int)(at % PM_DIGITS)) == 0)
    at++;
  return at;
}

static bool is_part_of_candidates(Span span) {
  if (first_stray_digit(span) < span.length)
    return false;
  const gsize digits = count_digits(span);
  return digits >= DIGITS_THAT_PROVE_SLOTS && digits < span.length;
}

void pm_set_cell_count_error(gulong count, GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              g_dngettext(GETTEXT_PACKAGE, "The puzzle has %lu cell, not 81",
                          "The puzzle has %lu cells, not 81", count),
              count);
}

static bool set_length_error(Span run, GError **error) {
  const gulong length = run.length;
  if (is_part_of_candidates(run) || length > PM_CANDIDATES - PM_CELLS)
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                g_dngettext(GETTEXT_PACKAGE, "The candidates take %lu character, not 729",
                            "The candidates take %lu characters, not 729", length),
                length);
  else
    pm_set_cell_count_error(length, error);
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
  for (int cell = 0; cell < PM_CELLS; cell++) {
    PmDigits digits = 0;
    for (int slot = 0; slot < PM_DIGITS; slot++)
      digits |= pm_is_digit(run.start[cell * PM_DIGITS + slot]) << slot;
    stated->candidates.cells[cell] &= digits;
  }
  return true;
}

static void read_givens(const char *restrict run, PmValues *restrict givens) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    givens->cells[cell] = pm_is_digit(run[cell]) ? run[cell] - '0' : 0;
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
  read_givens(run, &stated->givens);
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

static bool is_solution(Span run) {
  return run.length == PM_CELLS && count_digits(run) == PM_CELLS;
}

/* The boards of one line. */
typedef struct {
  GArray *puzzles; /* Span. */
  Span solution;
  Span damaged;
  const char *rest; /* What follows the last board. */
} Runs;

/* The maps in a list of rules have 81 characters too. */
static bool is_map(const char *text, const char *run) {
  static const char *const keys[] = {"jigsaw=", "extra="};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (run - text >= (gssize)strlen(keys[i]) && g_str_has_prefix(run - strlen(keys[i]), keys[i]))
      return true;
  return false;
}

static void use_maps(PmInputLine *line) {
  for (const char *sign = strchr(line->plain, '='); sign; sign = strchr(sign + 1, '='))
    if (is_map(line->plain, sign + 1))
      pm_line_use(line, sign + 1, sign + 1 + strspn(sign + 1, "0123456789."));
}

static void find_runs(const char *text, Runs *runs) {
  for (const char *at = text; *(at += strspn(at, SEPARATORS));) {
    const Span field = {at, strcspn(at, SEPARATORS)};
    const Span run = run_in_field(field);
    at += field.length;
    if (is_map(text, field.start))
      continue;
    if (is_board(run)) {
      runs->rest = at;
      if (!is_solution(run))
        g_array_append_val(runs->puzzles, run);
      else if (!runs->solution.start)
        runs->solution = run;
    } else if (!runs->damaged.start && is_damaged_puzzle(run, text)) {
      runs->damaged = run;
    }
  }
}

static bool solves(Span solution, const PmStatedBoard *stated) {
  for (int cell = 0; cell < PM_CELLS; cell++) {
    const int digit = solution.start[cell] - '0', given = stated->givens.cells[cell];
    if (given ? given != digit : !pm_grid_has(&stated->candidates, cell, digit))
      return false;
  }
  return true;
}

/* A sign or a letter between a run and further digits may be damage, and the digits cells. */
static void report_attached(PmParser *parser, const PmInputLine *line, Span run) {
  Span field = run;
  while (field.start > line->plain && !pm_is_one_of(field.start[-1], SEPARATORS))
    field.start--;
  field.length = strcspn(field.start, SEPARATORS);
  if (field.length == run.length || count_digits(field) == count_digits(run))
    return;
  const Span before = {field.start, run.start - field.start};
  const Span after = {run.start + run.length, field.length - before.length - run.length};
  const Span attached = count_digits(before) ? before : after;
  pm_collector_add_notice(parser->collector, line->number,
                          _("“%.*s” is attached to the puzzle, but was not used"),
                          (int)attached.length, attached.start);
}

/* A full stop or a star at either end may have filled the place of a lost cell. */
static void report_odd_blank(PmParser *parser, const PmInputLine *line, Span run) {
  enum {
    MOST_ALIKE = 4
  };
  const gsize blanks = run.length - count_digits(run), ends[] = {0, run.length - 1};
  for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
    const gsize alike = count_character(run, run.start[ends[i]]);
    if (!pm_is_digit(run.start[ends[i]]) && alike <= MOST_ALIKE && blanks > 2 * alike) {
      pm_collector_add_odd_blank(parser->collector, line->number, i ? PM_CELLS - 1 : 0);
      return;
    }
  }
}

/* Returns whether the line's solution is this run's. */
static bool add_run(PmParser *parser, const PmInputLine *line, const Runs *runs, Span run) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, line->number);
  g_autoptr(GError) error = NULL;
  if (!pm_parse_run(run.start, run.length, &stated, &error)) {
    pm_collector_add_problem(parser->collector, line->number, "%s", error->message);
    return true;
  }
  report_odd_blank(parser, line, run);
  pm_parse_add_listed(parser, line, runs->rest, &stated);
  if (run.start != line->plain || run.start[run.length])
    report_attached(parser, line, run);
  if (!runs->solution.start || runs->solution.start == run.start)
    return true;
  if (!solves(runs->solution, &stated))
    return false;
  pm_collector_add_solution(parser->collector, line->number);
  return true;
}

/* Spaces for blanks look like a row of a table, but that would put some digit twice in a house. */
static bool is_puzzle_with_spaces(Span run) {
  PmValues givens = {0};
  read_givens(run.start, &givens);
  return count_digits(run) >= PM_FEWEST_CLASSIC_GIVENS && g_strstr_len(run.start, PM_CELLS, "  ") &&
         pm_cells_empty(pm_rules_conflicts(pm_rules_get(PM_STANDARD_RULES), &givens));
}

/* Puts dots into each field of 81 digits and spaces, which a space and a solution may follow. */
static void fill_in_spaces(PmInputLine *line) {
  for (char *at = line->plain - line->indent; *(at += strcspn(at, " 123456789"));) {
    const gsize length = strspn(at, " 123456789");
    const bool solved = length == 2 * PM_CELLS + 1 && at[PM_CELLS] == ' ' &&
                        is_solution((Span){at + PM_CELLS + 1, PM_CELLS});
    const bool whole_field = (at <= line->plain || pm_is_one_of(at[-1], FIELD_EDGES)) &&
                             (!at[length] || pm_is_one_of(at[length], FIELD_EDGES));
    if ((length == PM_CELLS || solved) && whole_field &&
        is_puzzle_with_spaces((Span){at, PM_CELLS})) {
      for (int cell = 0; cell < PM_CELLS; cell++)
        at[cell] = at[cell] == ' ' ? '.' : at[cell];
      if (at < line->plain) {
        line->plain = at;
        line->indent = 0;
      }
    }
    at += length;
  }
}

bool pm_parse_runs(PmParser *parser) {
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (strstr(line->plain - line->indent, "  "))
    fill_in_spaces(line);
  g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Span));
  Runs runs = {puzzles};
  find_runs(line->plain, &runs);
  /* A solution must never stand in for a damaged puzzle beside it. */
  if (puzzles->len == 0 && (runs.damaged.start || runs.solution.start))
    g_array_append_vals(puzzles, runs.damaged.start ? &runs.damaged : &runs.solution, 1);
  if (puzzles->len == 0)
    return false;

  bool solved = false;
  for (guint i = 0; i < puzzles->len; i++) {
    const Span run = g_array_index(puzzles, Span, i);
    solved |= add_run(parser, line, &runs, run);
    pm_line_use(line, run.start, run.start + run.length);
  }
  if (!solved)
    pm_collector_add_notice(parser->collector, line->number,
                            _("The full grid beside the puzzle is not its solution"));
  if (runs.solution.start)
    pm_line_use(line, runs.solution.start, runs.solution.start + PM_CELLS);
  if (parser->columns.field[PM_COLUMN_RULES])
    use_maps(line);
  pm_parser_pass(parser, 1);
  return true;
}

void pm_parse_rest_of_line(PmParser *parser) {
  if (!pm_parse_runs(parser))
    pm_parser_pass(parser, 1);
}

/* Appends a line that is only cells, up to a total of `goal`, after which a remark may follow.
 * Returns where its cells end, or NULL for another kind of line. */
static const char *append_piece(GString *joined, const char *line, gsize goal) {
  const gsize before = joined->len;
  const bool slotted = goal == PM_CANDIDATES;
  const char *at = pm_skip_spaces(line);
  for (; joined->len < goal && (g_ascii_isdigit(*at) || *at == '.'); at++) {
    if (slotted && pm_is_digit(*at) && *at - '1' != (int)(joined->len % PM_DIGITS))
      break;
    g_string_append_c(joined, *at);
    if (slotted && joined->len < goal)
      at = pm_skip_spaces(at + 1) - 1;
  }
  if (!*pm_skip_spaces(at) || (joined->len == goal && g_ascii_isspace(*at)))
    return at;
  g_string_truncate(joined, before);
  return NULL;
}

/* Returns the number of lines joined. `end` is where the cells end in the last. */
static int join_pieces(PmInputLines *lines, GString *joined, gsize goal, const char **end) {
  int count = 0;
  g_string_truncate(joined, 0);
  while (joined->len < goal && count < MOST_WRAPPED_LINES) {
    const PmInputLine *line = pm_lines_peek(lines, count);
    const char *next = line && !line->damage ? append_piece(joined, line->plain, goal) : NULL;
    if (!next)
      break;
    *end = next;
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
  const char *end = NULL;
  int count = join_pieces(parser->lines, joined, PM_CANDIDATES, &end);
  if (joined->len < PM_CANDIDATES && !is_part_of_candidates((Span){joined->str, joined->len})) {
    if (width < SHORTEST_DAMAGED_LINE || width >= PM_CELLS)
      return false;
    count = join_pieces(parser->lines, joined, PM_CELLS, &end);
    if (joined->len < PM_CELLS)
      return false;
    pm_collector_add_notice(parser->collector, first->number,
                            _("The puzzle was broken over several lines, which were joined"));
  }
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_LINE, first->number);
  g_autoptr(GError) error = NULL;
  if (pm_parse_run(joined->str, joined->len, &stated, &error))
    pm_collector_add_board(parser->collector, &stated);
  else
    pm_collector_add_problem(parser->collector, first->number, "%s", error->message);

  pm_parser_use_lines(parser, count - 1);
  PmInputLine *last = pm_lines_peek(parser->lines, 0);
  pm_line_use(last, last->plain, end);
  pm_parser_pass(parser, 1);
  return true;
}
