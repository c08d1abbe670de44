#pragma once

#include <glib.h>

#define PM_ERROR (pm_error_quark())

/* Messages are translated and meant for users. Cancellation is G_IO_ERROR_CANCELLED. */
typedef enum {
  PM_ERROR_INVALID,    /* Input or a request that makes no sense. */
  PM_ERROR_TOO_LARGE,  /* Input beyond a stated limit. */
  PM_ERROR_TOO_NEW,    /* A file from a later release. */
  PM_ERROR_IMPOSSIBLE, /* A sensible request that cannot be met. */
  PM_ERROR_TIMED_OUT,
} PmError;

GQuark pm_error_quark(void);
