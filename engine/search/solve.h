/* The one entry point for asking how many solutions a grid of candidates has. */
#pragma once

#include "engine/core/rules.h"
#include "engine/jobs/limit.h"

typedef enum {
  PM_VERDICT_UNKNOWN, /* The limit came first. This says nothing against the puzzle. */
  PM_VERDICT_NONE,
  PM_VERDICT_UNIQUE,
  PM_VERDICT_MULTIPLE,
} PmVerdict;

typedef struct {
  PmVerdict verdict;
  PmValues solutions[2]; /* The first when unique, both when multiple. */
} PmOutcome;

typedef enum {
  PM_SOLVER_AUTO,
  PM_SOLVER_DLX,
} PmSolver;

PmOutcome pm_solve(const PmRules *rules, const PmGrid *grid, PmSolver solver, const PmLimit *limit);
