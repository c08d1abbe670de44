/* What a learner has done: the lessons finished, and a score for each technique. */
#pragma once

#include "engine/learn/course.h"

enum {
  PM_RECENT_DRILLS = 5,
  PM_CLEAN_TO_LEARN = 3, /* Among the recent ones. */
};

/* A drill is clean if it is finished with no wrong answer and no help. */
typedef struct {
  int drills;
  int clean;
  gint64 clean_milliseconds;
  unsigned recent; /* Bit 0 is set if the last drill was clean, bit 1 the one before, and so on. */
} PmScore;

/* A plain value, all zero for a new learner. */
typedef struct {
  guint64 lessons; /* Bit i is lesson i of the course. */
  PmScore scores[PM_N_TECHNIQUES];
} PmStanding;

/* A finished lesson, or where that is NULL a finished drill. */
typedef struct {
  const PmLesson *lesson;
  PmTechnique technique;
  bool clean;
  gint64 milliseconds;
} PmAchievement;

void pm_standing_add(PmStanding *standing, const PmAchievement *achievement);
bool pm_standing_has_lesson(const PmStanding *standing, const PmLesson *lesson);

int pm_score_count_recent_clean(const PmScore *score);
bool pm_score_is_learnt(const PmScore *score);

/* What to do next: a lesson, or where that is NULL drills. */
typedef struct {
  const PmLesson *lesson;
  PmTechnique technique;
} PmSuggestion;

/* Drills of a taught technique that has been going badly; else the first open lesson; else drills
 * of the easiest technique that is not learnt; else of the one that is least often clean. */
PmSuggestion pm_standing_suggest(const PmStanding *standing);

/* Adds achievements, which may be none, to the stored standing, and gives the result. What another
 * process or a later release stored is kept. It touches the disk. */
bool pm_standing_store(const char *root, const PmAchievement *achievements, guint count,
                       PmStanding *standing, GError **error);
