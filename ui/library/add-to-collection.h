#pragma once

#include <glib.h>

/* Adds copies of the records (PmRecord) to the library's collection of this name, which is made if
 * need be; those that it has already are left out. A toast tells how it went. `widget` is any
 * widget of the window or of one of its dialogs. */
void pm_add_to_collection(gpointer widget, const char *collection_name, GPtrArray *records);

/* The same for any number of games and puzzles (PmEntry). It keeps a reference to the array. */
void pm_add_entries_to_collection(gpointer widget, const char *collection_name, GPtrArray *entries);
