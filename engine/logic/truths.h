/* The truths of a step are the constraints that it rests on: cells, and digits in houses. On the
 * board before the step, no choice of one candidate for each truth avoids all conflicts and also
 * agrees with a removed candidate being true, or a placed one false. Their number is its size. */
#pragma once

#include "engine/logic/board.h"
#include "engine/logic/chains/constraint-graph.h"

/* Constraints, numbered as in constraint-graph.h. The empty set is `(PmTruths){0}`. */
typedef struct {
  guint64 words[(PM_MAX_CONSTRAINTS + 63) / 64];
} PmTruths;

static inline bool pm_truths_has(const PmTruths *truths, unsigned constraint) {
  return (truths->words[constraint / 64] >> (constraint % 64)) & 1;
}

static inline void pm_truths_add(PmTruths *truths, unsigned constraint) {
  truths->words[constraint / 64] |= (guint64)1 << (constraint % 64);
}

static inline void pm_truths_remove(PmTruths *truths, unsigned constraint) {
  truths->words[constraint / 64] &= ~((guint64)1 << (constraint % 64));
}

static inline void pm_truths_unite(PmTruths *truths, const PmTruths *other) {
  for (gsize i = 0; i < G_N_ELEMENTS(truths->words); i++)
    truths->words[i] |= other->words[i];
}

int pm_truths_count(const PmTruths *truths);

/* The lowest one above `after`, or -1. */
int pm_truths_next(const PmTruths *truths, int after);

#define PM_FOR_EACH_TRUTH(truth, truths)                                                           \
  for (int(truth) = pm_truths_next((truths), -1); (truth) >= 0;                                    \
       (truth) = pm_truths_next((truths), (truth)))

/* Steps that assume one solution have no truths. */
PmTechniqueSet pm_uniqueness_techniques(void);
bool pm_step_assumes_uniqueness(const PmStep *step);

/* Worked out from what the step marks and links, so a finder need not state them. `before` is the
 * board that the step applies to. Empty for a step that assumes uniqueness. */
PmTruths pm_step_truths(const PmStep *step, const PmBoard *before);

/* "r1c2", or "5r3". Never translated. */
char *pm_notate_truth(const PmRules *rules, int constraint);
