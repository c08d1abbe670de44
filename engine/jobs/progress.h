/* How far some work has come: workers write it, and an interface polls it from another thread.
 * It starts as `(PmProgress){0}`. Writing to NULL does nothing. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef struct {
  _Atomic guint64 steps; /* `done` and `total` in one word, so that they are read as a pair. */
  _Atomic guint32 restarts;
} PmProgress;

typedef struct {
  guint32 done;
  guint32 total;    /* 0 while it is not known. */
  guint32 restarts; /* How often the work has had to begin again. */
} PmProgressReading;

void pm_progress_set(PmProgress *progress, guint32 done, guint32 total);

/* One more step is done. Several threads may call it at once. */
void pm_progress_advance(PmProgress *progress);

/* Counts a restart, and takes `done` back to 0. */
void pm_progress_restart(PmProgress *progress);

PmProgressReading pm_progress_read(const PmProgress *progress);

/* From 0 to 1, and 0 while the total is not known. */
double pm_progress_fraction(const PmProgress *progress);
