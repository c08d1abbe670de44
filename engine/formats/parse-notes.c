/* What stands around a board: comments, headers, the other fields of a list, and moves. */
#include <glib/gi18n-lib.h>

#include "engine/formats/parse.h"
#include "engine/formats/row.h"

/* Field `number` of a line, counted from 1 and without CSV's quoting, or NULL. */
static char *field_of(const char *line, char separator, int number) {
  g_autoptr(GString) field = g_string_new(NULL);
  bool quoted = false;
  int current = 1;
  for (const char *at = line; *at && current <= number; at++) {
    const bool doubled = quoted && at[0] == '"' && at[1] == '"';
    at += doubled;
    if (*at == '"' && separator && !doubled)
      quoted = !quoted;
    else if (*at == separator && !quoted)
      current++;
    else if (current == number)
      g_string_append_c(field, *at);
  }
  return current < number ? NULL : g_strstrip(g_string_free(g_steal_pointer(&field), FALSE));
}

static void read_header(PmParser *parser, const char *text) {
  enum {
    MOST_COLUMNS = 32,
    LONGEST_HEADER = 1000
  };
  static const char *const puzzles[] = {"puzzle", "puzzler", "quizzes", "sudoku", "grid", NULL};
  static const char *const titles[] = {"title", "name", "label", NULL};
  static const char *const authors[] = {"author", "poster", NULL};
  static const char *const ratings[] = {"rating", "difficulty", "level", NULL};

  PmColumns columns = {.separator = text[strcspn(text, ",;\t")]};
  if (!columns.separator || strlen(text) > LONGEST_HEADER)
    return;
  bool has_puzzle = false;
  for (int number = 1; number <= MOST_COLUMNS; number++) {
    g_autofree char *field = field_of(text, columns.separator, number);
    if (!field)
      break;
    g_autofree char *name = g_ascii_strdown(field, -1);
    has_puzzle |= g_strv_contains(puzzles, name);
    if (g_strv_contains(titles, name))
      columns.title = number;
    else if (g_strv_contains(authors, name))
      columns.author = number;
    else if (g_strv_contains(ratings, name))
      columns.rating = number;
  }
  if (has_puzzle)
    parser->columns = columns;
}

/* What follows "KEY:" at the start of `text`, or NULL. */
static const char *value_of(const char *text, const char *key) {
  if (g_ascii_strncasecmp(text, key, strlen(key)) != 0)
    return NULL;
  const char *colon = pm_skip_spaces(text + strlen(key));
  return *colon == ':' ? pm_skip_spaces(colon + 1) : NULL;
}

static void read_rules(PmParser *parser, gint64 line, const char *value) {
  g_autofree char *list = g_strstrip(g_strdup(value));
  g_autoptr(GError) error = NULL;
  PmVariants rules = PM_STANDARD_RULES;
  if (g_ascii_strcasecmp(list, "standard") == 0 || pm_variants_from_string(list, &rules, &error))
    pm_collector_state_rules(parser->collector, line, rules);
  else
    pm_collector_add_problem(parser->collector, line, "%.300s", error->message);
}

static void read_heading(PmParser *parser, const char *comment) {
  PmDetails *named = pm_collector_heading(parser->collector);
  PmDetails *lettered = pm_collector_grid_heading(parser->collector);
  const struct {
    const char *key;
    char **named;
    char letter; /* In an .sdk file. */
    char **lettered;
  } details[] = {
      {"title", &named->title, 'D', &lettered->title},
      {"author", &named->author, 'A', &lettered->author},
      {"rating", &named->rating, 'L', &lettered->rating},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(details); i++) {
    const char *value = value_of(pm_skip_spaces(comment), details[i].key);
    if (value)
      pm_detail_set(details[i].named, value, -1);
    else if (*comment == details[i].letter)
      pm_detail_set(details[i].lettered, comment + 1, -1);
  }
}

/* Before a digit, the sign may also number a puzzle, or mark the first cell of a table. */
static bool is_comment(const char *text) {
  if (*text != '#')
    return false;
  const gsize digits = strspn(text + 1, "0123456789");
  return digits == 0 || digits > PM_DIGITS || !pm_is_one_of(text[1 + digits], " \t,;:|") ||
         (!pm_is_row(text) && strlen(text) < PM_CELLS);
}

