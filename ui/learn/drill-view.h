/* One drill on a board: the player marks, has the marks checked, and may ask for help.
 *
 * Emits "finished" when the last stage is right. It asks for what follows through the page's
 * actions "learn.*". */
#pragma once

#include <adwaita.h>

#include "engine/learn/attempt.h"

#define PM_TYPE_DRILL_VIEW (pm_drill_view_get_type())
G_DECLARE_FINAL_TYPE(PmDrillView, pm_drill_view, PM, DRILL_VIEW, AdwBin)

void pm_drill_view_set_heading(PmDrillView *self, const char *name, const char *standing);

/* Whether it offers to skip a drill, and to print some. */
void pm_drill_view_set_endless(PmDrillView *self, bool endless);

/* NULL while one is being made. A guided drill begins with where to look. */
void pm_drill_view_show(PmDrillView *self, PmDrill *drill, bool guided);

/* Drops a check that is under way, so that "finished" cannot come of it. */
void pm_drill_view_stop_checking(PmDrillView *self);

/* NULL while there is no drill. */
const PmAttempt *pm_drill_view_get_attempt(PmDrillView *self);

/* For how long the drill was on the screen, until it was finished. */
gint64 pm_drill_view_get_milliseconds(PmDrillView *self);

/* What a finished drill offers. The words are translated, and all but `next` may be NULL. */
typedef struct {
  const char *next;
  const char *news;
  const char *play; /* The label of a button for "learn.play". */
  bool drills;      /* A button for "learn.drills". */
} PmDrillEnding;

void pm_drill_view_show_ending(PmDrillView *self, const PmDrillEnding *ending);
