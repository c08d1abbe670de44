/* The parsers. Each looks at the current line. If its form starts there, it tells the collector
 * what it found or what is wrong, skips the lines that it used and returns true. */
#pragma once

#include "engine/formats/collector.h"
#include "engine/formats/lines.h"

typedef struct PmOpenSudoku PmOpenSudoku;

/* Which fields of a list hold details, from its header; 0 for none, else counted from 1. */
typedef struct {
  char separator;
  int title;
  int author;
  int rating;
} PmColumns;

typedef struct {
  PmInputLines *lines;
  PmCollector *collector;
  PmColumns columns;
  PmOpenSudoku *document;     /* The XML document that is open, if any. */
  guint64 collection_version; /* From a collection's first line, once there has been one. */
} PmParser;

bool pm_parse_opensudoku(PmParser *parser);
bool pm_parse_collection(PmParser *parser);
bool pm_parse_json(PmParser *parser);
bool pm_parse_comment(PmParser *parser);
bool pm_parse_link(PmParser *parser);
bool pm_parse_hodoku(PmParser *parser);
bool pm_parse_wrapped(PmParser *parser);
bool pm_parse_runs(PmParser *parser);
bool pm_parse_grid(PmParser *parser);
bool pm_parse_flat_grid(PmParser *parser);
bool pm_parse_move(PmParser *parser);

/* Reports a document that the text left open, and frees it. */
void pm_parse_opensudoku_end(PmParser *parser);

/* For a line that no parser wants. It may be a list's header, such as "puzzle,author,rating". */
void pm_parse_prose(PmParser *parser, const PmInputLine *line);

/* Takes details from a list's line. `rest` is what follows its puzzle and solution. */
void pm_parse_details(const PmParser *parser, const char *line, const char *rest,
                      PmDetails *details);

/* Reads a run of `length` cell characters, which must be 81 or 729. */
bool pm_parse_run(const char *run, gsize length, PmStatedBoard *stated, GError **error);
