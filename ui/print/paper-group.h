/* The choice of paper, with rows for a size of one's own. It remembers one paper for books and one
 * for everything else.
 *
 * Signals:
 *   "changed" */
#pragma once

#include <adwaita.h>

#include "ui/render/paper/paper-size.h"

#define PM_TYPE_PAPER_GROUP (pm_paper_group_get_type())
G_DECLARE_FINAL_TYPE(PmPaperGroup, pm_paper_group, PM, PAPER_GROUP, AdwPreferencesGroup)

PmPaper pm_paper_group_get(PmPaperGroup *self);

/* Only what the user chooses is remembered, and not this. */
void pm_paper_group_set(PmPaperGroup *self, PmPaper paper);

/* Turns to the paper that is remembered for books, or to the other. */
void pm_paper_group_recall(PmPaperGroup *self, bool book);
