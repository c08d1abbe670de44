/* The finds for one quarry, and the hunt that adds to them.
 *
 * Signals: "changed", when the finds or the state have; "ticked", a few times a second while it
 * hunts. */
#pragma once

#include "ui/common/chart.h"
#include "ui/hunt/quarry.h"

#define PM_TYPE_HUNTER (pm_hunter_get_type())
G_DECLARE_FINAL_TYPE(PmHunter, pm_hunter, PM, HUNTER, GObject)

typedef enum {
  PM_HUNTER_LOADING,
  PM_HUNTER_RESTING,
  PM_HUNTER_HUNTING,
} PmHunterState;

typedef struct {
  PmQuarry quarry;
  PmHunterState state;
  GPtrArray *finds; /* PmRecord, the best last. Each was saved before it came here. */
  char *problem;    /* Or NULL. */

  /* Of the latest hunt. */
  GArray *course; /* PmChartPoint: seconds, and the score that it had reached then. */
  double seconds;
  guint32 tried;
} PmHuntReport;

/* Begins to load the earlier finds. Letting go of it ends its hunt. */
PmHunter *pm_hunter_new(PmQuarry quarry);

/* From the best finds if `resume` and there are any, or else from new puzzles. */
void pm_hunter_start(PmHunter *self, bool resume);
void pm_hunter_stop(PmHunter *self);

const PmHuntReport *pm_hunter_get_report(PmHunter *self);
