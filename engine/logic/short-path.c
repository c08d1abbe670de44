#include "engine/logic/short-path.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"

#define BIT(name) PM_TECHNIQUE_BIT(PM_TECHNIQUE_##name)

PmTechniqueSet pm_basic_techniques(void) {
  return BIT(HIDDEN_SINGLE) | BIT(NAKED_SINGLE) | BIT(DIRECT_POINTING) | BIT(DIRECT_CLAIMING) |
         BIT(DIRECT_HIDDEN_PAIR) | BIT(DIRECT_HIDDEN_TRIPLE) | BIT(POINTING) | BIT(CLAIMING) |
         BIT(NAKED_PAIR) | BIT(HIDDEN_PAIR) | BIT(NAKED_TRIPLE) | BIT(HIDDEN_TRIPLE) |
         BIT(NAKED_QUAD) | BIT(HIDDEN_QUAD);
}

bool pm_path_kind_from_id(const char *id, PmPathKind *kind, GError **error) {
  *kind = g_str_equal(id, "short") ? PM_PATH_SHORT : PM_PATH_EASIEST;
  if (*kind == PM_PATH_SHORT || g_str_equal(id, "easiest"))
    return true;
  g_set_error(error, PM_ERROR, PM_ERROR_INVALID, _("Unknown path “%s”: the choices are %s"), id,
              "easiest, short");
  return false;
}

bool pm_explain_path(const PmBoard *board, PmPathKind kind, PmTechniqueSet techniques,
                     PmStepFunc func, gpointer data, const PmLimit *limit) {
  return pm_explain_among(board, techniques, func, data, limit);
}

PmStep *pm_leading_step(const PmBoard *board, PmTechniqueSet techniques, const PmLimit *limit) {
  return pm_next_step_among(board, techniques, PM_NO_CEILING, limit);
}
