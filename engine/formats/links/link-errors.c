#include "engine/formats/links/link-errors.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/formats/links/packing.h"

bool pm_link_is_damaged(GError **error) {
  g_set_error_literal(error, PM_ERROR, PM_ERROR_INVALID, _("The link is damaged or cut short"));
  return false;
}

bool pm_link_is_too_large(GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_TOO_LARGE,
              _("The link unpacks to more than the limit of %d MiB"), PM_MAX_UNPACKED_BYTES >> 20);
  return false;
}

bool pm_link_lacks(const char *part, GError **error) {
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("The link has no valid “%s”"), part);
  return false;
}
