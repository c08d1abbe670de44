#include "engine/store/json-text.h"

#include <string.h>

enum {
  MAX_NESTING = 32
};

typedef struct {
  bool too_deep;
  gsize longest;
  gsize values;
  bool foreign; /* JSON-GLib also takes comments and single quotes, which would hide brackets. */
} Outline;

static Outline outline_of(GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  Outline outline = {0};
  gsize items[MAX_NESTING + 1] = {0}; /* So far, in each of the open brackets. */
  int depth = 0;
  bool quoted = false;
  for (gsize i = 0; i < length && !outline.too_deep; i++) {
    const char c = text[i];
    if (quoted && c == '\\') {
      i++;
    } else if (c == '"') {
      quoted = !quoted;
    } else if (quoted) {
      continue;
    } else if (c == '[' || c == '{') {
      outline.too_deep = depth == MAX_NESTING;
      depth += !outline.too_deep;
      items[depth] = 1;
      outline.values++;
    } else if (c == ']' || c == '}') {
      depth -= depth > 0;
    } else if (c == ',') {
      items[depth]++;
      outline.longest = MAX(outline.longest, items[depth]);
      outline.values++;
    } else {
      outline.foreign |= c == '\'' || c == '/' || c == '#';
    }
  }
  return outline;
}

bool pm_json_text_fits(GBytes *bytes, gsize most_items, gsize most_values) {
  const Outline outline = outline_of(bytes);
  return !outline.too_deep && outline.longest <= most_items && outline.values <= most_values;
}

JsonObject *pm_json_text_parse(GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  /* Some editors begin a file with a byte order mark. */
  const gsize mark = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  g_autoptr(JsonParser) parser = json_parser_new();
  if (length == mark || outline_of(bytes).foreign ||
      !json_parser_load_from_data(parser, text + mark, (gssize)(length - mark), NULL))
    return NULL;
  JsonNode *root = json_parser_get_root(parser);
  return root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_dup_object(root) : NULL;
}

GBytes *pm_json_text_write(JsonObject *object) {
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
  g_autoptr(JsonGenerator) generator = json_generator_new();
  json_generator_set_root(generator, node);
  json_generator_set_pretty(generator, TRUE);
  GString *text = json_generator_to_gstring(generator, g_string_new(NULL));
  return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}
