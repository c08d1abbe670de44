/* The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
 * only the lines have hold the same digits as those that only the regions have. */
#pragma once

#include "engine/core/rules.h"

enum {
  PM_LEFTOVER_CELLS = 5, /* Larger ones seldom lack a digit. */
  PM_MAX_LEFTOVERS = 2 * (PM_DIGITS - 1),
};

/* A side with fewer cells repeats its first. */
typedef struct {
  guint8 sides[2][PM_LEFTOVER_CELLS];
} PmLeftover;

/* Tries each cut between two rows or two columns, and returns how many it found. */
int pm_find_leftovers(const PmRules *rules, PmLeftover found[PM_MAX_LEFTOVERS]);
