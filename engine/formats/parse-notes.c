/* What stands around a board: comments, prose and moves. */
#include <glib/gi18n-lib.h>

#include "engine/formats/leftovers.h"
#include "engine/formats/links/short-links.h"
#include "engine/formats/parse.h"
#include "engine/formats/row.h"

/* What follows "KEY:" at the start of `text`, or NULL. */
static const char *value_of(const char *text, const char *key) {
  if (g_ascii_strncasecmp(text, key, strlen(key)) != 0)
    return NULL;
  const char *colon = pm_skip_spaces(text + strlen(key));
  return *colon == ':' ? pm_skip_spaces(colon + 1) : NULL;
}

bool pm_parse_rules(const char *text, PmVariants *rules, GError **error) {
  g_autofree char *list = g_strstrip(g_strdup(text));
  *rules = PM_STANDARD_RULES;
  return !*list || g_ascii_strcasecmp(list, "standard") == 0 ||
         pm_variants_from_string(list, rules, error);
}

static void read_rules(PmParser *parser, gint64 line, const char *value) {
  g_autoptr(GError) error = NULL;
  PmVariants rules;
  if (pm_parse_rules(value, &rules, &error))
    pm_collector_state_rules(parser->collector, line, rules);
  else
    pm_collector_add_problem(parser->collector, line, "%s", error->message);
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
  if (strspn(text, "#123456789") == PM_DIGITS && !text[PM_DIGITS] && strpbrk(text, "123456789"))
    return false; /* A row with that sign for its blanks. */
  const gsize digits = strspn(text + 1, "0123456789");
  return digits == 0 || digits > PM_DIGITS || !pm_is_one_of(text[1 + digits], " \t,;:|") ||
         (!pm_is_row(text) && strlen(text) < PM_CELLS);
}

static bool holds_puzzle(const char *comment) {
  const PmLeftover leftover = pm_leftover_find(comment, true);
  return leftover.cells > PM_CELLS - PM_DIGITS;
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
    pm_parse_header(parser, strchr(text, ',') + 1); /* Glenn Fowler's catalogues. */
  else
    read_heading(parser, (raw_sign ? raw_sign : text) + 1);
  if (!rules && holds_puzzle(text))
    pm_collector_add_notice(parser->collector, line->number, _("Skipped a puzzle in a comment"));
  if (!pm_collector_has_found(parser->collector))
    pm_collector_add_prose(parser->collector, line->number);
  pm_parser_use_lines(parser, 1);
  return true;
}

bool pm_parse_prose(PmParser *parser) {
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  const char *text = pm_skip_spaces(line->plain);
  if (*text && !(pm_is_border(text) && pm_collector_has_found(parser->collector)))
    pm_collector_add_prose(parser->collector, line->number);
  g_autofree char *short_link = pm_short_link_describe(line->raw);
  if (short_link)
    pm_collector_add_short_link(parser->collector, line->number, short_link);
  if (pm_parse_header(parser, line->plain))
    pm_line_use_all(line);
  pm_parser_pass(parser, 1);
  return true;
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
  pm_parser_use_lines(parser, 1);
  return true;
}
