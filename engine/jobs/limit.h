/* When a piece of work must stop, and how many threads it may use until then. Wherever a limit is
 * taken, NULL means never, and one. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
  GCancellable *cancellable; /* Borrowed; may be NULL. */
  gint64 deadline;           /* Monotonic microseconds; 0 for none. */
  int threads;               /* For the search for one hard step; 0 counts as 1. */
} PmLimit;

/* Ends `seconds` from now, or with 0 only when cancelled. */
PmLimit pm_limit_new(GCancellable *cancellable, double seconds);

/* For work on one puzzle, while someone waits for it. */
PmLimit pm_limit_on_all_cores(PmLimit limit);

int pm_limit_threads(const PmLimit *limit);

/* Reads the clock, so a hot loop asks about once a millisecond. */
bool pm_limit_reached(const PmLimit *limit);

/* As pm_limit_reached(), and sets G_IO_ERROR_CANCELLED or PM_ERROR_TIMED_OUT. */
bool pm_limit_set_error_if_reached(const PmLimit *limit, GError **error);
