/* The finds of one kind, and the hunt that adds to them.
 *
 * Signals: "changed", when the finds or the state have; "ticked", a few times a second while it
 * hunts. */
#pragma once

#include "ui/common/chart.h"
#include "ui/hunt/hunt-kind.h"

#define PM_TYPE_HUNT_JOB (pm_hunt_job_get_type())
G_DECLARE_FINAL_TYPE(PmHuntJob, pm_hunt_job, PM, HUNT_JOB, GObject)

typedef enum {
  PM_HUNT_JOB_LOADING,
  PM_HUNT_JOB_IDLE,
  PM_HUNT_JOB_HUNTING,
} PmHuntJobState;

typedef struct {
  PmHuntKind kind;
  PmHuntJobState state;
  GPtrArray *finds; /* PmRecord, the best last. Each was saved before it came here. */
  char *problem;    /* Or NULL. */

  /* Of the latest hunt. */
  GArray *scores;   /* PmChartPoint: seconds, and the score that it had reached then. */
  PmRecord *latest; /* Its best, if it had a start; NULL once that is among the finds. */
  double seconds;
  guint32 tried;
} PmHuntReport;

/* Begins to load the earlier finds. Letting go of it ends its hunt. */
PmHuntJob *pm_hunt_job_new(PmHuntKind kind);

/* From `start`, which has one solution. With NULL, from the best finds if `resume` and there are
 * any, or else from new puzzles. */
void pm_hunt_job_start(PmHuntJob *self, const PmPuzzle *start, bool resume);
void pm_hunt_job_stop(PmHuntJob *self);

const PmHuntReport *pm_hunt_job_get_report(PmHuntJob *self);
