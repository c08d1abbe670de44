/* The verdicts and ratings found so far, by puzzle key. Any thread may use them. They can all be
 * found again, so trouble with their file is passed over in silence. */
#pragma once

#include "engine/library/entry.h"
#include "engine/logic/rating.h"
#include "engine/search/solve.h"

typedef struct {
  PmVerdict verdict; /* Unknown if the time ran out. */
  PmRating rating;   /* Of a puzzle with one solution. */
} PmGrade;

/* Whether its level is certain. */
bool pm_grade_has_level(const PmGrade *grade);

PmGrade pm_grade_puzzle(const PmPuzzle *puzzle, const PmLimit *limit);

typedef struct PmGrades PmGrades;

PmGrades *pm_grades_new(const char *root);
void pm_grades_free(PmGrades *grades);

/* Both touch the disk. Saving appends those that were set since the last time. */
void pm_grades_load(PmGrades *grades);
void pm_grades_save(PmGrades *grades);

bool pm_grades_get(PmGrades *grades, guint64 key, PmGrade *grade);
void pm_grades_set(PmGrades *grades, guint64 key, const PmGrade *grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGrades, pm_grades_free)
