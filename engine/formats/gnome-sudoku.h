/* GNOME Sudoku's share text and saved games. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/formats/line-readers.h"

bool pm_read_gnome_share(const char *text, PmLineMatch *match);

bool pm_is_gnome_save(JsonObject *object);

/* Sets `has_notes` if it has earmarks, which are jottings and not a cell's candidates. */
bool pm_read_gnome_save(JsonObject *object, PmStatedBoard *stated, bool *has_notes, GError **error);
