#include "engine/formats/json.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/parse.h"
#include "engine/formats/writer.h"

static void take_string(JsonObject *object, const char *key, char *text) {
  json_object_set_string_member(object, key, text);
  g_free(text);
}

static void add_origin(JsonObject *object, const PmOrigin *origin) {
  if (!origin->method) {
    json_object_set_null_member(object, "seed");
    json_object_set_null_member(object, "index");
    return;
  }
  json_object_set_string_member(object, "method", origin->method);
  json_object_set_int_member(object, "version", origin->version);
  json_object_set_int_member(object, "seed", (gint64)origin->seed);
  json_object_set_int_member(object, "index", (gint64)origin->index);
  if (origin->request)
    json_object_set_string_member(object, "request", origin->request);
}

JsonObject *pm_record_to_json(const PmRecord *record) {
  const PmPuzzle *puzzle = &record->puzzle;
  JsonObject *object = json_object_new();
  take_string(object, "puzzle", pm_puzzle_to_line(puzzle));
  take_string(object, "rules", pm_variants_to_string(puzzle->variants));
  if (!pm_puzzle_is_classic(puzzle) && pm_values_count(&puzzle->givens) > 0)
    take_string(object, "given_digits", pm_values_to_line(&puzzle->givens));
  if (pm_values_count(&record->position.placed) > 0)
    take_string(object, "placed", pm_values_to_line(&record->position.placed));
  if (pm_grid_count(&record->position.struck) > 0)
    take_string(object, "struck", pm_grid_to_line(&record->position.struck));
  if (record->title)
    json_object_set_string_member(object, "title", record->title);
  if (record->author)
    json_object_set_string_member(object, "author", record->author);
  add_origin(object, &record->origin);
  json_object_set_string_member(object, "rating", record->rating);
  return object;
}

static JsonNode *member_of_type(JsonObject *object, const char *key, GType type) {
  JsonNode *node = json_object_get_member(object, key);
  return node && !JSON_NODE_HOLDS_NULL(node) && json_node_get_value_type(node) == type ? node
                                                                                       : NULL;
}

static const char *string_member(JsonObject *object, const char *key) {
  JsonNode *node = member_of_type(object, key, G_TYPE_STRING);
  const char *text = node ? json_node_get_string(node) : NULL;
  return text && g_utf8_validate(text, -1, NULL) ? text : NULL;
}

static gint64 integer_member(JsonObject *object, const char *key) {
  JsonNode *node = member_of_type(object, key, G_TYPE_INT64);
  return node ? json_node_get_int(node) : 0;
}

static bool is_present(JsonObject *object, const char *key) {
  return json_object_has_member(object, key) && !json_object_get_null_member(object, key);
}

static bool set_key_error(const char *key, GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The JSON has no valid “%s”"), key);
  return false;
}

static bool read_values(JsonObject *object, const char *key, PmValues *values, GError **error) {
  const char *line = string_member(object, key);
  return !is_present(object, key) || (line && pm_values_from_line(line, values)) ||
         set_key_error(key, error);
}

static bool read_rules(JsonObject *object, PmRecord *record, GError **error) {
  if (!is_present(object, "rules"))
    return true;
  const char *list = string_member(object, "rules");
  record->rules_stated = true;
  return list ? pm_variants_from_string(list, &record->puzzle.variants, error)
              : set_key_error("rules", error);
}

static bool read_board(JsonObject *object, PmRecord *record, GError **error) {
  const char *line = string_member(object, "puzzle");
  g_auto(PmStatedBoard) stated = pm_stated_board_new(PM_FORM_DOCUMENT, 0);
  if (!line)
    return set_key_error("puzzle", error);
  if (!pm_parse_run(line, strlen(line), &stated, error))
    return false;
  record->puzzle.offered = stated.candidates;
  record->puzzle.givens = stated.givens;

  const char *struck = string_member(object, "struck");
  if (is_present(object, "struck") &&
      !(struck && pm_grid_from_line(struck, &record->position.struck)))
    return set_key_error("struck", error);
  if (!read_values(object, "given_digits", &record->puzzle.givens, error) ||
      !read_values(object, "placed", &record->position.placed, error))
    return false;
  if (pm_position_fits(&record->position, &record->puzzle))
    return true;
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                      _("The JSON places or strikes a candidate that the puzzle does not have"));
  return false;
}

static void read_detail(JsonObject *object, const char *key, char **detail) {
  const char *text = string_member(object, key);
  if (text)
    pm_detail_set(detail, text, -1);
}

PmRecord *pm_record_from_json(JsonObject *object, PmVariants rules, GError **error) {
  g_autoptr(PmRecord) record = pm_record_new(&(PmPuzzle){.variants = rules});
  if (!read_rules(object, record, error) || !read_board(object, record, error))
    return NULL;
  read_detail(object, "title", &record->title);
  read_detail(object, "author", &record->author);
  read_detail(object, "rating", &record->rating);
  /* Rules that the user chose make it another puzzle than the seed's. */
  if (!record->rules_stated && !pm_variants_are_standard(rules))
    return g_steal_pointer(&record);
  read_detail(object, "method", &record->origin.method);
  if (record->origin.method)
    record->origin.request = g_strdup(string_member(object, "request"));
  record->origin.version = (int)CLAMP(integer_member(object, "version"), 0, G_MAXINT);
  record->origin.seed = integer_member(object, "seed");
  record->origin.index = integer_member(object, "index");
  return g_steal_pointer(&record);
}

/* JSON-GLib has no setting for two things that scripts have come to expect of our lines: a space
 * after each comma and colon, and 8.3 rather than 8.3000000000000007. */
static char *in_released_style(const char *json) {
  GString *line = g_string_sized_new(2 * strlen(json));
  for (const char *at = json, *end; *at; at = end) {
    end = at + MAX(strspn(at, "0123456789.e+-"), 1);
    if (*at == '"') {
      for (end = at + 1; *end != '"'; end++)
        end += *end == '\\';
      end++;
    }
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (*at != '"' && memchr(at, '.', end - at))
      g_string_append(line,
                      g_ascii_formatd(number, sizeof number, "%.15g", g_ascii_strtod(at, NULL)));
    else
      g_string_append_len(line, at, end - at);
    if (*at == ',' || *at == ':')
      g_string_append_c(line, ' ');
  }
  return g_string_free(line, FALSE);
}

char *pm_json_to_line(JsonObject *object) {
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
  g_autofree char *json = json_to_string(node, FALSE);
  return in_released_style(json);
}
