/* Puzzles in the JSON of other programs, which have no common keys. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/formats/collector.h"

/* Adds every board in the object, at any depth. Returns false if there is none, sound or not. */
bool pm_foreign_json_read(JsonObject *object, gint64 line, PmCollector *collector);

/* Whether the value is an array of boards. */
bool pm_foreign_json_holds_list(JsonNode *node);

/* For an object in the manner of ours: reports a board under a key that ours never have. Returns
 * false, after a problem, if it has a constraint that would be lost. */
bool pm_foreign_json_check(JsonObject *object, gint64 line, PmCollector *collector);
