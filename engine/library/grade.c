#include "engine/library/grade.h"

PmGradeStage pm_grade_next_stage(const PmGrade *grade) {
  if (grade->verdict == PM_VERDICT_UNKNOWN)
    return PM_GRADE_VERDICT;
  if (grade->verdict != PM_VERDICT_UNIQUE || grade->rating.kind == PM_RATING_BEYOND_SCALE)
    return PM_GRADE_COMPLETE;
  if (grade->rating.kind != PM_RATING_EXACT)
    return PM_GRADE_RATING;
  /* A full board has no step, and so no effort. */
  return grade->effort || !grade->rating.er ? PM_GRADE_COMPLETE : PM_GRADE_EFFORT;
}

bool pm_grade_is_rated(const PmGrade *grade) {
  return grade->verdict == PM_VERDICT_UNIQUE &&
         (grade->rating.kind == PM_RATING_EXACT || grade->rating.er);
}

bool pm_grade_has_depth(const PmGrade *grade) {
  return grade->rating.kind != PM_RATING_EXACT && grade->depth.levels > 0;
}

bool pm_grade_has_level(const PmGrade *grade) {
  return grade->verdict == PM_VERDICT_UNIQUE && (grade->rating.kind == PM_RATING_EXACT ||
                                                 pm_level_of(grade->rating.er) == PM_LEVEL_EXTREME);
}

bool pm_grade_can_improve(const PmGrade *grade, PmGradeStage last, double seconds) {
  const PmGradeStage next = pm_grade_next_stage(grade);
  return next != PM_GRADE_COMPLETE && next <= last &&
         (seconds <= 0 || grade->spent_ms < seconds * 1000);
}

static bool says_more(PmDepth depth, PmDepth other) {
  return !other.exact && (depth.exact || depth.levels > other.levels);
}

bool pm_grade_merge(PmGrade *grade, const PmGrade *other) {
  const PmGradeStage ours = pm_grade_next_stage(grade);
  const PmGradeStage theirs = pm_grade_next_stage(other);
  if (theirs > ours)
    *grade = *other;
  if (theirs != ours || ours == PM_GRADE_COMPLETE)
    return theirs > ours;

  const bool higher = ours == PM_GRADE_RATING && other->rating.er > grade->rating.er;
  const bool longer = other->spent_ms > grade->spent_ms;
  const bool deeper = says_more(other->depth, grade->depth);
  if (higher)
    grade->rating = other->rating;
  if (longer)
    grade->spent_ms = other->spent_ms;
  if (deeper)
    grade->depth = other->depth;
  return higher || longer || deeper;
}
