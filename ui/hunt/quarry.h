/* What the window can hunt for, and the file in which each quarry's finds are kept. */
#pragma once

#include "engine/generate/hunt/hunt.h"

/* In the order of the dialog's list. */
typedef enum {
  PM_QUARRY_CANDIDATES,
  PM_QUARRY_CLASSIC,
  PM_QUARRY_PENCILMARK,
} PmQuarry;

PmHuntGoal pm_quarry_goal(PmQuarry quarry);

/* Whether this is the kind of puzzle that the quarry's hunts find. */
bool pm_quarry_includes(PmQuarry quarry, PmHuntGoal goal, const PmPuzzle *puzzle);

/* "638 candidates" or "Rated 10.4". */
char *pm_quarry_describe_find(PmQuarry quarry, const PmRecord *record);

/* The rest is for worker threads. */

/* A puzzle to start a climb from. */
PmRecord *pm_quarry_generate(PmQuarry quarry, const PmGeneration *generation, GError **error);

/* The records of earlier finds, the best last. Lines that cannot be read are passed over. */
GPtrArray *pm_quarry_load(PmQuarry quarry, GError **error);

/* Adds a line to the file, which the command line can read too. */
bool pm_quarry_save(PmQuarry quarry, const PmRecord *record, GError **error);
