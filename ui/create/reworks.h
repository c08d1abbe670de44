/* The editor's commands that need a search. Each changes the puzzle in place, on a worker. */
#pragma once

#include "engine/generate/generator.h"

typedef bool (*PmRework)(PmPuzzle *puzzle, const PmGeneration *generation, GError **error);

typedef struct {
  PmRework rework;
  PmPuzzle puzzle;
} PmReworkOrder;

/* The `work` of a PmJobType, which takes a PmReworkOrder and leaves the result in it. */
gpointer pm_rework_run(gpointer input, const PmLimit *limit, GError **error);

/* These two are reworks, as are those of engine/generate/setter.h. */
bool pm_rework_minimize(PmPuzzle *puzzle, const PmGeneration *generation, GError **error);
bool pm_rework_into_solution(PmPuzzle *puzzle, const PmGeneration *generation, GError **error);
