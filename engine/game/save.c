#include "engine/game/save.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/game/change.h"
#include "engine/store/disk.h"
#include "engine/store/json-text.h"

#define FORMAT_NAME "pencilmark-game"

enum {
  /* A state is one value and a bookmark three; the rest are few. */
  MAX_VALUES = 4 * PM_SAVE_MAX_STATES + 10000
};

/* Ten thousand years, which keeps all arithmetic on times far from overflow. */
#define MAX_MS G_GINT64_CONSTANT(315360000000000)

static void set_text(JsonObject *object, const char *key, const char *text) {
  if (text)
    json_object_set_string_member(object, key, text);
}

static void take_text(JsonObject *object, const char *key, char *text) {
  set_text(object, key, text);
  g_free(text);
}

static JsonObject *write_record(const PmRecord *record) {
  JsonObject *object = json_object_new();
  take_text(object, "rules", pm_variants_to_string(record->puzzle.variants));
  json_object_set_boolean_member(object, "rules_stated", record->rules_stated);
  take_text(object, "offered", pm_grid_to_line(&record->puzzle.offered));
  take_text(object, "givens", pm_values_to_line(&record->puzzle.givens));
  set_text(object, "title", record->title);
  set_text(object, "author", record->author);
  set_text(object, "rating", record->rating);
  if (record->origin.method) {
    set_text(object, "method", record->origin.method);
    json_object_set_int_member(object, "method_version", record->origin.version);
    /* As text, because JSON numbers do not hold 64 bits everywhere. */
    take_text(object, "seed", g_strdup_printf("%" G_GUINT64_FORMAT, record->origin.seed));
    take_text(object, "index", g_strdup_printf("%" G_GUINT64_FORMAT, record->origin.index));
    set_text(object, "request", record->origin.request);
  }
  return object;
}

static JsonArray *write_history(const PmGame *game, const PmState *empty) {
  JsonArray *array = json_array_sized_new(game->history->len);
  for (guint i = 0; i < game->history->len; i++) {
    g_autofree char *change =
        pm_change_write(i ? pm_game_state_at(game, i - 1) : empty, pm_game_state_at(game, i));
    json_array_add_string_element(array, change);
  }
  return array;
}

static JsonArray *write_bookmarks(const PmGame *game, const PmState *empty) {
  JsonArray *array = json_array_new();
  for (guint i = 0; i < game->bookmarks->len; i++) {
    const PmBookmark *bookmark = &g_array_index(game->bookmarks, PmBookmark, i);
    JsonObject *object = json_object_new();
    set_text(object, "name", bookmark->name);
    take_text(object, "state", pm_change_write(empty, &bookmark->state));
    json_array_add_object_element(array, object);
  }
  return array;
}

static bool needs_version_2(const PmState *state) {
  const PmAnnotations *annotations = state->annotations;
  for (int i = 0; i < annotations->n_links; i++)
    if (pm_cells_count(annotations->links[i].from.cells) > 1 ||
        pm_cells_count(annotations->links[i].to.cells) > 1)
      return true;
  return pm_grid_count(&annotations->pencilmarks) > 0;
}

/* The lowest that will do, so that older releases can open as many games as possible. */
static int version_of(const PmGame *game) {
  if (!pm_variants_are_flags(pm_game_puzzle(game)->variants))
    return 2;
  for (guint i = 0; i < game->history->len; i++)
    if (needs_version_2(pm_game_state_at(game, i)))
      return 2;
  for (guint i = 0; i < game->bookmarks->len; i++)
    if (needs_version_2(&g_array_index(game->bookmarks, PmBookmark, i).state))
      return 2;
  return 1;
}

GBytes *pm_save_write(const PmGame *game) {
  g_auto(PmState) empty = pm_state_new();
  g_autoptr(JsonObject) root = json_object_new();
  set_text(root, "format", FORMAT_NAME);
  json_object_set_int_member(root, "version", version_of(game));
  json_object_set_object_member(root, "puzzle", write_record(game->record));
  json_object_set_int_member(root, "played_at", game->played_at);
  json_object_set_int_member(root, "elapsed_ms", game->elapsed_ms);
  json_object_set_int_member(root, "solved_ms", game->solved_ms);
  json_object_set_int_member(root, "hints", game->hints);
  json_object_set_boolean_member(root, "revealed", game->revealed);
  json_object_set_int_member(root, "current", game->current);
  json_object_set_array_member(root, "bookmarks", write_bookmarks(game, &empty));
  json_object_set_array_member(root, "history", write_history(game, &empty));
  if (game->log->len)
    take_text(root, "log", pm_log_write(game->log));
  return pm_json_text_write(root);
}

