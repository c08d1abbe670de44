/* JSON objects: one to a line, spread over lines, or in an array. */
#include <glib/gi18n-lib.h>

#include "engine/formats/json.h"
#include "engine/formats/parse.h"
#include "engine/game/save.h"

/* Follows brackets, to find a value's end and bound its depth before the real parser sees it. */
typedef struct {
  GString *text;
  gsize size; /* The text stops growing at the limit, but this does not. */
  int depth;
  bool too_deep;
  bool foreign; /* JSON-GLib also takes comments and single quotes, which would hide brackets. */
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
    else if (*at == '\'' || *at == '/')
      value->foreign = true;
  }
  value->size += at - line + 1;
  if (value->size <= PM_MAX_LINE_BYTES + 1)
    g_string_append_c(g_string_append_len(value->text, line, at - line), '\n');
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

static void read_value(PmParser *parser, gint64 line, const Value *value) {
  if (value->too_deep) {
    pm_collector_add_problem(parser->collector, line, _("Nested deeper than the limit of %d"),
                             PM_MAX_NESTING);
    return;
  }
  if (value->size > PM_MAX_LINE_BYTES + 1) {
    pm_collector_add_problem(parser->collector, line,
                             _("A JSON value is larger than the limit of %d MiB"),
                             PM_MAX_LINE_BYTES >> 20);
    return;
  }
  g_autoptr(JsonParser) json = json_parser_new();
  if (value->depth > 0 || value->foreign ||
      !json_parser_load_from_data(json, value->text->str, -1, NULL)) {
    pm_collector_add_problem(parser->collector, line, _("The JSON is damaged or cut short"));
    return;
  }

  g_autoptr(GError) error = NULL;
  JsonObject *object = json_node_get_object(json_parser_get_root(json));
  g_autoptr(GBytes) bytes = g_bytes_new_static(value->text->str, value->text->len);
  PmRecord *record =
      json_object_has_member(object, "format") && pm_save_sniff(bytes)
          ? read_saved_game(bytes, &error)
          : pm_record_from_json(object, pm_collector_rules(parser->collector), &error);
  if (record)
    pm_collector_add_record(parser->collector, line, record);
  else
    pm_collector_add_problem(parser->collector, line, "%s", error->message);
}

/* Reads the object at `start` in the current line, and returns the next one there, if any. An
 * object that was cut short ends before a line that is plainly another puzzle. */
static const char *read_object(PmParser *parser, const char *start) {
  const gint64 first = pm_lines_peek(parser->lines, 0)->number;
  g_autoptr(GString) text = g_string_new(NULL);
  Value value = {.text = text};
  const char *end = follow(&value, start);
  while (!end) {
    const PmLine *next = pm_lines_peek(parser->lines, 1);
    if (!next || next->damage || g_str_has_prefix(next->raw, "{\"") ||
        strspn(next->raw, "0123456789.") >= PM_CELLS)
      break;
    pm_lines_skip(parser->lines, 1);
    end = follow(&value, next->raw);
  }
  read_value(parser, first, &value);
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
