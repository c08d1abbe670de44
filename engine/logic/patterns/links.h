/* The branches of patterns, which are short and mostly one line of claims. */
#pragma once

#include "engine/logic/text.h"

/* Adds a branch in which each claim leads to the next. */
void pm_step_add_line(PmStep *step, const PmClaim *claims, int count);

/* A PmWording's write_branch, for such a line. */
void pm_write_line(const PmStep *step, guint index, PmText *text);

/* A PmWording's write_notation, for such lines: Eureka notation, as in (5)r1c2=(5)r1c7-(5)r3c8. */
char *pm_notate_lines(const PmStep *step);
