/* The dialog that previews pages, and exports or prints them.
 *
 * Signals:
 *   "settled" (PmPrintSettings)        the given puzzles are exported or printed with these, or the
 *                                      dialog closes with other settings than it began with
 *   "keep" (records, PmPrintSettings)  the user wants to keep the puzzles that were generated. The
 *                                      button is there only if this has a handler */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/annotations.h"
#include "ui/render/paper/print-settings.h"

/* `widget` is any widget of the window. `records` holds PmRecord, and is copied. When it is NULL or
 * empty, the dialog offers only new puzzles. Each of these returns the dialog, for its signals. */
GtkWindow *pm_print_dialog_present(gpointer widget, GPtrArray *records);

/* For a game: the annotations, which may be NULL, belong to the first record. */
GtkWindow *pm_print_dialog_present_annotated(gpointer widget, GPtrArray *records,
                                             const PmAnnotations *annotations);

/* For any number of puzzles. It copies none, but keeps a reference that workers read, so the array
 * must own its records and never change. The dialog starts with `settings`, which may be NULL. */
GtkWindow *pm_print_dialog_present_collection(gpointer widget, GPtrArray *records,
                                              const PmPrintSettings *settings);
