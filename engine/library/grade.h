/* What is known of a puzzle: its verdict, its rating, and the effort and techniques of its
 * explained path. They are found in that order, and each may take longer than anybody will wait. */
#pragma once

#include "engine/logic/depth.h"
#include "engine/logic/rating.h"
#include "engine/logic/technique.h"
#include "engine/search/solve.h"

typedef enum {
  PM_GRADE_VERDICT,
  PM_GRADE_RATING,
  PM_GRADE_EFFORT,
  PM_GRADE_COMPLETE,
} PmGradeStage;

/* How many seconds each stage may take. */
typedef enum {
  PM_PATIENCE_UNLIMITED = 0,
  PM_PATIENCE_BRIEF = 5, /* For one of many puzzles. */
  PM_PATIENCE_LONG = 60, /* For one that somebody is looking at. */
} PmPatience;

/* All zero when nothing is known. */
typedef struct {
  PmVerdict verdict;
  PmRating rating; /* Only if pm_grade_is_rated(). */
  int effort;      /* 0 until it is known, and for a puzzle beyond the scale. */
  int spent_ms;    /* The longest time that was not enough for the next stage. */

  /* Of the explained path, and known with the effort. */
  int n_steps;
  PmTechniqueSet techniques;

  PmDepth depth; /* Sought when the rating stage ends with only a lower bound. */
} PmGrade;

/* The first stage that has no final answer. A lower bound is none. */
PmGradeStage pm_grade_next_stage(const PmGrade *grade);

/* Whether it has one solution and a rating, if only a lower bound. */
bool pm_grade_is_rated(const PmGrade *grade);

/* Whether it has a depth to make up for a rating that is only a lower bound. */
bool pm_grade_has_depth(const PmGrade *grade);

/* Whether its level is certain. */
bool pm_grade_has_level(const PmGrade *grade);

/* Whether a stage up to `last` is open, and has never been given `seconds` (0 for no limit). */
bool pm_grade_can_improve(const PmGrade *grade, PmGradeStage last, double seconds);

/* Keeps the stronger of two grades of one puzzle: the later stage, or within a stage the higher
 * bounds and the longer time. Returns whether `grade` changed. */
bool pm_grade_merge(PmGrade *grade, const PmGrade *other);
