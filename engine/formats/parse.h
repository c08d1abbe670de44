/* The parsers. Each looks at the current line. If its form starts there, it tells the collector
 * what it found or what is wrong, marks the text that it used, passes its lines and returns true.
 */
#pragma once

#include "engine/formats/collector.h"
#include "engine/formats/lines.h"

typedef struct PmXmlDocument PmXmlDocument;

typedef enum {
  PM_COLUMN_PUZZLE,
  PM_COLUMN_TITLE,
  PM_COLUMN_LAYOUT, /* Stands in for a title. */
  PM_COLUMN_AUTHOR,
  PM_COLUMN_RATING,
  PM_COLUMN_RULES,
  PM_COLUMN_METHOD,
  PM_COLUMN_VERSION,
  PM_COLUMN_SEED,
  PM_COLUMN_INDEX,
  PM_COLUMN_REQUEST,
  PM_COLUMNS,
} PmColumn;

/* Which fields of a list hold details, from its header. */
typedef struct {
  char separator;          /* 0 until there has been a header. */
  guint field[PM_COLUMNS]; /* 0 for none, else counted from 1. */
} PmColumns;

typedef struct {
  PmInputLines *lines;
  PmCollector *collector;
  PmColumns columns;
  PmXmlDocument *document;    /* The one that is open, if any. */
  guint64 collection_version; /* From a collection's first line, once there has been one. */
  bool in_puzzleless_array;   /* The last element of a JSON array had no puzzle, and more follow. */
  bool garbled;               /* The user has been told of characters that were lost. */
} PmParser;

/* The only ways on. The first accounts for what is unused in so many lines, and the second is for
 * lines that were understood, or refused, as a whole. */
void pm_parser_pass(PmParser *parser, int count);
void pm_parser_use_lines(PmParser *parser, int count);

/* Passes the current line, after reading any runs that are left in it. */
void pm_parse_rest_of_line(PmParser *parser);

bool pm_parse_xml(PmParser *parser);
bool pm_parse_collection(PmParser *parser);
bool pm_parse_json(PmParser *parser);
bool pm_parse_link(PmParser *parser);
bool pm_parse_spoiled_sheet(PmParser *parser);
bool pm_parse_comment(PmParser *parser);
bool pm_parse_hodoku(PmParser *parser);
bool pm_parse_wrapped(PmParser *parser);
bool pm_parse_spoiled_row(PmParser *parser);
bool pm_parse_runs(PmParser *parser);
bool pm_parse_move(PmParser *parser);
bool pm_parse_spaced_grid(PmParser *parser);
bool pm_parse_tall_table(PmParser *parser);
bool pm_parse_column(PmParser *parser);
bool pm_parse_grid(PmParser *parser);
bool pm_parse_json_array(PmParser *parser);
bool pm_parse_flat_grid(PmParser *parser);

/* Comes before the others, and before the current line is peeked at. */
bool pm_parse_bare_line(PmParser *parser);

/* Takes any line. It may be a list's header, such as "puzzle,author,rating". */
bool pm_parse_prose(PmParser *parser);

/* Reports a document that the text left open, and frees it. */
void pm_parse_xml_end(PmParser *parser);

/* Reads ids with commas, or "standard". */
bool pm_parse_rules(const char *text, PmVariants *rules, GError **error);

/* Reads a list's header, if the text is one. */
bool pm_parse_header(PmParser *parser, const char *text);

/* If the current line of a list ends inside a quoted field, joins the rest of that to it. */
void pm_parse_join_quoted_lines(PmParser *parser);

/* Adds a board with what the other fields of its line say. `rest` follows puzzle and solution, in
 * `plain`, or is NULL. */
void pm_parse_add_listed(PmParser *parser, const PmInputLine *line, const char *rest,
                         PmStatedBoard *stated);

/* Reads a run of `length` cell characters, which must be 81 or 729. */
bool pm_parse_run(const char *run, gsize length, PmStatedBoard *stated, GError **error);

/* Says that a puzzle has `count` cells, and not 81. */
void pm_set_cell_count_error(gulong count, GError **error);
