/* A real position at which a technique applies. The step is found afresh, so the help cannot drift
 * from the solver. No GTK here: the tests check every example. */
#pragma once

#include "engine/core/record.h"
#include "engine/jobs/limit.h"
#include "engine/logic/step.h"

typedef struct {
  PmRecord *record;
  PmStep *step;
} PmExample;

/* `examples` is the text of examples.jsonl, in which a position's title is its technique's id. */
PmExample *pm_example_find(GBytes *examples, const char *id, const PmLimit *limit);
void pm_example_free(PmExample *example);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmExample, pm_example_free)
