/* The built-in collection: the best finds of hunts. docs/hunts.md has the commands. */
#pragma once

#include "engine/generate/hunt/hunt.h"

typedef struct {
  PmHuntGoal goal;
  const char *rating; /* Of those that were hunted for it. */
  const char *line;
} PmBuiltinFind;

/* Best first within each kind. The last has no line. */
extern const PmBuiltinFind pm_builtin_finds[];

PmRecord *pm_builtin_find_to_record(const PmBuiltinFind *find);
