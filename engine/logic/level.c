#include "engine/logic/level.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/logic/step-collector.h"

static const struct {
  const char *id;
  const char *name;
  int lowest;
  int highest;
} levels[PM_N_LEVELS] = {
    {"easy", NC_("level", "Easy"), 10, 23},
    {"medium", NC_("level", "Medium"), 25, 34},
    {"hard", NC_("level", "Hard"), 36, 54},
    {"expert", NC_("level", "Expert"), 55, 74},
    {"master", NC_("level", "Master"), 75, 89},
    {"extreme", NC_("level", "Extreme"), 90, PM_NO_CEILING},
};

const char *pm_level_id(PmLevel level) {
  return levels[level].id;
}

bool pm_level_from_id(const char *id, PmLevel *level, GError **error) {
  for (int each = 0; each < PM_N_LEVELS; each++)
    if (g_str_equal(id, levels[each].id)) {
      *level = each;
      return true;
    }
  g_set_error(
      error, PM_ERROR, PM_ERROR_INVALID,
      _("Unknown level “%s”: the choices are easy, medium, hard, expert, master and extreme"), id);
  return false;
}

const char *pm_level_name(PmLevel level) {
  return g_dpgettext2(GETTEXT_PACKAGE, "level", levels[level].name);
}

int pm_level_lowest(PmLevel level) {
  return levels[level].lowest;
}

int pm_level_highest(PmLevel level) {
  return levels[level].highest;
}

PmLevel pm_level_of(int rating) {
  PmLevel level = PM_LEVEL_EASY;
  while (level < PM_LEVEL_EXTREME && rating > levels[level].highest)
    level++;
  return level;
}
