/* The model of a learner's progress. It keeps the file up to date, and holds on to whatever cannot
 * be written until it can.
 *
 * Signals: "changed"; "notice" (text), when the file cannot be read or written. */
#pragma once

#include <glib-object.h>

#include "engine/learn/standing.h"

#define PM_TYPE_LEARNER (pm_learner_get_type())
G_DECLARE_FINAL_TYPE(PmLearner, pm_learner, PM, LEARNER, GObject)

PmLearner *pm_learner_new(const char *root);
const PmStanding *pm_learner_get_standing(PmLearner *self);
void pm_learner_add(PmLearner *self, PmAchievement achievement);

/* Has another try at whatever is not on disk. */
void pm_learner_hurry(PmLearner *self);
