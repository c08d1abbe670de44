/* The lessons, in the order that they are taken. */
#pragma once

#include "engine/learn/drill.h"
#include "engine/logic/level.h"
#include "engine/logic/text.h"

/* What a move of a lesson shows of the example's step. */
typedef enum {
  PM_SHOW_FIRST = 1 << PM_ROLE_FIRST, /* The candidates of a role. */
  PM_SHOW_SECOND = 1 << PM_ROLE_SECOND,
  PM_SHOW_THIRD = 1 << PM_ROLE_THIRD,
  PM_SHOW_KEY = 1 << PM_ROLE_KEY,
  PM_SHOW_PLACE = 1 << PM_ROLE_PLACE,
  PM_SHOW_REMOVE = 1 << PM_ROLE_REMOVE,
  PM_SHOW_FIRST_HOUSES = 1 << PM_N_ROLES, /* Those of the next two roles follow. */
  PM_SHOW_SECOND_HOUSES = PM_SHOW_FIRST_HOUSES << 1,
  PM_SHOW_THIRD_HOUSES = PM_SHOW_FIRST_HOUSES << 2,
  PM_SHOW_DIGIT = PM_SHOW_FIRST_HOUSES << 3, /* It is lit, and the others are dimmed. */
  PM_SHOW_STRONG_LINKS = PM_SHOW_DIGIT << 1,
  PM_SHOW_WEAK_LINKS = PM_SHOW_DIGIT << 2,
  PM_SHOW_RESULT = PM_SHOW_DIGIT << 3, /* The board after the step. */
  PM_SHOW_PROOF = PM_SHOW_DIGIT << 4,  /* The step as a hint has it, with its own words. */
} PmShow;

typedef struct {
  unsigned shows;   /* Of PmShow. */
  const char *text; /* Marked with N_(): a template as in logic/wording.h. */
} PmLessonMove;

enum {
  PM_MOST_LESSON_MOVES = 5,
  PM_LESSON_EXERCISES = 2,
};

typedef enum {
  PM_LESSON_EXAMPLE, /* It shows the technique's example, and sets drills. */
  PM_LESSON_SCAN,    /* It shows the start of a puzzle instead. */
  PM_LESSON_OPENING, /* It shows and sets the steps of a medium puzzle, up to its first digit. */
} PmLessonKind;

typedef struct {
  const char *id; /* Progress is stored under it. */
  PmLevel level;  /* Of the puzzles that it prepares for. */
  PmTechnique technique;
  PmLessonMove moves[PM_MOST_LESSON_MOVES];
  const char *title; /* Marked with N_(). NULL for the technique's name. */
  PmLessonKind kind;
} PmLesson;

int pm_course_count(void);
const PmLesson *pm_course_lesson(int index);
int pm_lesson_index(const PmLesson *lesson);

/* The first lesson that teaches the technique, or NULL if it is beyond the course. */
const PmLesson *pm_lesson_of_technique(PmTechnique technique);

const char *pm_lesson_title(const PmLesson *lesson);
int pm_lesson_count_moves(const PmLesson *lesson);
PmDrill *pm_lesson_new_example(const PmLesson *lesson, const PmLimit *limit);
PmText *pm_lesson_move_text(const PmLessonMove *move, const PmStep *step);

/* The digit to light for a step that is about one digit, or 0. */
int pm_step_lone_digit(const PmStep *step);
