/* People paste puzzles with whatever stood around them, so reading is in four layers: decode.c
 * turns bytes into UTF-8 lines; lines.c takes off quoting and markup, and offers lookahead; the
 * parsers each know one form; and collector.c decides which boards belong to one puzzle.
 *
 * At each line the parsers are tried in turn, and the first that knows it uses up all of its form's
 * lines. A line that none wants is prose. So:
 * - all text is accounted for: a parser marks what it has understood, and whatever else looks like
 *   part of a puzzle is reported when its line is passed, with no help from that parser;
 * - every round uses up a line or ends the reading, and lookahead is bounded, which keeps memory
 *   constant however long the text is;
 * - a parser that declines has used up nothing;
 * - a damaged puzzle is one problem with its line, and reading goes on after it. */
#include "engine/formats/reader.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

/* The forms that announce themselves come first, and the loosest last. */
static bool (*const parsers[])(PmParser *parser) = {
    pm_parse_xml,           pm_parse_collection, pm_parse_json,   pm_parse_link,
    pm_parse_spoiled_sheet, pm_parse_comment,    pm_parse_hodoku, pm_parse_wrapped,
    pm_parse_spoiled_row,   pm_parse_runs,       pm_parse_move,   pm_parse_spaced_grid,
    pm_parse_tall_table,    pm_parse_column,     pm_parse_grid,   pm_parse_json_array,
    pm_parse_flat_grid,     pm_parse_prose,
};

struct PmReader {
  PmParser parser;
  bool ended;
};

void pm_item_free(PmItem *item) {
  if (!item)
    return;
  pm_record_free(item->record);
  g_free(item->message);
  g_free(item);
}

char *pm_item_describe(const PmItem *item) {
  if (!item->line)
    return g_strdup(item->message);
  return g_strdup_printf(_("Line %1$lu: %2$s"), (gulong)item->line, item->message);
}

PmReader *pm_reader_new(GInputStream *stream, PmVariants rules, GCancellable *cancellable) {
  PmReader *reader = g_new0(PmReader, 1);
  reader->parser.lines = pm_lines_new(stream, cancellable);
  reader->parser.collector = pm_collector_new(rules, cancellable);
  return reader;
}

void pm_reader_free(PmReader *reader) {
  if (!reader)
    return;
  pm_parse_xml_end(&reader->parser);
  pm_lines_free(reader->parser.lines);
  pm_collector_free(reader->parser.collector);
  g_free(reader);
}

gint64 pm_reader_bytes_read(const PmReader *reader) {
  return pm_lines_bytes_read(reader->parser.lines);
}

void pm_parser_pass(PmParser *parser, int count) {
  for (int i = 0; i < count; i++) {
    const PmInputLine *line = pm_lines_peek(parser->lines, 0);
    if (line->garbled && !parser->garbled)
      pm_collector_add_notice(parser->collector, line->number,
                              _("Some characters are not UTF-8, so a title or name may show “�” "
                                "for them. Save the file as UTF-8 to keep them"));
    parser->garbled |= line->garbled;
    if (*pm_skip_spaces(line->plain))
      pm_collector_add_unused(parser->collector, line->number, line->plain);
    pm_lines_drop(parser->lines);
  }
}

void pm_parser_use_lines(PmParser *parser, int count) {
  for (int i = 0; i < count; i++)
    pm_line_use_all(pm_lines_peek(parser->lines, i));
  pm_parser_pass(parser, count);
}

static void report_damage(PmReader *reader, const PmInputLine *line) {
  PmCollector *collector = reader->parser.collector;
  if (line->damage == PM_DAMAGE_TOO_LONG) {
    pm_collector_add_problem(collector, line->number,
                             _("The line is longer than the limit of %d MiB"),
                             PM_MAX_LINE_BYTES >> 20);
  } else if (pm_collector_has_found(collector)) {
    pm_collector_add_problem(collector, line->number, _("The line is not text"));
  } else {
    pm_collector_add_problem(collector, 0,
                             _("This is not text, or is UTF-16 without a byte-order mark, so no "
                               "puzzle can be read from it"));
    reader->ended = true;
  }
}

/* Uses up at least one line, releases a board, or ends the reading. */
static void advance(PmReader *reader) {
  PmParser *parser = &reader->parser;
  if (pm_collector_holds_line(parser->collector) && pm_lines_may_wait(parser->lines)) {
    pm_collector_release(parser->collector); /* Whoever sent it may be waiting for the answer. */
    return;
  }
  if (pm_parse_bare_line(parser))
    return;
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (!line) {
    pm_parse_xml_end(parser);
    pm_collector_finish(parser->collector);
    reader->ended = true;
  } else if (!line->damage) {
    pm_parse_join_quoted_lines(parser);
    for (gsize i = 0; !parsers[i](parser); i++)
      continue;
  } else if (!pm_parse_json(parser)) { /* A saved game has a limit of its own. */
    report_damage(reader, line);
    pm_lines_drop(parser->lines);
  }
}

PmItem *pm_reader_next(PmReader *reader, GError **error) {
  while (!pm_lines_failed(reader->parser.lines, error)) {
    PmItem *item = pm_collector_pop(reader->parser.collector);
    if (item || reader->ended)
      return item;
    advance(reader);
  }
  return NULL;
}

void pm_reading_free(PmReading *reading) {
  if (!reading)
    return;
  g_ptr_array_unref(reading->records);
  g_ptr_array_unref(reading->remarks);
  g_free(reading);
}

static bool read_all(PmReader *reader, PmReading *reading, GError **error) {
  g_autoptr(GError) failure = NULL;
  for (int count = 0; count <= PM_MAX_READ_ITEMS; count++) {
    g_autoptr(PmItem) item = pm_reader_next(reader, &failure);
    if (failure) {
      g_propagate_error(error, g_steal_pointer(&failure));
      return false;
    }
    if (!item)
      return true;
    if (item->record)
      g_ptr_array_add(reading->records, g_steal_pointer(&item->record));
    else
      g_ptr_array_add(reading->remarks, g_steal_pointer(&item));
  }
  g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
              _("There are more puzzles than the limit of %d; pencilmark-cli has no limit"),
              PM_MAX_READ_ITEMS);
  return false;
}

static void set_first_problem(const PmReading *reading, GError **error) {
  for (guint i = 0; i < reading->remarks->len; i++) {
    const PmItem *remark = reading->remarks->pdata[i];
    if (remark->kind == PM_ITEM_PROBLEM) {
      g_autofree char *message = pm_item_describe(remark);
      g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, message);
      return;
    }
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("No puzzle found: the text is empty"));
}

PmReading *pm_read_bytes(GBytes *bytes, PmVariants rules, GCancellable *cancellable,
                         GError **error) {
  if (g_bytes_get_size(bytes) > PM_MAX_READ_BYTES) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                _("The text is larger than the limit of %d MiB; pencilmark-cli has no limit"),
                PM_MAX_READ_BYTES >> 20);
    return NULL;
  }
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  g_autoptr(PmReader) reader = pm_reader_new(stream, rules, cancellable);
  g_autoptr(PmReading) reading = g_new(PmReading, 1);
  reading->records = g_ptr_array_new_with_free_func((GDestroyNotify)pm_record_free);
  reading->remarks = g_ptr_array_new_with_free_func((GDestroyNotify)pm_item_free);
  if (!read_all(reader, reading, error))
    return NULL;
  if (reading->records->len > 0)
    return g_steal_pointer(&reading);
  set_first_problem(reading, error);
  return NULL;
}
