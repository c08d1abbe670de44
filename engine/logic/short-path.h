/* A path with few and small steps beyond the basics, and none that is not needed. */
#pragma once

#include "engine/logic/path.h"

typedef enum {
  PM_PATH_EASIEST,
  PM_PATH_SHORT,
} PmPathKind;

/* Singles, the interactions of two houses, and subsets. */
PmTechniqueSet pm_basic_techniques(void);

static inline bool pm_step_is_basic(const PmStep *step) {
  return (pm_basic_techniques() & PM_TECHNIQUE_BIT(step->technique)) != 0;
}

/* "easiest" or "short". */
bool pm_path_kind_from_id(const char *id, PmPathKind *kind, GError **error);

/* As pm_explain(), for either kind of path, with only `techniques`. A short path is searched for
 * as a whole, so its steps all come at the end. It depends on nothing but the board and the
 * techniques, unless the limit comes first: a deadline then gives the best found so far, and a
 * cancellation gives no step. */
bool pm_explain_path(const PmBoard *board, PmPathKind kind, PmTechniqueSet techniques,
                     PmStepFunc func, gpointer data, const PmLimit *limit);

/* For a hint: the easiest step, or where that is a hard one, a step that leads somewhere. NULL as
 * for pm_next_step(). */
PmStep *pm_leading_step(const PmBoard *board, PmTechniqueSet techniques, const PmLimit *limit);
