/* The grades found so far, by puzzle key. Any thread may use them. They can all be found again, so
 * trouble with their file is passed over in silence. */
#pragma once

#include "engine/library/entry.h"
#include "engine/library/grade.h"

typedef struct PmGrades PmGrades;

PmGrades *pm_grades_new(const char *root);
PmGrades *pm_grades_ref(PmGrades *grades);
void pm_grades_unref(PmGrades *grades);

/* Both touch the disk. Only the first load reads, and the others wait for it. Saving appends the
 * grades that have changed. */
void pm_grades_load(PmGrades *grades);
void pm_grades_save(PmGrades *grades);
bool pm_grades_are_saved(PmGrades *grades);

/* Without a grade for the key it gives an empty one, and returns false. */
bool pm_grades_get(PmGrades *grades, guint64 key, PmGrade *grade);

/* As pm_grade_merge(): a weaker grade never replaces a stronger. */
void pm_grades_set(PmGrades *grades, guint64 key, const PmGrade *grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGrades, pm_grades_unref)
