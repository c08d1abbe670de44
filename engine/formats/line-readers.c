#include "engine/formats/line-readers.h"

#include "engine/formats/gnome-sudoku.h"
#include "engine/formats/links/coach.h"
#include "engine/formats/links/iss.h"
#include "engine/formats/links/lz-links.h"
#include "engine/formats/parse.h"
#include "engine/formats/solo.h"
#include "engine/formats/sudoku-exchange.h"
#include "engine/formats/sudokuwiki.h"

enum {
  MOST_LINKS_A_LINE = 20 /* Any more are reported as unused. */
};

static const PmLineReader line_readers[] = {
    pm_read_lz_link, pm_read_coach,           pm_read_iss,        pm_read_gnome_share,
    pm_read_solo,    pm_read_sudoku_exchange, pm_read_sudokuwiki,
};

static void add_match(PmCollector *collector, gint64 line, PmLineMatch *match) {
  if (match->error) {
    pm_collector_add_problem(collector, line, "%s", match->error->message);
    return;
  }
  if (match->notice)
    pm_collector_add_notice(collector, line, "%s", match->notice);
  if (match->record)
    pm_collector_add_link(collector, line, g_steal_pointer(&match->record));
  else if (match->rules_stated)
    pm_collector_add_ruled_board(collector, &match->stated, match->rules);
  else
    pm_collector_add_board(collector, &match->stated);
}

static void clear_match(PmLineMatch *match) {
  g_clear_error(&match->error);
  pm_record_free(match->record);
  pm_stated_board_clear(&match->stated);
  g_free(match->notice);
}

static bool find_match(const char *text, PmLineMatch *match) {
  for (gsize i = 0; i < G_N_ELEMENTS(line_readers); i++)
    if (line_readers[i](text, match))
      return true;
  return false;
}

static bool read_one(PmParser *parser, PmInputLine *line) {
  PmLineMatch match = {.stated = pm_stated_board_new(PM_FORM_LINE, line->number),
                       .rules = pm_collector_rules(parser->collector)};
  if (!find_match(line->raw, &match))
    return false;
  const char *first = line->raw + strspn(line->raw, "> \t");
  const bool in_comment = *first == '#' && match.start > first && !g_ascii_isdigit(first[1]);
  if (!in_comment) {
    add_match(parser->collector, line->number, &match);
    pm_line_use_raw(line, match.start, match.end);
  }
  clear_match(&match);
  return !in_comment;
}

bool pm_parse_link(PmParser *parser) {
  pm_iss_join_lines(parser->lines);
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (line->bare || !read_one(parser, line))
    return false;
  for (int count = 1; count < MOST_LINKS_A_LINE && read_one(parser, line); count++)
    continue;
  pm_parse_rest_of_line(parser);
  return true;
}
