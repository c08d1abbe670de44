/* The explained path: at each position, the lowest-rated step of any technique.
 *
 *   PmBoard board;
 *   if (pm_board_prepare(&board, puzzle, position, limit) == PM_VERDICT_UNIQUE)
 *     hint = pm_next_step(&board, limit);
 *
 * A caller that has the verdict already saves the search: pm_board_init(), then set `unique`.
 * A limit can cut an answer short, but never changes one. */
#pragma once

#include "engine/logic/step-collector.h"
#include "engine/search/solve.h"

/* Sets up the board and asks how many solutions the puzzle has. A position that has lost the one
 * solution has none. `position` may be NULL for the start. */
PmVerdict pm_board_prepare(PmBoard *board, const PmPuzzle *puzzle, const PmPosition *position,
                           const PmLimit *limit);

/* Its second half, for a caller that searches `board->start` in its own way. */
PmVerdict pm_board_learn_verdict(PmBoard *board, const PmOutcome *outcome);

/* NULL if the board is solved, the limit came first, or several solutions leave no step. */
PmStep *pm_next_step(const PmBoard *board, const PmLimit *limit);

/* The same step, or NULL if it is rated above `ceiling`. */
PmStep *pm_next_step_within(const PmBoard *board, int ceiling, const PmLimit *limit);

/* The same, of `techniques` alone. */
PmStep *pm_next_step_among(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                           const PmLimit *limit);

/* The step is borrowed, and `before` is the board that it applies to. Return false to stop. */
typedef bool (*PmStepFunc)(const PmStep *step, const PmBoard *before, gpointer data);

/* Calls `func` with each step as it is found. Returns whether the board was solved. */
bool pm_explain(const PmBoard *board, PmStepFunc func, gpointer data, const PmLimit *limit);
bool pm_explain_among(const PmBoard *board, PmTechniqueSet techniques, PmStepFunc func,
                      gpointer data, const PmLimit *limit);

/* Every step of `techniques` that is available now, easiest first, and one for each technique and
 * set of conclusions. Forcing chains abound on any board, so they and trial are sought only until
 * there is a step. If the limit comes first, the list is of the techniques finished by then. */
GPtrArray *pm_all_steps(const PmBoard *board, PmTechniqueSet techniques, const PmLimit *limit);

/* What a step of this rating adds to a path's effort: 1 at 1.0, and double for each point more. */
int pm_effort_of(int rating);

typedef struct {
  bool solved;
  int n_steps;
  int hardest; /* The highest rating of a step. */
  int effort;
  int uses[PM_N_TECHNIQUES];
} PmPathSummary;

void pm_path_summary_add(PmPathSummary *summary, const PmStep *step);
PmPathSummary pm_summarize_path(const PmBoard *board, const PmLimit *limit);
