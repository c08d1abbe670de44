/* JSON objects: one to a line, spread over lines, or in an array. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/foreign-json.h"
#include "engine/formats/json.h"
#include "engine/formats/parse.h"
#include "engine/game/save.h"
#include "engine/store/json-text.h"

/* Follows brackets, to find a value's end and bound its depth before the real parser sees it. */
typedef struct {
  GString *text; /* Stops growing just past the size of the largest saved game. */
  int depth;
  bool too_deep;
  bool after_puzzleless;
} Value;

/* Returns where the value ends in `line`, or NULL if it goes on. */
static const char *follow(Value *value, const char *line) {
  bool quoted = false;
  const char *at = line;
  for (; *at && (at == line || value->depth > 0); at++) {
    if (quoted && *at == '\\' && at[1])
      at++;
    else if (*at == '"' || quoted)
      quoted ^= *at == '"';
    else if (*at == '{' || *at == '[')
      value->too_deep |= ++value->depth > PM_MAX_NESTING;
    else if (*at == '}' || *at == ']')
      value->depth--;
  }
  const gsize room = PM_SAVE_MAX_BYTES + 1 - value->text->len;
  const gsize length = at - line;
  g_string_append_len(value->text, line, (gssize)MIN(length, room));
  if (length < room && value->depth > 0)
    g_string_append_c(value->text, '\n');
  return value->depth > 0 ? NULL : at;
}

/* The first brace, if the text starts an object or an array of them, or else NULL. A brace before
 * other braces or numbers starts an array in the manner of C. */
static const char *find_object(PmParser *parser, const char *text) {
  const char *brace = text + strspn(text, " \t[,");
  if (*brace != '{')
    return NULL;
  const char *next = pm_skip_spaces(brace + 1);
  const PmInputLine *below = *next ? NULL : pm_lines_peek(parser->lines, 1);
  if (below)
    next = pm_skip_spaces(below->raw);
  const bool row = *next == '"' && strspn(next + 1, "0123456789.") == PM_DIGITS;
  return (!*next || *next == '"' || *next == '}') && !row ? brace : NULL;
}

static PmRecord *read_saved_game(GBytes *bytes, GError **error) {
  g_autoptr(PmGame) game = pm_save_read(bytes, error);
  return game ? pm_game_to_record(game) : NULL;
}

static bool is_ours(JsonObject *object) {
  JsonNode *puzzle = json_object_get_member(object, "puzzle");
  return puzzle && json_node_get_value_type(puzzle) == G_TYPE_STRING &&
         !strpbrk(json_node_get_string(puzzle), " ,\n");
}

static bool add_record(PmCollector *collector, gint64 line, PmRecord *record) {
  if (record)
    pm_collector_add_record(collector, line, record);
  return record != NULL;
}

/* An array of objects may have one for each cell, and they do not each deserve a problem. */
static void read_foreign(PmParser *parser, const Value *value, JsonObject *object, gint64 line) {
  const bool found = pm_foreign_json_read(object, line, parser->collector);
  if (!found && !value->after_puzzleless)
    pm_collector_add_problem(parser->collector, line, _("The JSON has no valid “%s”"), "puzzle");
  parser->in_puzzleless_array = !found;
}

static bool read_value(PmParser *parser, const Value *value, gint64 line, GError **error) {
  PmCollector *collector = parser->collector;
  g_autoptr(GBytes) bytes = g_bytes_new_static(value->text->str, value->text->len);
  const bool large = value->text->len > PM_MAX_LINE_BYTES;
  const bool names_game = pm_save_sniff(bytes);
  if (value->too_deep) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("Nested deeper than the limit of %d"),
                PM_MAX_NESTING);
    return false;
  }
  if (names_game && (large || !pm_save_check_size(bytes, NULL)))
    return add_record(collector, line, read_saved_game(bytes, error));
  if (large) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                _("A JSON value is larger than the limit of %d MiB"), PM_MAX_LINE_BYTES >> 20);
    return false;
  }
  g_autoptr(JsonObject) object = value->depth > 0 ? NULL : pm_json_text_parse(bytes);
  if (!object) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("The JSON is damaged or cut short"));
    return false;
  }
  if (names_game && json_object_has_member(object, "format"))
    return add_record(collector, line, read_saved_game(bytes, error));
  if (!is_ours(object)) {
    read_foreign(parser, value, object, line);
    return true;
  }
  return !pm_foreign_json_check(object, line, collector) ||
         add_record(collector, line,
                    pm_record_from_json(object, pm_collector_rules(collector), error));
}

static bool awaits_element(const Value *value) {
  gsize length = value->text->len;
  while (length > 1 && g_ascii_isspace(value->text->str[length - 1]))
    length--;
  return value->depth > 1 && pm_is_one_of(value->text->str[length - 1], "[,");
}

/* Reads the object at `start` in the current line, and returns where it ends, or NULL. An
 * object that was cut short ends before a line that is plainly another puzzle. */
static const char *read_object(PmParser *parser, const char *start) {
  const gint64 first = pm_lines_peek(parser->lines, 0)->number;
  g_autoptr(GString) text = g_string_new(NULL);
  Value value = {.text = text, .after_puzzleless = parser->in_puzzleless_array};
  parser->in_puzzleless_array = false;
  const char *end = follow(&value, start);
  while (!end) {
    const PmInputLine *next = pm_lines_peek(parser->lines, 1);
    if (!next || (next->damage && !*next->raw) ||
        (g_str_has_prefix(next->raw, "{\"") && !awaits_element(&value)) ||
        strspn(next->raw, "0123456789.") >= PM_CELLS)
      break;
    pm_parser_use_lines(parser, 1);
    end = follow(&value, next->raw);
  }
  g_autoptr(GError) error = NULL;
  if (!read_value(parser, &value, first, &error))
    pm_collector_add_problem(parser->collector, first, "%s", error->message);
  parser->in_puzzleless_array &= end && *pm_skip_spaces(end) == ',';
  return end;
}

bool pm_parse_json(PmParser *parser) {
  const char *start = find_object(parser, pm_lines_peek(parser->lines, 0)->raw), *end = NULL;
  if (!start)
    return false;
  while (start) {
    end = read_object(parser, start);
    start = end ? find_object(parser, end) : NULL;
  }
  PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (end && *end)
    pm_line_use_raw(line, line->raw, end);
  else
    pm_line_use_all(line);
  pm_parser_pass(parser, 1);
  return true;
}

/* Several boards as arrays in one line. A single one is a flat grid. */
bool pm_parse_json_array(PmParser *parser) {
  const PmInputLine *line = pm_lines_peek(parser->lines, 0);
  if (*line->plain != '[' || strlen(line->plain) < 4 * (gsize)PM_CELLS)
    return false;
  char *text = g_strconcat("{\"grid\":", line->plain, "}", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(JsonObject) object =
      pm_json_text_fits(bytes, G_MAXSIZE, G_MAXSIZE) ? pm_json_text_parse(bytes) : NULL;
  if (!object || !pm_foreign_json_holds_list(json_object_get_member(object, "grid")))
    return false;
  pm_foreign_json_read(object, line->number, parser->collector);
  pm_parser_use_lines(parser, 1);
  return true;
}
