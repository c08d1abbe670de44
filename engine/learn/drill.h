/* A position under the standard rules, and one step of a technique there. It never changes, so
 * threads may share it. Making one takes time, and gives NULL if the limit comes first. */
#pragma once

#include "engine/core/record.h"
#include "engine/jobs/limit.h"
#include "engine/logic/board.h"

typedef struct {
  PmRecord *record;
  PmBoard board;
  PmStep *step; /* A direct step lists what it strikes, too. */
} PmDrill;

/* The technique's example, which is always the same. Its step is found afresh, so a lesson cannot
 * drift from the solver. Every technique has one. */
PmDrill *pm_drill_new_example(PmTechnique technique, const PmLimit *limit);

/* A position at which the technique is the easiest step. If the generator has none after
 * `patience` seconds, it is the example with its digits and lines shuffled. Where that has
 * an easier step too, the generator first gets a brief second try. */
PmDrill *pm_drill_new(PmTechnique technique, guint64 seed, double patience, const PmLimit *limit);

/* The start of a medium puzzle that needs a few strikes before its first digit. */
PmDrill *pm_drill_new_opening(guint64 seed, const PmLimit *limit);

/* The easiest step once these candidates are struck. */
PmDrill *pm_drill_new_after(const PmDrill *drill, const PmGrid *struck, const PmLimit *limit);

PmDrill *pm_drill_ref(PmDrill *drill);
void pm_drill_unref(PmDrill *drill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmDrill, pm_drill_unref)
