/* When a piece of work must stop. Wherever a limit is taken, NULL means never. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
  GCancellable *cancellable; /* Borrowed; may be NULL. */
  gint64 deadline;           /* Monotonic microseconds; 0 for none. */
  int threads; /* How many a search for nested chains may use until then; 0 counts as 1. */
} PmLimit;

/* Ends `seconds` from now, or with 0 only when cancelled. */
PmLimit pm_limit_new(GCancellable *cancellable, double seconds);

/* Reads the clock, so a hot loop asks about once a millisecond. */
bool pm_limit_reached(const PmLimit *limit);

/* As pm_limit_reached(), and sets G_IO_ERROR_CANCELLED or PM_ERROR_TIMED_OUT. */
bool pm_limit_set_error_if_reached(const PmLimit *limit, GError **error);
