/* The test that a graded puzzle must pass, whatever its style. */
#pragma once

#include "engine/generate/aim.h"
#include "engine/generate/spread.h"
#include "engine/logic/rating.h"

/* The first that is found, in this order. */
typedef enum {
  PM_FAULT_NONE,
  PM_FAULT_NOT_UNIQUE,
  PM_FAULT_SPARE_RULES, /* The standard rules would do. */
  PM_FAULT_TOO_EASY,
  PM_FAULT_TOO_HARD,
  PM_FAULT_DISGUISED, /* An ordinary Sudoku by its first step of the level. */
  PM_FAULT_UNSPREAD,
} PmFault;

typedef struct {
  PmFault fault;
  PmRating rating; /* Set from PM_FAULT_TOO_EASY on, and with no fault. */
  PmSpread spread; /* Set from PM_FAULT_DISGUISED on, and with no fault above easy. */
} PmJudgement;

/* A judgement that the limit touched means nothing, so the caller asks the limit afterwards. */
PmJudgement pm_judge(const PmRules *rules, const PmGrid *grid, PmAim aim, const PmLimit *limit);

/* Whether the digits placed on this board, taken as givens, make a puzzle with one solution. */
bool pm_is_ordinary_sudoku(const PmBoard *board, const PmLimit *limit);
