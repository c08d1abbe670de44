/* The library's own file of a collection, a row at a time. */
#include <glib/gi18n-lib.h>

#include "engine/formats/parse.h"
#include "engine/formats/stored-row.h"

#define HEAD PM_COLLECTION_FORMAT "\t"

static void read_head(PmParser *parser, const PmInputLine *line) {
  const guint64 version = g_ascii_strtoull(line->raw + strlen(HEAD), NULL, 10);
  parser->collection_version = MAX(version, 1);
  if (version > PM_COLLECTION_VERSION)
    pm_collector_add_problem(parser->collector, line->number,
                             _("The collection was saved by a newer version of Pencilmark"));
}

static bool looks_like_row(const PmParser *parser, const char *text) {
  if (parser->collection_version)
    return strchr(text, '\t') != NULL;
  const gsize digits = strspn(text, "0123456789");
  return digits > 0 && digits < PM_CELLS && text[digits] == '\t';
}

/* A sound row is known without the head. After one, any other row is damaged. */
static bool read_row(PmParser *parser, const PmInputLine *line) {
  if (parser->collection_version > PM_COLLECTION_VERSION)
    return true;
  guint number = 0;
  PmRecord *record = pm_stored_row_import(line->raw, &number);
  if (record) {
    PmPuzzle puzzle = record->puzzle;
    if (!record->rules_stated && pm_variants_are_standard(puzzle.variants))
      puzzle.variants = pm_collector_rules(parser->collector);
    char *stated_rating =
        g_steal_pointer(&record->rating); /* Its source may have meant these rules. */
    pm_record_set_puzzle(record, &puzzle);
    record->rating = stated_rating;
    pm_collector_add_record(parser->collector, line->number, record);
  } else if (parser->collection_version) {
    pm_collector_add_problem(parser->collector, line->number,
                             _("This row of the collection is damaged"));
  }
  return record || parser->collection_version;
}

bool pm_parse_collection(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (g_str_has_prefix(line->raw, HEAD))
    read_head(parser, line);
  else if (!looks_like_row(parser, line->raw) || !read_row(parser, line))
    return false;
  pm_parser_use_lines(parser, 1);
  return true;
}
