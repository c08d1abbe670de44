/* What the window can hunt for, and the file in which each kind's finds are kept. */
#pragma once

#include "engine/generate/hunt/hunt.h"

/* In the order of the dialog's list. */
typedef enum {
  PM_HUNT_KIND_CANDIDATES,
  PM_HUNT_KIND_CLASSIC,
  PM_HUNT_KIND_PENCILMARK,
  PM_HUNT_KIND_DEEP_CLASSIC,
  PM_HUNT_KIND_DEEP_PENCILMARK,
} PmHuntKind;

PmHuntGoal pm_hunt_kind_goal(PmHuntKind kind);

/* Whether this is the sort of puzzle that hunts of this kind find. */
bool pm_hunt_kind_includes(PmHuntKind kind, PmHuntGoal goal, const PmPuzzle *puzzle);

/* "638 candidates", "Rated 10.4" or "Depth 3". */
char *pm_hunt_kind_describe_find(PmHuntKind kind, const PmRecord *record);

/* The rest is for worker threads. */

/* A puzzle to start a climb from. */
PmRecord *pm_hunt_kind_generate(PmHuntKind kind, const PmGeneration *generation, GError **error);

/* The records of earlier finds, the best last. Lines that cannot be read are passed over. */
GPtrArray *pm_hunt_kind_load(PmHuntKind kind, GError **error);

/* Adds a line to the file, which the command line can read too. */
bool pm_hunt_kind_save(PmHuntKind kind, const PmRecord *record, GError **error);
