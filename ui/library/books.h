/* Between the library and the print dialog: a collection prints with the settings that it had, and
 * a generated booklet can be kept as one. */
#pragma once

#include <gtk/gtk.h>

#include "engine/library/entry.h"

/* Prepares the puzzles in a job of `widget`, and then opens the dialog. Takes `entries`.
 * `collection` is the one of which they are all the puzzles, or NULL. */
void pm_print_from_library(gpointer widget, GCancellable **job, GPtrArray *entries,
                           const PmEntry *collection);

/* Gives a print dialog its Keep button. */
void pm_let_keep_booklet(GtkWindow *dialog);
