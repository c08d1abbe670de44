/* The Learn page. Other pages reach it through the window's actions "win.learn" and "win.drill",
 * whose target is a technique's id, and "win.course". */
#pragma once

#include <adwaita.h>

#include "engine/logic/technique.h"

#define PM_TYPE_LEARN_PAGE (pm_learn_page_get_type())
G_DECLARE_FINAL_TYPE(PmLearnPage, pm_learn_page, PM, LEARN_PAGE, AdwBin)

/* Its lesson, or beyond the course its reference page. */
void pm_learn_page_explain(PmLearnPage *self, PmTechnique technique);

/* A technique that has no drills is explained instead. */
void pm_learn_page_drill(PmLearnPage *self, PmTechnique technique);

/* Starts whatever the learner should do next. */
void pm_learn_page_go_on(PmLearnPage *self);
