/* The XML of Open Sudoku, a collection of puzzles or of games in progress, and of KSudoku. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

struct PmXmlDocument {
  PmCollector *collector;
  GMarkupParseContext *context; /* NULL once the document has proved broken. */
  const char *root_end;         /* The tag that closes it. */
  gint64 line;
  gsize bytes_since_tag;
  int depth;
  bool closed;
  int games;
  PmDetails details; /* Of the collection. */
  char *kind;        /* Of KSudoku's puzzle. */
  bool told_of_notes;
  bool told_of_moves;
};

/* Each cell has its value, then notes, and last whether it is editable. Version 4 of the data has
 * two kinds of notes, and version 5 three. A note is a jotting, not the cell's candidates. */
static bool read_game(const char *cells, int fields, PmStatedBoard *stated, bool *has_notes,
                      GError **error) {
  int count = 0, value = 0;
  for (const char *at = cells; *(at += strspn(at, "| \n")); at += strcspn(at, "|"), count++) {
    const int cell = count / fields, field = count % fields;
    if (cell >= PM_CELLS)
      continue;
    if (field > 0 && field < fields - 1) {
      *has_notes |= pm_is_digit(*at);
      continue;
    }
    if (*at < '0' || *at > (field == 0 ? '9' : '1') || (at[1] && at[1] != '|')) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The game’s data for r%1$dc%2$d is damaged"),
                  pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
      return false;
    }
    if (field == 0)
      value = *at - '0';
    else
      (*at == '0' ? &stated->givens : &stated->placed)->cells[cell] = value;
  }
  if (count == PM_CELLS * fields)
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              g_dngettext(GETTEXT_PACKAGE, "The game’s data has %1$d field, not %2$d",
                          "The game’s data has %1$d fields, not %2$d", count),
              count, PM_CELLS * fields);
  return false;
}

static bool read_data(const char *data, PmStatedBoard *stated, bool *has_notes, GError **error) {
  enum {
    FEWEST_FIELDS = 3,
    NEWEST_VERSION = 5
  };
  if (!g_str_has_prefix(data, "version:"))
    return pm_parse_run(data, strlen(data), stated, error);
  char *cells = NULL;
  const guint64 version = g_ascii_strtoull(data + strlen("version:"), &cells, 10);
  if (version <= NEWEST_VERSION)
    return read_game(cells, MAX((int)version, FEWEST_FIELDS), stated, has_notes, error);
  g_set_error(
      error, PM_ERROR, PM_ERROR_TOO_NEW,
      _("The game’s data is of a later version than %d, which is the last that can be read"),
      NEWEST_VERSION);
  return false;
}

static void add_game(PmXmlDocument *document, const char *data) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_DOCUMENT, document->line);
  g_autoptr(GError) error = NULL;
  bool has_notes = false;
  document->games++;
  if (!read_data(data, &stated, &has_notes, &error)) {
    pm_collector_add_problem(document->collector, document->line, "%s", error->message);
    return;
  }
  if (has_notes && !document->told_of_notes)
    pm_collector_add_notice(document->collector, document->line,
                            _("The player’s notes were left out"));
  document->told_of_notes |= has_notes;
  pm_details_fill(&stated.details, &document->details);
  pm_collector_add_board(document->collector, &stated);
}

/* KSudoku writes "b" for 1, and "_" for a blank. */
static void add_ksudoku(PmXmlDocument *document, const char *values, gsize length) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_DOCUMENT, document->line);
  g_autoptr(GError) error = NULL;
  g_autofree char *run = g_strstrip(g_strndup(values, length));
  for (char *at = run; *at; at++)
    if (*at >= 'b' && *at < 'b' + PM_DIGITS)
      *at = (char)(*at - 'b' + '1');

  document->games++;
  const bool diagonals = g_strcmp0(document->kind, "XSudoku") == 0;
  if (document->kind && !diagonals && !g_str_equal(document->kind, "Plain") &&
      !g_str_equal(document->kind, "sudoku"))
    pm_collector_add_problem(document->collector, document->line,
                             _("The KSudoku game is of the kind “%s”, but only Plain and XSudoku "
                               "can be read"),
                             document->kind);
  else if (!pm_parse_run(run, strlen(run), &stated, &error))
    pm_collector_add_problem(document->collector, document->line, "%s", error->message);
  else if (diagonals)
    pm_collector_add_ruled_board(document->collector, &stated, pm_variants_of(PM_VARIANT_X));
  else
    pm_collector_add_board(document->collector, &stated);
}

static void report_moves(PmXmlDocument *document) {
  if (!document->told_of_moves)
    pm_collector_add_notice(document->collector, document->line,
                            _("The player’s moves were left out"));
  document->told_of_moves = true;
}

