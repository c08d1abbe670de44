/* Changes to the puzzles of one stored collection. Each finds its puzzle as pm_collection_find()
 * does, and fails if that has gone. All of it belongs on a worker thread. */
#pragma once

#include "engine/library/collection.h"

/* Moves the puzzle by so many places, or as far as there are. This makes a book, as the next does.
 */
bool pm_collections_move(const char *root, const char *id, const PmEntry *puzzle, int places,
                         GError **error);

/* Gives the puzzles the order that they have in `order`. Those that it lacks come last. */
bool pm_collections_reorder(const char *root, const char *id, const GPtrArray *order,
                            GError **error);

/* An empty title is none. */
bool pm_collections_retitle(const char *root, const char *id, const PmEntry *puzzle,
                            const char *title, GError **error);

/* The record takes the puzzle's place, and the puzzle goes to the bin, as for pm_bin_put(). */
bool pm_collections_replace(const char *root, const char *id, const PmEntry *puzzle,
                            const PmRecord *record, GPtrArray *binned, GError **error);

/* This too makes a book. */
bool pm_collections_set_print_settings(const char *root, const char *id, const char *settings,
                                       GError **error);
