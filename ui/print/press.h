/* Gets puzzles ready for printing in the background: generates, solves, rates and explains them.
 * Emits "changed" as each of these begins and ends. */
#pragma once

#include <glib-object.h>

#include "ui/render/paper/series.h"

#define PM_TYPE_PRESS (pm_press_get_type())
G_DECLARE_FINAL_TYPE(PmPress, pm_press, PM, PRESS, GObject)

/* Each forgets the puzzles before. */
void pm_press_load(PmPress *self, GPtrArray *entries);
void pm_press_generate(PmPress *self, const PmSeries *series);

void pm_press_want_working(PmPress *self, bool wanted);

/* Gives up the work in hand. The puzzles stay as far as they had come. */
void pm_press_stop(PmPress *self);

/* NULL while there are none. The array never changes: a better one takes its place. */
GPtrArray *pm_press_get_entries(PmPress *self);

/* Why the last series could not be generated, or NULL. */
const char *pm_press_get_problem(PmPress *self);

/* What it is doing, translated; NULL when it is idle. */
const char *pm_press_get_activity(PmPress *self);
const PmProgress *pm_press_get_progress(PmPress *self);
