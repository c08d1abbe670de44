/* Checks a player's answer to a drill. Any true instance of the technique is right, whichever one
 * the solver found. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/learn/task.h"
#include "engine/logic/text.h"

/* A plain value. The stages before `stage` have been found right. */
typedef struct {
  PmStage stage;
  PmMarks pattern;
  PmGrid struck;
  PmGrid placed; /* One candidate. */
} PmAnswer;

typedef enum {
  PM_ANSWER_RIGHT,
  PM_ANSWER_INCOMPLETE, /* Nothing in it is false, but it is not yet an answer. */
  PM_ANSWER_WRONG,
} PmAnswerStatus;

typedef struct {
  PmAnswerStatus status;
  PmText *words;   /* Why it is not right. */
  PmGrid blamed;   /* The candidates that the words name in the colour of PM_ROLE_KEY. */
  PmGrid expected; /* If it is right, an answer to the next stage that goes on from it. */
} PmFeedback;

/* `known` is one step of the technique on `board`. A net can take seconds: if the limit comes
 * first, the answer is incomplete. */
PmFeedback *pm_check_answer(const PmBoard *board, const PmStep *known, const PmAnswer *answer,
                            const PmLimit *limit);
void pm_feedback_free(PmFeedback *feedback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmFeedback, pm_feedback_free)
