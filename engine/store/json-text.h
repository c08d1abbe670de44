/* A JSON object as the text of a whole file. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Whether the parser can take the text safely: it recurses, and spends some hundred bytes on each
 * value. So this measures, in no memory, the depth, which may be 32, the longest array or object,
 * and the number of all values. */
bool pm_json_text_fits(GBytes *bytes, gsize most_items, gsize most_values);

/* For text that fits. NULL unless it is one complete object. */
JsonObject *pm_json_text_parse(GBytes *bytes);

/* Indented, with a last line break. */
GBytes *pm_json_text_write(JsonObject *object);
