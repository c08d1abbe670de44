/* A JSON object as the text of a whole file. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Whether the parser can take the text safely: it recurses, and spends some hundred bytes on each
 * value. So this measures depth, at most 32, and counts the values, in no memory. */
bool pm_json_text_fits(GBytes *bytes, gsize most_values);

/* For text that fits. NULL unless it is one complete object. */
JsonObject *pm_json_text_parse(GBytes *bytes);

/* Indented, with a last line break. */
GBytes *pm_json_text_write(JsonObject *object);
