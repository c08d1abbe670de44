/* The words for a verdict, which the window and the printed page share. */
#pragma once

#include "engine/library/grade.h"
#include "ui/render/words.h"

/* "One solution". */
const char *pm_label_verdict(PmVerdict verdict);

/* The rating, or else what is wrong with the puzzle or unknown about it. */
char *pm_label_grade(const PmGrade *grade);
