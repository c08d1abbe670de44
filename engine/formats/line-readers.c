#include "engine/formats/line-readers.h"

#include "engine/formats/parse.h"
#include "engine/formats/sudokuwiki.h"

static const PmLineReader line_readers[] = {
    pm_read_sudokuwiki,
};

static void add_match(PmCollector *collector, gint64 line, PmLineMatch *match) {
  if (match->error) {
    pm_collector_add_problem(collector, line, "%s", match->error->message);
    return;
  }
  if (match->notice)
    pm_collector_add_notice(collector, line, "%s", match->notice);
  if (match->record)
    pm_collector_add_record(collector, line, g_steal_pointer(&match->record));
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

bool pm_parse_link(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  PmLineMatch match = {.stated = pm_stated_board_new(PM_FORM_LINE, line->number),
                       .rules = pm_collector_rules(parser->collector)};
  for (gsize i = 0; i < G_N_ELEMENTS(line_readers); i++)
    if (line_readers[i](line->raw, &match)) {
      add_match(parser->collector, line->number, &match);
      clear_match(&match);
      pm_lines_skip(parser->lines, 1);
      return true;
    }
  return false;
}
