/* Several puzzles as one file. */
#pragma once

#include <gtk/gtk.h>

/* An item for each form, whose id is the target of the action "library.export". */
void pm_fill_export_menu(GMenu *menu);

/* Writes the text in a job of `widget`, and then asks where to save it. Takes `entries`. */
void pm_export_entries(gpointer widget, GCancellable **job, GPtrArray *entries, const char *name,
                       const char *form);
