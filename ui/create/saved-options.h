/* The options of the two forms that ask for a puzzle, which GSettings keeps. */
#pragma once

#include "engine/generate/request.h"

/* In the order of the settings' numbers and of the form's list. */
typedef enum {
  PM_DENSITY_USUAL,
  PM_DENSITY_SPARSE,
  PM_DENSITY_DENSE,
  PM_DENSITY_DENSEST,
  PM_DENSITY_RANGE,
} PmDensityChoice;

/* The saved options of "new-game" or of "generator". */
GSettings *pm_saved_options(const char *owner);

/* From saved options, and with a fresh seed. */
PmRequest pm_request_from_settings(GSettings *settings);

/* Everybody gets the same puzzle for a level and a day: the seed is the date, as in 20261225. */
PmRequest pm_request_daily(PmLevel level, GDateTime *date);

/* As pm_request_check(). The form's "Any" level is no level for a graded puzzle. */
bool pm_saved_options_check(GSettings *settings, GError **error);

/* The saved style, or scatter where the level is too low for it. */
PmStyle pm_settings_get_style(GSettings *settings);

/* The key is "pattern" or "clue-pattern". The empty set is no pattern. */
PmCellSet pm_settings_get_pattern(GSettings *settings, const char *key);
void pm_settings_set_pattern(GSettings *settings, const char *key, PmCellSet cells);
