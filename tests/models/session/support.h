#pragma once

#include "ui/session/autosave.h"

/* A solved board whose first three cells are empty. */
PmRecord *sample_record(int seed);

/* The right move for one of those cells. */
PmMove sample_move(int seed, int cell);

/* Runs the main loop until every game is written. */
void finish_saving(PmAutosave *autosave);

guint count_stored(const char *root);

/* The game must be there. */
PmGame *load_stored(const char *root, const char *id);

/* Adds one to `*count` at each emission. */
void count_signal(gpointer object, const char *signal, int *count);
