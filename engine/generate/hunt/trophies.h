/* The built-in collection: the best finds of hunts. docs/hunts.md has the commands. */
#pragma once

#include "engine/generate/hunt/hunt.h"

typedef struct {
  PmHuntGoal goal;
  const char *rating; /* Of those that were hunted for it. */
  const char *line;
} PmTrophy;

/* Best first within each kind. The last has no line. */
extern const PmTrophy pm_trophies[];

PmRecord *pm_trophy_to_record(const PmTrophy *trophy);
