/* Puzzles in the JSON of other programs, which have no common keys. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/formats/collector.h"

/* Adds every board in the object, at any depth, or else one problem. */
void pm_foreign_json_read(JsonObject *object, gint64 line, PmCollector *collector);

/* For an object that was read as one of ours: reports a board under a key that ours never have. */
void pm_foreign_json_check(JsonObject *object, gint64 line, PmCollector *collector);
