/* The JSON inside links. Sites write 5 and "5" alike, so here every number is a string. The
 * functions on nodes take any node, and NULL. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/core/grid.h"

/* An object, from JSON or from SudokuPad's shorthand for it. */
JsonNode *pm_link_json_parse(const char *text, GError **error);

/* Without spaces. Takes the builder, whose object must be complete. */
char *pm_link_json_finish(JsonBuilder *builder);

void pm_link_json_add_text(JsonBuilder *builder, const char *key, const char *text);

/* NULL where there is none. */
JsonNode *pm_node_member(JsonNode *node, const char *key);
JsonNode *pm_node_element(JsonNode *node, guint index);
const char *pm_node_text(JsonNode *node);

/* 0 for all but an array. */
guint pm_node_length(JsonNode *node);

/* Whether it says anything: false, null, 0, "", [] and {} do not. */
bool pm_node_is_set(JsonNode *node);
bool pm_node_has(JsonNode *node, const char *key);

/* The whole number from 0 to `most` that it holds, or -1. */
int pm_node_number(JsonNode *node, int most);

/* From an array of digits. An absent or empty one leaves `digits` as they are. */
bool pm_node_digits(JsonNode *node, PmDigits *digits);

/* A text, or an array of texts joined by `separator`. Empty for anything else. */
char *pm_node_join(JsonNode *node, const char *separator);

/* The keys of an object that are set and are not among `known`, which ends with NULL. */
GStrv pm_node_other_keys(JsonNode *node, const char *const *known);
