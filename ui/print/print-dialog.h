/* The dialog that previews pages, and exports or prints them. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/annotations.h"

/* `widget` is any widget of the window. `records` holds PmRecord, and is copied. When it is NULL or
 * empty, the dialog offers only a new booklet. */
void pm_print_dialog_present(gpointer widget, GPtrArray *records);

/* For a game: the annotations, which may be NULL, belong to the first record. */
void pm_print_dialog_present_annotated(gpointer widget, GPtrArray *records,
                                       const PmAnnotations *annotations);
