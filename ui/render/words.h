/* Words that the window and the printed page share. */
#pragma once

#include "engine/core/record.h"
#include "engine/logic/depth.h"
#include "engine/logic/rating.h"

/* "X-Wing · 3.2". */
char *pm_label_step(const PmStep *step);

/* "Medium · 3.2", or "Master or harder · 8.5+" for a lower bound. */
char *pm_label_rating(const PmRating *rating);

/* "Depth 3", or "Depth 3+" for a lower bound, and a sentence that says what that is. */
char *pm_label_depth(PmDepth depth);
const char *pm_label_depth_meaning(void);

/* "Seed 12, no. 3 (eliminate v1) --min-size 3": enough to make the puzzle again, or it says not. */
char *pm_label_origin(const PmOrigin *origin);

/* The command that makes the puzzle again, safe to paste into a shell; NULL if there is none. */
char *pm_label_command(const PmOrigin *origin);
