/* Several puzzles as one file. */
#pragma once

#include <gtk/gtk.h>

#include "engine/library/entry.h"

/* An item for each form, whose id is the target of the action "library.export". */
void pm_fill_export_menu(GMenu *menu);

/* Writes the text in a job of `widget`, and then asks where to save it. Takes `entries`.
 * `collection` is the one of which they are all the puzzles, or NULL. */
void pm_export_entries(gpointer widget, GCancellable **job, GPtrArray *entries,
                       const PmEntry *collection, const char *name, const char *form);