/* The first of two attributes that is there, or the empty string. */
static const char *attribute(const char **names, const char **values, const char *name,
                             const char *other) {
  for (int i = 0; names[i]; i++)
    if (g_str_equal(names[i], name))
      return values[i];
  return other ? attribute(names, values, other, NULL) : "";
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  PmXmlDocument *document = data;
  document->bytes_since_tag = 0;
  if (++document->depth > PM_MAX_NESTING)
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("Nested deeper than the limit of %d"),
                PM_MAX_NESTING);
  else if (g_str_equal(element, "folder"))
    pm_detail_set(&document->details.title, attribute(names, values, "name", NULL), -1);
  else if (g_str_equal(element, "game") && strstr(document->root_end, "opensudoku"))
    add_game(document, attribute(names, values, "cells_data", "data"));
  else if (g_str_equal(element, "graph"))
    pm_detail_set(&document->kind, attribute(names, values, "specific-type", "type"), -1);
  else if (g_str_has_suffix(element, "-event"))
    report_moves(document);
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data,
                   GError **error) {
  PmXmlDocument *document = data;
  document->closed = --document->depth == 0;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  PmDetails *details = &((PmXmlDocument *)data)->details;
  const char *element = g_markup_parse_context_get_element(context);
  if (g_strcmp0(element, "name") == 0)
    pm_detail_set(&details->title, text, length);
  else if (g_strcmp0(element, "author") == 0)
    pm_detail_set(&details->author, text, length);
  else if (g_strcmp0(element, "level") == 0)
    pm_detail_set(&details->rating, text, length);
  else if (g_strcmp0(element, "values") == 0)
    add_ksudoku(data, text, length);
}

static PmXmlDocument *document_new(PmCollector *collector, const char *root_end) {
  static const GMarkupParser callbacks = {on_start, on_end, on_text};
  PmXmlDocument *document = g_new0(PmXmlDocument, 1);
  document->collector = collector;
  document->root_end = root_end;
  document->context =
      g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, document, NULL);
  return document;
}

static void feed(PmXmlDocument *document, const char *text, gsize length) {
  g_autoptr(GError) error = NULL;
  document->bytes_since_tag += length + 1;
  if (document->bytes_since_tag > PM_MAX_LINE_BYTES + 1) {
    pm_collector_add_problem(document->collector, document->line,
                             _("An XML element is larger than the limit of %d MiB"),
                             PM_MAX_LINE_BYTES >> 20);
  } else if (g_markup_parse_context_parse(document->context, text, length, &error) &&
             g_markup_parse_context_parse(document->context, "\n", 1, &error)) {
    return;
  } else {
    g_autofree char *cause = NULL;
    pm_detail_set(&cause, error->message, -1);
    pm_collector_add_problem(document->collector, document->line,
                             _("The rest of the XML cannot be read: %s"), cause);
  }
  g_clear_pointer(&document->context, g_markup_parse_context_free);
}

void pm_parse_xml_end(PmParser *parser) {
  g_autofree PmXmlDocument *document = g_steal_pointer(&parser->document);
  if (!document)
    return;
  if (document->context && !document->closed)
    pm_collector_add_problem(parser->collector, document->line, _("The XML is cut short"));
  else if (document->context && !document->games)
    pm_collector_add_problem(parser->collector, document->line, _("The XML holds no puzzle"));
  g_clear_pointer(&document->context, g_markup_parse_context_free);
  pm_details_clear(&document->details);
  g_free(document->kind);
}

/* Returns where a document starts in the line, if one does. */
static const char *open_document(PmParser *parser, const PmInputLine *line) {
  static const char *const roots[][2] = {{"<opensudoku", "</opensudoku>"},
                                         {"<ksudoku", "</ksudoku>"}};
  if (!strchr(line->raw, '<') || *pm_skip_spaces(line->plain) == '#')
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(roots); i++) {
    const char *start = strstr(line->raw, roots[i][0]);
    if (start) {
      parser->document = document_new(parser->collector, roots[i][1]);
      return start;
    }
  }
  return NULL;
}

bool pm_parse_xml(PmParser *parser) {
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  const char *start = parser->document ? line->raw : open_document(parser, line);
  if (!start)
    return false;

  PmXmlDocument *document = parser->document;
  const char *root_end = strstr(start, document->root_end);
  const char *end = root_end ? root_end + strlen(document->root_end) : start + strlen(start);
  document->line = line->number;
  if (document->context)
    feed(document, start, end - start);
  if (root_end || document->closed)
    pm_parse_xml_end(parser);
  pm_line_use_raw(line, start, end);
  pm_parser_pass(parser, 1);
  return true;
}
