/* Words that the window and the printed page share. */
#pragma once

#include "engine/core/record.h"
#include "engine/logic/rating.h"

/* "X-Wing · 3.2". */
char *pm_label_step(const PmStep *step);

/* "Medium · 3.2", or "Master or harder · 8.5+" for a lower bound. */
char *pm_label_rating(const PmRating *rating);

/* "Seed 12, no. 3 (eliminate v1) --min-size 3": enough to make the puzzle again, or it says not. */
char *pm_label_origin(const PmOrigin *origin);

/* The command that makes the puzzle again, safe to paste into a shell; NULL if there is none. */
char *pm_label_command(const PmOrigin *origin);