/* Reading goes on past a fault with harmless values, and the first faulty key is reported. */
typedef struct {
  const char *faulty_key;
} Reading;

static bool require(Reading *reading, const char *key, bool sound) {
  if (!sound && !reading->faulty_key)
    reading->faulty_key = key;
  return sound;
}

static JsonNode *member(Reading *reading, JsonNode *parent, const char *key, GType type) {
  JsonNode *node = parent && JSON_NODE_HOLDS_OBJECT(parent)
                       ? json_object_get_member(json_node_get_object(parent), key)
                       : NULL;
  return require(reading, key, node && json_node_get_value_type(node) == type) ? node : NULL;
}

static const char *text_member(Reading *reading, JsonNode *parent, const char *key) {
  JsonNode *node = member(reading, parent, key, G_TYPE_STRING);
  const char *text = node ? json_node_get_string(node) : "";
  return require(reading, key, g_utf8_validate(text, -1, NULL)) ? text : "";
}

static char *optional_text(Reading *reading, JsonNode *parent, const char *key) {
  const bool present = parent && json_object_has_member(json_node_get_object(parent), key);
  return present ? g_strdup(text_member(reading, parent, key)) : NULL;
}

static gint64 int_member(Reading *reading, JsonNode *parent, const char *key, gint64 lowest,
                         gint64 highest) {
  JsonNode *node = member(reading, parent, key, G_TYPE_INT64);
  const gint64 value = node ? json_node_get_int(node) : lowest;
  return require(reading, key, value >= lowest && value <= highest) ? value : lowest;
}

static guint64 wide_member(Reading *reading, JsonNode *parent, const char *key) {
  guint64 value = 0;
  const char *text = text_member(reading, parent, key);
  require(reading, key, g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &value, NULL));
  return value;
}

static bool flag_member(Reading *reading, JsonNode *parent, const char *key) {
  JsonNode *node = member(reading, parent, key, G_TYPE_BOOLEAN);
  return node && json_node_get_boolean(node);
}

static PmRecord *read_record(Reading *reading, JsonNode *node) {
  PmPuzzle puzzle = {0};
  require(reading, "rules",
          pm_variants_from_string(text_member(reading, node, "rules"), &puzzle.variants, NULL));
  require(reading, "offered",
          pm_grid_from_line(text_member(reading, node, "offered"), &puzzle.offered));
  require(reading, "givens",
          pm_values_from_line(text_member(reading, node, "givens"), &puzzle.givens));

  PmRecord *record = pm_record_new(&puzzle);
  record->rules_stated = flag_member(reading, node, "rules_stated");
  record->title = optional_text(reading, node, "title");
  record->author = optional_text(reading, node, "author");
  record->rating = optional_text(reading, node, "rating");
  record->origin.method = optional_text(reading, node, "method");
  if (record->origin.method) {
    record->origin.version = (int)int_member(reading, node, "method_version", 0, G_MAXINT);
    record->origin.seed = wide_member(reading, node, "seed");
    record->origin.index = wide_member(reading, node, "index");
    record->origin.request = optional_text(reading, node, "request");
  }
  return record;
}

static bool apply_within(const char *change, PmState *state, const PmPuzzle *puzzle) {
  return change && pm_change_apply(change, state) && pm_position_fits(&state->position, puzzle);
}

static void read_history(Reading *reading, JsonNode *node, PmGame *game) {
  const guint count = node ? json_array_get_length(json_node_get_array(node)) : 0;
  if (!require(reading, "history", count > 0))
    return;
  g_array_set_size(game->history, 0);
  g_auto(PmState) state = pm_state_new();
  for (guint i = 0; i < count && !reading->faulty_key; i++) {
    JsonNode *element = json_array_get_element(json_node_get_array(node), i);
    const char *change = JSON_NODE_HOLDS_VALUE(element) ? json_node_get_string(element) : NULL;
    require(reading, "history", apply_within(change, &state, pm_game_puzzle(game)));
    const PmState copy = pm_state_copy(&state);
    g_array_append_val(game->history, copy);
  }
}

