/* A record as a JSON object. Results add their own keys to it, and so stay readable as puzzles. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/core/record.h"

/* Has "puzzle", "rules", "seed", "index" and "rating", the last three null when not known. */
JsonObject *pm_record_to_json(const PmRecord *record);

/* `rules` are for an object that states none. Unknown keys are ignored. */
PmRecord *pm_record_from_json(JsonObject *object, PmVariants rules, GError **error);

/* Without a line end. */
char *pm_json_to_line(JsonObject *object);
