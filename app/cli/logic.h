/* What the commands that reason about a puzzle share. */
#pragma once

#include "app/cli/job.h"
#include "engine/library/graded-text.h"
#include "engine/logic/path.h"
#include "engine/logic/rating.h"

/* Sets up the board for the task's position. */
PmVerdict pm_task_prepare(const PmTask *task, PmBoard *board);

/* Takes at most half of the time that is left, so that the explained path gets its share. */
PmRating pm_task_rate_briefly(const PmTask *task, const PmBoard *board);

/* For a task without a time limit, once its path is known. The scale cannot count, and may take
 * days over a puzzle that counting has solved, so that one may get a lower bound. */
PmRating pm_task_rate_after(const PmTask *task, const PmBoard *board, const PmPathSummary *path);

#define PM_WITHOUT_OPTION(ids)                                                                     \
  {                                                                                                \
    "without", 0, 0, G_OPTION_ARG_STRING_ARRAY, (ids),                                             \
        N_("Leave out these techniques, such as unique-rectangle,bug"), N_("ID,…")                 \
  }

/* All techniques but those of the --without options, which may be NULL. */
bool pm_techniques_without(char *const *options, PmTechniqueSet *techniques, GError **error);

/* The task's puzzle with its verdict, to which a command adds its result. */
JsonObject *pm_task_to_json(const PmTask *task, PmVerdict verdict);

/* The step's rating, technique, sentence and notation, on one line. */
char *pm_step_to_line(const PmStep *step);
