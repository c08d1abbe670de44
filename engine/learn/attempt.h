/* A player's way through one drill: the marks, the stages, and the help. */
#pragma once

#include "engine/learn/answer.h"
#include "engine/learn/drill.h"

typedef enum {
  PM_HELP_NONE,
  PM_HELP_DIGITS,
  PM_HELP_WHERE, /* Only in the first stage. */
  PM_HELP_ANSWER,
} PmHelp;

typedef enum {
  PM_REMARK_HELP,
  PM_REMARK_PRAISE,
  PM_REMARK_FAULT,
} PmRemarkKind;

typedef struct {
  PmDrill *drill;
  PmAnswer answer;
  PmGrid expected; /* An answer to a stage after the pattern. */
  PmHelp help;     /* Given in this stage. */
  bool clean;      /* So far there has been no wrong answer and no help. */
  int lit;         /* The digit that is being scanned, or 0. */

  PmText *remark; /* The last thing said. It may be empty. */
  PmRemarkKind remark_kind;
  PmGrid blamed;
  PmCellSet shaded;
} PmAttempt;

PmAttempt *pm_attempt_new(PmDrill *drill);
void pm_attempt_free(PmAttempt *attempt);

/* Marks or unmarks a candidate, or its cell where cells are marked. False if there is none. */
bool pm_attempt_toggle(PmAttempt *attempt, int cell, int digit);

/* The candidate that is meant by pointing at a cell, near the place of `digit` or with 0 at none.
 * In a pattern of one digit that is the lit or marked digit. 0 if it is not clear. */
int pm_attempt_digit_meant(const PmAttempt *attempt, int cell, int digit);

/* Takes back this stage's marks. */
void pm_attempt_erase(PmAttempt *attempt);

/* `feedback` is to the present answer. If that is right, the next stage begins. */
void pm_attempt_take_feedback(PmAttempt *attempt, const PmFeedback *feedback);

/* A little more each time. The last marks the answer. */
void pm_attempt_help(PmAttempt *attempt);

/* Lights the digit and shades where to look, without words. */
void pm_attempt_guide(PmAttempt *attempt);

/* Whether the finished answer is the drill's own step, and not another instance. */
bool pm_attempt_found_known_step(const PmAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmAttempt, pm_attempt_free)