bool pm_parse_comment(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  const char *text = pm_skip_spaces(line->plain);
  if (!is_comment(text))
    return false;

  const char *rules = value_of(pm_skip_spaces(text + 1), "rules");
  const char *raw_sign = strchr(line->raw, '#');
  if (rules)
    read_rules(parser, line->number, rules);
  else if (g_str_has_prefix(text, "#!sudoku") && strchr(text, ','))
    read_header(parser, strchr(text, ',') + 1); /* Glenn Fowler's catalogues. */
  else
    read_heading(parser, (raw_sign ? raw_sign : text) + 1);
  if (!pm_collector_has_found(parser->collector))
    pm_collector_add_prose(parser->collector, line->number);
  pm_lines_skip(parser->lines, 1);
  return true;
}

void pm_parse_prose(PmParser *parser, const PmInputLine *line) {
  const char *text = pm_skip_spaces(line->plain);
  if (!*text || (pm_is_border(text) && pm_collector_has_found(parser->collector)))
    return;
  read_header(parser, line->plain);
  pm_collector_add_prose(parser->collector, line->number);
}

static void read_column(const char *line, char separator, int number, char **detail) {
  g_autofree char *field = number ? field_of(line, separator, number) : NULL;
  if (field)
    pm_detail_set(detail, field, -1);
}

/* The length of a rating such as "7.2", "9.0+" or "7.2/2.6/1.2" at the start of `text`, or 0. */
static gsize rating_length(const char *text) {
  const gsize whole = strspn(text, "0123456789");
  if (whole < 1 || whole > 2 || text[whole] != '.' || !g_ascii_isdigit(text[whole + 1]))
    return 0;
  const gsize length = strspn(text, "0123456789./+");
  return !text[length] || pm_is_one_of(text[length], " \t,;") ? length : 0;
}

/* Up to three numbers in a row are ER, EP and ED. Returns what follows them. */
static const char *read_rating(const char *text, char **detail) {
  if (g_str_has_prefix(text, "ED=") || g_str_has_prefix(text, "ER="))
    text += strlen("ED=");
  g_autoptr(GString) rating = g_string_new(NULL);
  for (int part = 0; part < 3 && rating_length(text); part++) {
    const gsize length = rating_length(text);
    const gsize padding = text[0] == '0' && text[1] != '.';
    if (part > 0)
      g_string_append_c(rating, '/');
    g_string_append_len(rating, text + padding, length - padding);
    text += length + strspn(text + length, " \t,;");
  }
  pm_detail_set(detail, rating->str, -1);
  return text;
}

void pm_parse_details(const PmParser *parser, const char *line, const char *rest,
                      PmDetails *details) {
  const PmColumns *columns = &parser->columns;
  if (columns->separator && strchr(line, columns->separator)) {
    read_column(line, columns->separator, columns->title, &details->title);
    read_column(line, columns->separator, columns->author, &details->author);
    read_column(line, columns->separator, columns->rating, &details->rating);
    return;
  }
  /* After anything but a space or a separator, the puzzle stood in a sentence or an address. */
  rest += *rest == '"';
  if (!pm_is_one_of(*rest, " \t,;#"))
    return;
  const char separator = pm_is_one_of(*rest, ",;") ? *rest : '\0';
  const char *remark = read_rating(rest + strspn(rest, " \t,;#"), &details->rating);
  g_autofree char *title = field_of(remark + strspn(remark, "# \t"), separator, 1);
  for (const char *at = title; *at; at = g_utf8_next_char(at))
    if (g_unichar_isalpha(g_utf8_get_char(at))) {
      pm_detail_set(&details->title, title, -1);
      return;
    }
}

/* Simple Sudoku's "I388" places 8 in cell 38, and "E78007" strikes 7 from cell 78. */
bool pm_parse_move(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  const char *move = pm_skip_spaces(line->plain);
  PmStatedBoard *grid = pm_collector_open_grid(parser->collector);
  if (!grid || !pm_is_one_of(*move, "IE"))
    return false;
  const gsize digits = strspn(move + 1, "0123456789");
  if (digits < 3 || *pm_skip_spaces(move + 1 + digits))
    return false;

  const int cell = (move[1] - '0') * 10 + move[2] - '0';
  const guint64 digit = g_ascii_strtoull(move + 3, NULL, 10);
  if (digits != (*move == 'I' ? 3 : 5) || cell >= PM_CELLS || digit < 1 || digit > PM_DIGITS)
    pm_collector_add_notice(parser->collector, line->number,
                            _("Skipped a move that names no cell and digit"));
  else if (*move == 'I')
    grid->placed.cells[cell] = digit;
  else if (!grid->givens.cells[cell])
    pm_grid_remove(&grid->candidates, cell, (int)digit);
  pm_lines_skip(parser->lines, 1);
  return true;
}
