/* States and galleries as they are stored: JSON in the data folder, and the values that the first
 * release kept in GSettings. docs/creating.md has the members. */
#pragma once

#include <json-glib/json-glib.h>

#include "ui/editing/gallery.h"

/* A state is the member "state" of an object, which has room for more. */
JsonObject *pm_edit_state_to_json(const PmEditState *state);
JsonObject *pm_gallery_entries_to_json(const GArray *entries);

/* If the object is not sound, the state's record or the array is NULL. */
PmEditState pm_edit_state_from_json(JsonObject *parent);
GArray *pm_gallery_entries_from_json(JsonObject *object);

/* The keys "sketch", "draft" and "gallery" as JSON. What that release would have read as an empty
 * board becomes one here too, or is left out of the gallery. */
JsonObject *pm_migrate_editor_setting(GVariant *value);
JsonObject *pm_migrate_layout_setting(GVariant *value);
JsonObject *pm_migrate_gallery_setting(GVariant *value);
