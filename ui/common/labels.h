/* Words for things that several pages show. */
#pragma once

#include "engine/logic/text.h"
#include "ui/render/words.h"

/* "4:07", or "1:04:07" from an hour on. */
char *pm_label_duration(gint64 milliseconds);

/* Pango markup in the present palette. */
char *pm_label_markup(const PmText *text);

/* The translated name of one of the player's colours, 1 to 8. */
const char *pm_label_colour(int colour);

/* "5 in r1c2". */
char *pm_label_candidate(int candidate);

/* Appends to a line of facts, after a dot if it is not the first. NULL or "" adds nothing. */
void pm_label_add_part(GString *line, const char *part);

/* The same, and frees the part. */
void pm_label_take_part(GString *line, char *part);
