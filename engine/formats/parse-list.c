/* The other fields of a list: its header, and the details beside each puzzle. */
#include "engine/core/csv.h"
#include "engine/formats/parse.h"

enum {
  LONGEST_HEADER = 1000,
  MOST_LINES_OF_ROW = 100,
};

static bool is_named(const char *field, const char *names) {
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  g_autofree char *name = g_ascii_strdown(field, -1);
  return g_strv_contains((const char *const *)each, name);
}

/* Whether the fields count up through all the cells, from 0 or from 1. */
static bool numbers_cells(char **fields) {
  fields += g_strcmp0(*fields, "") == 0; /* The column of row numbers has no name. */
  if (g_strv_length(fields) < PM_CELLS)
    return false;
  const guint64 first = g_ascii_strtoull(fields[0], NULL, 10);
  for (guint i = 1; i < PM_CELLS; i++)
    if (g_ascii_strtoull(fields[i], NULL, 10) != first + i)
      return false;
  return true;
}

bool pm_parse_header(PmParser *parser, const char *text) {
  static const char *const names[PM_COLUMNS] = {
      [PM_COLUMN_PUZZLE] = "puzzle puzzles puzzler quiz quizzes question sudoku grid",
      [PM_COLUMN_TITLE] = "title name label",
      [PM_COLUMN_LAYOUT] = "layout",
      [PM_COLUMN_AUTHOR] = "author poster",
      [PM_COLUMN_RATING] = "rating difficulty level",
      [PM_COLUMN_RULES] = "rules",
      [PM_COLUMN_METHOD] = "method",
      [PM_COLUMN_VERSION] = "version",
      [PM_COLUMN_SEED] = "seed",
      [PM_COLUMN_INDEX] = "index",
      [PM_COLUMN_REQUEST] = "request",
  };
  PmColumns columns = {.separator = text[strcspn(text, ",;\t")]};
  if (!columns.separator || strlen(text) > LONGEST_HEADER)
    return false;
  g_auto(GStrv) fields = pm_csv_split(text, columns.separator);
  for (guint i = 0; fields[i]; i++) {
    for (PmColumn column = 0; column < PM_COLUMNS; column++)
      if (is_named(fields[i], names[column]) &&
          (!columns.field[column] || g_ascii_strcasecmp(fields[i], "rating") == 0))
        columns.field[column] = i + 1;
  }
  if (columns.field[PM_COLUMN_PUZZLE])
    parser->columns = columns;
  return columns.field[PM_COLUMN_PUZZLE] || numbers_cells(fields);
}

static bool has_run(const char *text) {
  for (const char *at = text; *at;) {
    const gsize length = strspn(at, "0123456789.");
    if (length >= PM_CELLS)
      return true;
    at += MAX(length, 1);
  }
  return false;
}

