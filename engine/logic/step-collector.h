/* Where finders put their steps. One finder serves a search for the best step and one for all:
 *
 *   if (pm_step_collector_wants(collector, technique, rating, cost)) {
 *     PmStep step = {...};
 *     pm_step_collector_offer(collector, &step, cost);
 *   }
 *
 * The best step has the lowest rating, then the lowest cost, and is the first found of its equals.
 * Asking with the least that is still to come tells a finder when to stop. */
#pragma once

#include "engine/jobs/limit.h"
#include "engine/logic/board.h"

enum {
  PM_NO_CEILING = 999,
};

typedef struct PmChainCache PmChainCache;

/* Where candidates have gone from a board. */
typedef struct {
  PmCellSet cells;
  PmHouseSet houses; /* Of those cells. */
  PmDigits digits;   /* Only for patterns of one digit, so it may leave out those that have none. */
} PmChanges;

typedef struct {
  const PmRules *rules;
  PmTechniqueSet techniques; /* The wanted ones. */
  int ceiling;               /* The highest wanted rating. It falls to that of the best step. */
  const PmLimit *limit;      /* Slow finders poll it and return; what they found is dropped. */

  /* What has changed since this finder last found nothing; at first, everything. A pattern that
   * rests on nothing changed was there before, so the finder need not look for it. */
  PmChanges changes;
  PmChainCache *chains; /* NULL, or what the chains keep from the last step of a path. */

  bool found;
  int cost; /* Of the best step. */
  PmStep best;

  PmStep *sum; /* If set, gathers the conclusions of every step, and nothing else is kept. */

  GPtrArray *all;    /* Of PmStep; NULL when only the best is wanted. */
  GHashTable *index; /* Keeps one step for each technique and set of conclusions. */
} PmStepCollector;

/* `size` is the number in the finder's row of finders.c. */
typedef void (*PmFinder)(const PmBoard *board, int size, PmStepCollector *collector);

static inline PmChanges pm_changes_all(void) {
  return (PmChanges){pm_cells_all(), G_MAXUINT64, PM_ALL_DIGITS};
}

void pm_step_collector_init(PmStepCollector *collector, const PmRules *rules,
                            PmTechniqueSet techniques, int ceiling, const PmLimit *limit);

/* From now on, keeps every step. */
void pm_step_collector_keep_all(PmStepCollector *collector);

/* The same, and those too that reach one conclusion by different patterns. */
void pm_step_collector_keep_every_pattern(PmStepCollector *collector);

void pm_step_collector_clear(PmStepCollector *collector);

/* Whether a step with this rating and cost could be kept, whatever its technique. */
static inline bool pm_step_collector_open(const PmStepCollector *collector, int rating, int cost) {
  return rating < collector->ceiling ||
         (rating == collector->ceiling && (!collector->found || cost < collector->cost));
}

static inline bool pm_step_collector_wants(const PmStepCollector *collector, PmTechnique technique,
                                           int rating, int cost) {
  return (collector->techniques & PM_TECHNIQUE_BIT(technique)) &&
         pm_step_collector_open(collector, rating, cost);
}

/* For a technique that has one rating and takes the first step found. */
static inline bool pm_step_collector_wants_plain(const PmStepCollector *collector,
                                                 PmTechnique technique) {
  return pm_step_collector_wants(collector, technique, pm_technique_lowest_rating(technique), 0);
}

/* Takes over the step's branches and prices, whether or not it keeps the step. Sets its rules. */
void pm_step_collector_offer(PmStepCollector *collector, PmStep *step, int cost);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmStepCollector, pm_step_collector_clear)
