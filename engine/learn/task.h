/* What a drill of each technique asks the player to do. */
#pragma once

#include "engine/logic/board.h"

typedef enum {
  PM_STAGE_PATTERN,
  PM_STAGE_STRIKE,
  PM_STAGE_PLACE,
  PM_STAGE_DONE,
} PmStage;

/* What the marks of a pattern are. */
typedef enum {
  PM_MARK_NOTHING, /* A single has no pattern, and a net is too large to mark. */
  PM_MARK_CELLS,
  PM_MARK_ONE_DIGIT,
  PM_MARK_CANDIDATES,
} PmMarking;

/* Marked cells have all their candidates marked, and a marked candidate its cell. */
typedef struct {
  PmCellSet cells;
  PmGrid candidates;
} PmMarks;

PmMarks pm_marks_of_cells(const PmBoard *board, PmCellSet cells);
PmMarks pm_marks_of_candidates(const PmGrid *candidates);
bool pm_marks_equal(const PmMarks *a, const PmMarks *b);

/* Whether it has drills: whether it can be the easiest step under the standard rules. */
bool pm_task_exists(PmTechnique technique);

PmMarking pm_task_marking(PmTechnique technique);
PmStage pm_task_first_stage(PmTechnique technique);
PmStage pm_task_stage_after(PmTechnique technique, PmStage stage);

/* Translated. */
const char *pm_task_instruction(PmTechnique technique, PmStage stage);

/* A step as a player would give it. Where its drill places nothing, a placement is the strikes of
 * the cell's other candidates. */
PmMarks pm_step_marks(const PmStep *step, const PmBoard *before);
PmGrid pm_step_strikes(const PmStep *step, const PmBoard *before);