/* Without a header the quote may be a post's, so the row must also turn out to hold a puzzle. */
void pm_parse_join_quoted_lines(PmParser *parser) {
  const char *first = pm_lines_peek(parser->lines, 0)->raw;
  if (parser->document || parser->collection_version || !strchr(first, '"') ||
      pm_is_one_of(*pm_skip_spaces(first), "#{["))
    return;
  char separator = parser->columns.separator;
  if (!separator)
    separator = strchr(first, ';') && !strchr(first, ',') ? ';' : ',';
  if (!pm_csv_ends_in_quotes(first, separator))
    return;

  g_autoptr(GString) row = g_string_new(first);
  for (int count = 1; count < MOST_LINES_OF_ROW; count++) {
    const PmInputLine *next = pm_lines_peek(parser->lines, count);
    /* Two puzzles are two rows, and the quote a stray one. */
    if (!next || next->damage || (has_run(next->raw) && has_run(row->str)))
      return;
    g_string_append(g_string_append_c(row, '\n'), next->raw);
    if (strchr(next->raw, '"') && !pm_csv_ends_in_quotes(row->str, separator)) {
      if (parser->columns.separator || (has_run(row->str) && strchr(row->str, separator)))
        pm_lines_join(parser->lines, count + 1);
      return;
    }
  }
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

static void read_remark(const char *rest, PmDetails *details) {
  /* After anything but a space or a separator, the puzzle stood in a sentence or an address. */
  rest += *rest == '"';
  if (!pm_is_one_of(*rest, " \t,;#"))
    return;
  const char *remark = read_rating(rest + strspn(rest, " \t,;#"), &details->rating);
  remark += strspn(remark, "# \t");
  g_auto(GStrv) fields = pm_is_one_of(*rest, ",;") ? pm_csv_split(remark, *rest) : NULL;
  const char *title = fields ? fields[0] : remark;
  for (const char *at = title; *at; at = g_utf8_next_char(at))
    if (g_unichar_isalpha(g_utf8_get_char(at))) {
      pm_detail_set(&details->title, title, -1);
      return;
    }
}

/* An origin counts only if it is whole. */
static void read_origin(const char *const *values, PmOrigin *origin) {
  guint64 version = 0, seed = 0, index = 0;
  if (!g_ascii_string_to_unsigned(values[PM_COLUMN_VERSION], 10, 0, G_MAXINT, &version, NULL) ||
      !g_ascii_string_to_unsigned(values[PM_COLUMN_SEED], 10, 0, G_MAXUINT64, &seed, NULL) ||
      !g_ascii_string_to_unsigned(values[PM_COLUMN_INDEX], 10, 0, G_MAXUINT64, &index, NULL))
    return;
  *origin = (PmOrigin){.version = (int)version, .seed = seed, .index = index};
  pm_detail_set(&origin->method, values[PM_COLUMN_METHOD], -1);
  if (origin->method && *values[PM_COLUMN_REQUEST])
    origin->request = g_strdup(values[PM_COLUMN_REQUEST]);
}

static void add_row(PmParser *parser, const PmInputLine *line, PmStatedBoard *stated) {
  g_auto(GStrv) fields = pm_csv_split(line->raw, parser->columns.separator);
  const guint count = g_strv_length(fields);
  const char *values[PM_COLUMNS];
  for (PmColumn column = 0; column < PM_COLUMNS; column++) {
    const guint field = parser->columns.field[column];
    values[column] = field && field <= count ? fields[field - 1] : "";
  }
  PmDetails *details = &stated->details;
  pm_detail_set(&details->title,
                values[*values[PM_COLUMN_TITLE] ? PM_COLUMN_TITLE : PM_COLUMN_LAYOUT], -1);
  pm_detail_set(&details->author, values[PM_COLUMN_AUTHOR], -1);
  pm_detail_set(&details->rating, values[PM_COLUMN_RATING], -1);

  stated->has_rules_field = parser->columns.field[PM_COLUMN_RULES] != 0;
  const char *list = values[PM_COLUMN_RULES];
  PmVariants rules = PM_STANDARD_RULES;
  g_autoptr(GError) error = NULL;
  /* Rules that the user chose make it another puzzle than the seed's. */
  if (*list || pm_variants_are_standard(pm_collector_rules(parser->collector)))
    read_origin(values, &details->origin);
  if (!*list)
    pm_collector_add_board(parser->collector, stated);
  else if (pm_parse_rules(list, &rules, &error))
    pm_collector_add_ruled_board(parser->collector, stated, rules);
  else
    pm_collector_add_problem(parser->collector, line->number, "%s", error->message);
}

void pm_parse_add_listed(PmParser *parser, const PmInputLine *line, const char *rest,
                         PmStatedBoard *stated) {
  if (parser->columns.separator && strchr(line->raw, parser->columns.separator)) {
    add_row(parser, line, stated);
    return;
  }
  if (rest)
    read_remark(rest, &stated->details);
  pm_collector_add_board(parser->collector, stated);
}
