/* What is deleted waits in a second library inside the first, until that is emptied. All of it
 * belongs on a worker thread. */
#pragma once

#include "engine/library/entry.h"

char *pm_bin_root(const char *root);

/* Moves games or collections to the bin, or else puzzles of the collection `parent`, which travel
 * as one. Adds to `binned` the entries that undo it, even if it fails part of the way. What has
 * gone already is passed over. */
bool pm_bin_put(const char *root, const GPtrArray *entries, const char *parent, GPtrArray *binned,
                GError **error);

/* Puzzles return to their places, and the pieces of one collection join, in whatever order they
 * come. A collection whose name has been taken gets a number after it. */
bool pm_bin_restore(const char *root, const GPtrArray *binned, GError **error);

/* For good. */
bool pm_bin_erase(const char *root, const GPtrArray *binned, GError **error);
