/* A lesson's moves on a live board, or the reference page of a technique. It asks for what follows
 * through the actions "learn.exercises", "learn.drills" and "learn.overview". */
#pragma once

#include <adwaita.h>

#include "engine/learn/course.h"

#define PM_TYPE_LESSON_VIEW (pm_lesson_view_get_type())
G_DECLARE_FINAL_TYPE(PmLessonView, pm_lesson_view, PM, LESSON_VIEW, AdwBin)

/* With a NULL lesson, the technique's reference page. */
void pm_lesson_view_show(PmLessonView *self, const PmLesson *lesson, PmTechnique technique);

/* Gives up the search for an example. */
void pm_lesson_view_stop(PmLessonView *self);
