/* JSON objects: one to a line, spread over lines, or in an array. */
#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/json.h"
#include "engine/formats/parse.h"
#include "engine/game/save.h"
#include "engine/store/json-text.h"

/* Follows brackets, to find a value's end and bound its depth before the real parser sees it. */
typedef struct {
  GString *text; /* Stops growing just past the size of the largest saved game. */
  int depth;
  bool too_deep;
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

/* The first brace, if the line starts an object or an array of them, or else NULL. */
static const char *find_object(const char *line) {
  const char *brace = line + strspn(line, " \t[,");
  if (*brace != '{')
    return NULL;
  const char next = *pm_skip_spaces(brace + 1);
  return !next || next == '"' || next == '}' ? brace : NULL;
}

static PmRecord *read_saved_game(GBytes *bytes, GError **error) {
  g_autoptr(PmGame) game = pm_save_read(bytes, error);
  return game ? pm_game_to_record(game) : NULL;
}

static PmRecord *read_value(const Value *value, PmVariants rules, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(value->text->str, value->text->len);
  const bool large = value->text->len > PM_MAX_LINE_BYTES;
  const bool names_game = pm_save_sniff(bytes);
  if (value->too_deep) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE, _("Nested deeper than the limit of %d"),
                PM_MAX_NESTING);
    return NULL;
  }
  if (names_game && (large || !pm_save_check_size(bytes, NULL)))
    return read_saved_game(bytes, error);
  if (large) {
    g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
                _("A JSON value is larger than the limit of %d MiB"), PM_MAX_LINE_BYTES >> 20);
    return NULL;
  }
  g_autoptr(JsonObject) object = value->depth > 0 ? NULL : pm_json_text_parse(bytes);
  if (!object) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("The JSON is damaged or cut short"));
    return NULL;
  }
  return names_game && json_object_has_member(object, "format")
             ? read_saved_game(bytes, error)
             : pm_record_from_json(object, rules, error);
}

/* Reads the object at `start` in the current line, and returns the next one there, if any. An
 * object that was cut short ends before a line that is plainly another puzzle. */
static const char *read_object(PmParser *parser, const char *start) {
  const gint64 first = pm_lines_peek(parser->lines, 0)->number;
  g_autoptr(GString) text = g_string_new(NULL);
  Value value = {.text = text};
  const char *end = follow(&value, start);
  while (!end) {
    const PmInputLine *next = pm_lines_peek(parser->lines, 1);
    if (!next || (next->damage && !*next->raw) || g_str_has_prefix(next->raw, "{\"") ||
        strspn(next->raw, "0123456789.") >= PM_CELLS)
      break;
    pm_lines_skip(parser->lines, 1);
    end = follow(&value, next->raw);
  }
  g_autoptr(GError) error = NULL;
  PmRecord *record = read_value(&value, pm_collector_rules(parser->collector), &error);
  if (record)
    pm_collector_add_record(parser->collector, first, record);
  else
    pm_collector_add_problem(parser->collector, first, "%s", error->message);
  return end ? find_object(end) : NULL;
}

bool pm_parse_json(PmParser *parser) {
  const char *start = find_object(pm_lines_peek(parser->lines, 0)->raw);
  if (!start)
    return false;
  while (start)
    start = read_object(parser, start);
  pm_lines_skip(parser->lines, 1);
  return true;
}
