/* OpenSudoku's XML: a collection of puzzles, or in version 2 of games in progress. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"

#define ROOT "opensudoku"

struct PmOpenSudoku {
  PmCollector *collector;
  GMarkupParseContext *context; /* NULL once the document has proved broken. */
  gint64 line;
  gsize bytes_since_tag;
  int depth;
  bool closed;
  int games;
  PmDetails details; /* Of the collection. */
};

/* "value|note|editable|" for each cell. A note is a jotting, not the cell's candidates. */
static bool read_game(const char *cells, PmStatedBoard *stated, GError **error) {
  enum {
    VALUE,
    NOTE,
    EDITABLE,
    FIELDS
  };
  int count = 0, value = 0;
  for (const char *at = cells; *(at += strspn(at, "| \n")); at += strcspn(at, "|"), count++) {
    const int cell = count / FIELDS, field = count % FIELDS;
    if (cell >= PM_CELLS || field == NOTE)
      continue;
    if (*at < '0' || *at > (field == VALUE ? '9' : '1') || (at[1] && at[1] != '|')) {
      g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The game’s data for r%1$dc%2$d is damaged"),
                  pm_cell_row(cell) + 1, pm_cell_column(cell) + 1);
      return false;
    }
    if (field == VALUE)
      value = *at - '0';
    else
      (*at == '0' ? &stated->givens : &stated->placed)->cells[cell] = value;
  }
  if (count == PM_CELLS * FIELDS)
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              g_dngettext(GETTEXT_PACKAGE, "The game’s data has %d field, not 243",
                          "The game’s data has %d fields, not 243", count),
              count);
  return false;
}

static bool read_data(const char *data, PmStatedBoard *stated, GError **error) {
  if (!g_str_has_prefix(data, "version:"))
    return pm_parse_run(data, strlen(data), stated, error);
  const char *version = pm_skip_spaces(data + strlen("version:"));
  return read_game(version + strspn(version, "0123456789"), stated, error);
}

static void add_game(PmOpenSudoku *document, const char *data) {
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_DOCUMENT, document->line);
  g_autoptr(GError) error = NULL;
  document->games++;
  if (!read_data(data, &stated, &error)) {
    pm_collector_add_problem(document->collector, document->line, "%s", error->message);
    return;
  }
  pm_details_fill(&stated.details, &document->details);
  pm_collector_add_board(document->collector, &stated);
}

static const char *attribute(const char **names, const char **values, const char *name) {
  for (int i = 0; names[i]; i++)
    if (g_str_equal(names[i], name))
      return values[i];
  return "";
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  PmOpenSudoku *document = data;
  document->bytes_since_tag = 0;
  if (++document->depth > PM_MAX_NESTING)
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("Nested deeper than the limit of %d"),
                PM_MAX_NESTING);
  else if (g_str_equal(element, "folder"))
    pm_detail_set(&document->details.title, attribute(names, values, "name"), -1);
  else if (g_str_equal(element, "game"))
    add_game(document, attribute(names, values, "data"));
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data,
                   GError **error) {
  PmOpenSudoku *document = data;
  document->closed = --document->depth == 0;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  PmDetails *details = &((PmOpenSudoku *)data)->details;
  const char *element = g_markup_parse_context_get_element(context);
  if (g_strcmp0(element, "name") == 0)
    pm_detail_set(&details->title, text, length);
  else if (g_strcmp0(element, "author") == 0)
    pm_detail_set(&details->author, text, length);
  else if (g_strcmp0(element, "level") == 0)
    pm_detail_set(&details->rating, text, length);
}

static PmOpenSudoku *document_new(PmCollector *collector) {
  static const GMarkupParser callbacks = {on_start, on_end, on_text};
  PmOpenSudoku *document = g_new0(PmOpenSudoku, 1);
  document->collector = collector;
  document->context =
      g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, document, NULL);
  return document;
}

static void feed(PmOpenSudoku *document, const char *text, gsize length) {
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

void pm_parse_opensudoku_end(PmParser *parser) {
  g_autofree PmOpenSudoku *document = g_steal_pointer(&parser->document);
  if (!document)
    return;
  if (document->context && !document->closed)
    pm_collector_add_problem(parser->collector, document->line, _("The XML is cut short"));
  else if (document->context && !document->games)
    pm_collector_add_problem(parser->collector, document->line, _("The XML holds no puzzle"));
  g_clear_pointer(&document->context, g_markup_parse_context_free);
  pm_details_clear(&document->details);
}

bool pm_parse_opensudoku(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  const char *start = parser->document ? line->raw : strstr(line->raw, "<" ROOT);
  if (!start || (!parser->document && *pm_skip_spaces(line->plain) == '#'))
    return false;
  if (!parser->document)
    parser->document = document_new(parser->collector);

  const char *root_end = strstr(start, "</" ROOT ">");
  parser->document->line = line->number;
  if (parser->document->context)
    feed(parser->document, start,
         root_end ? root_end + strlen("</" ROOT ">") - start : (gssize)strlen(start));
  if (root_end || parser->document->closed)
    pm_parse_opensudoku_end(parser);
  pm_lines_skip(parser->lines, 1);
  return true;
}
