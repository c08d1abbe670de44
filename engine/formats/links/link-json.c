#include "engine/formats/links/link-json.h"

#include <string.h>

#include "engine/formats/links/link-errors.h"
#include "engine/store/json-text.h"

#define PUNCTUATION "{}[]:,"
#define SPACES " \t\r\n"

enum {
  MOST_VALUES = 100000
};

static const char *const short_keys[][2] = {
    {"a", "arrows"}, {"ca", "cages"},     {"ce", "cells"},    {"cs", "cellSize"}, {"d", "duration"},
    {"h", "height"}, {"l", "lines"},      {"o", "overlays"},  {"r", "rounded"},   {"re", "regions"},
    {"t", "title"},  {"te", "text"},      {"u", "underlays"}, {"v", "value"},     {"vd", "videos"},
    {"w", "width"},  {"wp", "wayPoints"},
};

/* Reads a string in either kind of quotes, with its escapes kept as JSON has them. */
static const char *read_quoted(const char *at, GString *word) {
  const char quote = *at++;
  for (; *at && *at != quote; at++) {
    if (*at == '"' || (*at == '\\' && at[1] != '\''))
      g_string_append_c(word, '\\');
    at += *at == '\\' && at[1];
    g_string_append_c(word, *at);
  }
  return *at ? at + 1 : at;
}

static const char *full_key(const char *key) {
  for (gsize i = 0; i < G_N_ELEMENTS(short_keys); i++)
    if (g_str_equal(key, short_keys[i][0]))
      return short_keys[i][1];
  return key;
}

static const char *keyword_of(const char *word) {
  if (g_str_equal(word, "t") || g_str_equal(word, "true"))
    return "true";
  if (g_str_equal(word, "f") || g_str_equal(word, "false"))
    return "false";
  return g_str_equal(word, "null") ? "null" : NULL;
}

/* Appends the key or the value that starts at `at`, and returns its end. */
static const char *append_word(GString *json, const char *at) {
  g_autoptr(GString) word = g_string_new(NULL);
  const bool quoted = *at == '"' || *at == '\'';
  const char *end = quoted ? read_quoted(at, word) : at + strcspn(at, PUNCTUATION SPACES "\"'");
  if (!quoted)
    g_string_append_len(word, at, end - at);
  const bool key = end[strspn(end, SPACES)] == ':';
  const char *keyword = key || quoted ? NULL : keyword_of(word->str);
  if (keyword)
    g_string_append(json, keyword);
  else
    g_string_append_printf(json, "\"%s\"", key ? full_key(word->str) : word->str);
  return end;
}

/* The shorthand drops or changes quotes, shortens keys, and leaves empty objects out of arrays. */
static GBytes *expand(const char *at) {
  GString *json = g_string_new(NULL);
  char before = 0;
  while (*(at += strspn(at, SPACES))) {
    if ((*at == ',' && (before == '[' || before == ',')) || (*at == ']' && before == ','))
      g_string_append(json, "{}");
    before = *at;
    if (strchr(PUNCTUATION, *at))
      g_string_append_c(json, *at++);
    else
      at = append_word(json, at);
  }
  return g_string_free_to_bytes(json);
}

JsonNode *pm_link_json_parse(const char *text, GError **error) {
  g_autoptr(GBytes) json = expand(text);
  g_autoptr(JsonObject) object =
      pm_json_text_fits(json, MOST_VALUES, MOST_VALUES) ? pm_json_text_parse(json) : NULL;
  if (object)
    return json_node_init_object(json_node_alloc(), object);
  pm_link_is_damaged(error);
  return NULL;
}

char *pm_link_json_finish(JsonBuilder *builder) {
  g_autoptr(JsonNode) root = json_builder_get_root(builder);
  g_object_unref(builder);
  return json_to_string(root, FALSE);
}

void pm_link_json_add_text(JsonBuilder *builder, const char *key, const char *text) {
  if (text)
    json_builder_add_string_value(json_builder_set_member_name(builder, key), text);
}

JsonNode *pm_node_member(JsonNode *node, const char *key) {
  return node && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_member(json_node_get_object(node), key)
             : NULL;
}

guint pm_node_length(JsonNode *node) {
  return node && JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node)) : 0;
}

JsonNode *pm_node_element(JsonNode *node, guint index) {
  return index < pm_node_length(node) ? json_array_get_element(json_node_get_array(node), index)
                                      : NULL;
}

const char *pm_node_text(JsonNode *node) {
  return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_string(node) : NULL;
}

bool pm_node_is_set(JsonNode *node) {
  const char *text = pm_node_text(node);
  if (text)
    return *text && !g_str_equal(text, "0");
  if (node && JSON_NODE_HOLDS_OBJECT(node))
    return json_object_get_size(json_node_get_object(node)) > 0;
  return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_boolean(node)
                                             : pm_node_length(node) > 0;
}

bool pm_node_has(JsonNode *node, const char *key) {
  return pm_node_is_set(pm_node_member(node, key));
}

int pm_node_number(JsonNode *node, int most) {
  const char *text = pm_node_text(node);
  guint64 number = 0;
  return text && g_ascii_string_to_unsigned(text, 10, 0, most, &number, NULL) ? (int)number : -1;
}

bool pm_node_digits(JsonNode *node, PmDigits *digits) {
  if (!pm_node_is_set(node))
    return true;
  *digits = 0;
  for (guint i = 0; i < pm_node_length(node); i++) {
    const int digit = pm_node_number(pm_node_element(node, i), PM_DIGITS);
    if (digit < 1)
      return false;
    *digits |= pm_digit_bit(digit);
  }
  return *digits != 0;
}

char *pm_node_join(JsonNode *node, const char *separator) {
  GString *joined = g_string_new(pm_node_text(node));
  for (guint i = 0; i < pm_node_length(node); i++) {
    const char *text = pm_node_text(pm_node_element(node, i));
    g_string_append_printf(joined, "%s%s", i ? separator : "", text ? text : "");
  }
  return g_string_free(joined, FALSE);
}

GStrv pm_node_other_keys(JsonNode *node, const char *const *known) {
  g_autoptr(GStrvBuilder) others = g_strv_builder_new();
  g_autoptr(GList) keys = node && JSON_NODE_HOLDS_OBJECT(node)
                              ? json_object_get_members(json_node_get_object(node))
                              : NULL;
  for (const GList *key = keys; key; key = key->next)
    if (!g_strv_contains(known, key->data) && pm_node_has(node, key->data))
      g_strv_builder_add(others, key->data);
  return g_strv_builder_end(others);
}
