#include "ui/render/grade-words.h"

#include <glib/gi18n-lib.h>

const char *pm_label_verdict(PmVerdict verdict) {
  switch (verdict) {
  case PM_VERDICT_UNIQUE:
    return _("One solution");
  case PM_VERDICT_MULTIPLE:
    return _("Several solutions");
  case PM_VERDICT_NONE:
    return _("No solution");
  default:
    return _("Solutions not known yet");
  }
}

char *pm_label_grade(const PmGrade *grade) {
  if (pm_grade_is_rated(grade))
    return pm_label_rating(&grade->rating);
  if (grade->verdict == PM_VERDICT_UNKNOWN)
    return g_strdup(_("Not checked"));
  return g_strdup(grade->verdict == PM_VERDICT_UNIQUE ? _("Not rated")
                                                      : pm_label_verdict(grade->verdict));
}