static void read_bookmarks(Reading *reading, JsonNode *node, PmGame *game) {
  const guint count = node ? json_array_get_length(json_node_get_array(node)) : 0;
  for (guint i = 0; i < count && !reading->faulty_key; i++) {
    JsonNode *element = json_array_get_element(json_node_get_array(node), i);
    g_auto(PmState) state = pm_state_new();
    require(reading, "bookmarks",
            apply_within(text_member(reading, element, "state"), &state, pm_game_puzzle(game)));
    pm_game_add_bookmark(game, text_member(reading, element, "name"), &state);
  }
}

static PmGame *read_game(Reading *reading, JsonNode *root) {
  g_autoptr(PmRecord) record =
      read_record(reading, member(reading, root, "puzzle", JSON_TYPE_OBJECT));
  PmGame *game = pm_game_new(record);
  read_history(reading, member(reading, root, "history", JSON_TYPE_ARRAY), game);
  read_bookmarks(reading, member(reading, root, "bookmarks", JSON_TYPE_ARRAY), game);
  game->current = (guint)int_member(reading, root, "current", 0, game->history->len - 1);
  game->played_at = int_member(reading, root, "played_at", 0, MAX_MS / 1000);
  game->elapsed_ms = int_member(reading, root, "elapsed_ms", 0, MAX_MS);
  game->solved_ms = int_member(reading, root, "solved_ms", -1, MAX_MS);
  game->hints = (int)int_member(reading, root, "hints", 0, G_MAXINT / 2);
  game->revealed = flag_member(reading, root, "revealed");
  /* A faulty log is not worth the game. */
  g_autofree char *log = optional_text(&(Reading){0}, root, "log");
  if (log)
    pm_log_read(log, pm_game_puzzle(game), game->log);
  return game;
}

static void set_too_long(GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
              _("The saved game is too long: the limits are %1$d MiB, %2$'d moves or bookmarks, "
                "and 32 levels of nesting"),
              PM_SAVE_MAX_BYTES >> 20, PM_SAVE_MAX_STATES);
}

bool pm_save_check_size(GBytes *bytes, GError **error) {
  const bool fits = g_bytes_get_size(bytes) <= PM_SAVE_MAX_BYTES &&
                    pm_json_text_fits(bytes, PM_SAVE_MAX_STATES, MAX_VALUES);
  if (!fits)
    set_too_long(error);
  return fits;
}

PmGame *pm_save_read(GBytes *bytes, GError **error) {
  if (!pm_save_check_size(bytes, error))
    return NULL;
  g_autoptr(JsonObject) object = pm_json_text_parse(bytes);
  if (!object) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID,
                        _("The saved game is damaged: it is not complete JSON"));
    return NULL;
  }

  Reading reading = {0};
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  require(&reading, "format", g_str_equal(text_member(&reading, root, "format"), FORMAT_NAME));
  if (int_member(&reading, root, "version", 1, G_MAXINT64) > PM_SAVE_VERSION) {
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TOO_NEW,
                        _("The game was saved by a newer version of Pencilmark"));
    return NULL;
  }

  g_autoptr(PmGame) game = read_game(&reading, root);
  if (!reading.faulty_key)
    return g_steal_pointer(&game);
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
              _("The saved game is damaged: “%s” is missing or wrong"), reading.faulty_key);
  return NULL;
}

PmGame *pm_save_read_file(const char *path, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(GBytes) bytes = pm_disk_read(path, PM_SAVE_MAX_BYTES, &cause);
  if (g_error_matches(cause, PM_ERROR, PM_ERROR_TOO_LARGE))
    set_too_long(error);
  else if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  return bytes ? pm_save_read(bytes, error) : NULL;
}

bool pm_save_sniff(GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  return length && g_strstr_len(text, (gssize)length, "\"" FORMAT_NAME "\"");
}
