/* Words for things that several pages show. */
#pragma once

#include "engine/core/record.h"
#include "engine/logic/rating.h"
#include "engine/logic/text.h"

/* "4:07", or "1:04:07" from an hour on. */
char *pm_label_duration(gint64 milliseconds);

/* Pango markup in the present palette. */
char *pm_label_markup(const PmText *text);

/* The translated name of one of the player's colours, 1 to 8. */
const char *pm_label_colour(int colour);

/* "X-Wing · 3.2". */
char *pm_label_step(const PmStep *step);

/* "Medium · 3.2", or "Master or harder · 8.5+" for a lower bound. */
char *pm_label_rating(const PmRating *rating);

/* "Seed 12, no. 3 (graded v1)": enough to make the puzzle again, given its options. */
char *pm_label_origin(const PmOrigin *origin);
