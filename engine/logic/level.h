/* Levels are bands of the hardest step's rating. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  PM_LEVEL_EASY,
  PM_LEVEL_MEDIUM,
  PM_LEVEL_HARD,
  PM_LEVEL_EXPERT,
  PM_LEVEL_MASTER,
  PM_LEVEL_EXTREME,
  PM_N_LEVELS,
} PmLevel;

const char *pm_level_id(PmLevel level);
bool pm_level_from_id(const char *id, PmLevel *level, GError **error);

/* Translated. */
const char *pm_level_name(PmLevel level);

/* The band, in tenths, with both ends in it. The last one reaches PM_NO_CEILING. */
int pm_level_lowest(PmLevel level);
int pm_level_highest(PmLevel level);

PmLevel pm_level_of(int rating);
