/* What is deleted waits in a second library inside the first, until that is emptied. All of it
 * belongs on a worker thread. */
#pragma once

#include "engine/library/collection.h"

char *pm_bin_root(const char *root);

/* Moves games or collections to the bin, or else puzzles of the collection `parent`, which travel
 * as one. Adds to `binned` the entries that undo it, even if it fails part of the way. What has
 * gone already is passed over. */
bool pm_bin_put(const char *root, const GPtrArray *entries, const char *parent, GPtrArray *binned,
                GError **error);

/* Saves `rest` as the collection `parent`, and the puzzles that it has lost in the bin: both or
 * neither. The caller locks the folder. */
bool pm_bin_save_without(const char *root, const char *parent, const PmCollection *rest,
                         const GPtrArray *removed, GPtrArray *binned, GError **error);

/* The bin's `files`, as a catalogue has them, with each deleted puzzle as an entry of its own. Any
 * of these can be restored or erased. The count needs no disk. */
GPtrArray *pm_bin_list(const char *root, const GPtrArray *files);
guint pm_bin_count(const GPtrArray *files);

/* Puzzles return to their places, and the pieces of one collection join, in whatever order they
 * come. A collection whose name has been taken gets a number after it. */
bool pm_bin_restore(const char *root, const GPtrArray *binned, GError **error);

/* For good. */
bool pm_bin_erase(const char *root, const GPtrArray *binned, GError **error);
