/* Words that the window and the printed page share. */
#pragma once

#include "engine/core/record.h"
#include "engine/logic/rating.h"

/* "X-Wing · 3.2". */
char *pm_label_step(const PmStep *step);

/* "Medium · 3.2", or "Master or harder · 8.5+" for a lower bound. */
char *pm_label_rating(const PmRating *rating);

/* "Seed 12, no. 3 (graded v1)": enough to make the puzzle again, given its options. */
char *pm_label_origin(const PmOrigin *origin);
