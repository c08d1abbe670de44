#include "engine/jobs/limit.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

/* Over thirty years, and far from overflowing a deadline. */
#define LONGEST_SECONDS 1e9

PmLimit pm_limit_new(GCancellable *cancellable, double seconds) {
  PmLimit limit = {.cancellable = cancellable};
  if (seconds > 0)
    limit.deadline =
        g_get_monotonic_time() + (gint64)(MIN(seconds, LONGEST_SECONDS) * G_USEC_PER_SEC);
  return limit;
}

PmLimit pm_limit_on_all_cores(PmLimit limit) {
  limit.threads = (int)g_get_num_processors();
  return limit;
}

int pm_limit_threads(const PmLimit *limit) {
  return limit ? MAX(limit->threads, 1) : 1;
}

bool pm_limit_reached(const PmLimit *limit) {
  return limit && (g_cancellable_is_cancelled(limit->cancellable) ||
                   (limit->deadline && g_get_monotonic_time() >= limit->deadline));
}

bool pm_limit_set_error_if_reached(const PmLimit *limit, GError **error) {
  if (!pm_limit_reached(limit))
    return false;
  if (!g_cancellable_set_error_if_cancelled(limit->cancellable, error))
    g_set_error_literal(error, PM_ERROR, PM_ERROR_TIMED_OUT, _("The time limit ran out"));
  return true;
}
