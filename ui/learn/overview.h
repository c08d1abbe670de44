/* The Learn page at rest: what to do next, the course, and each technique with the learner's score.
 * Its rows are the actions "learn.lesson" (index), "win.learn" and "win.drill". */
#pragma once

#include <adwaita.h>

#include "engine/learn/standing.h"

#define PM_TYPE_OVERVIEW (pm_overview_get_type())
G_DECLARE_FINAL_TYPE(PmOverview, pm_overview, PM, OVERVIEW, AdwBin)

/* "4 of 5 clean · 0:32 each · Learnt", or NULL before the first drill. */
char *pm_label_score(const PmScore *score);
