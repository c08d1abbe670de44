/* The patterns that appear once an assumption has removed candidates. In all of them one or two
 * base constraints have their last members inside as many covers, which then have no room for
 * anything else. */
#pragma once

#include "engine/logic/chains/constraint-graph.h"

typedef struct {
  PmReason reason;
  int order;
  int size;
  guint16 bases[2];
  guint16 covers[2];
} PmInnerPattern;

/* Fills `patterns`, in the scale's order, with those of the easiest kind that rule something out
 * in `assignment` and were not already there `before`. */
void pm_find_inner_patterns(const PmConstraintGraph *graph, const PmAssignment *before,
                            const PmAssignment *assignment, GArray *patterns);

/* Adds the members of the covers that are not in the bases. */
void pm_inner_pattern_add_removals(const PmInnerPattern *pattern, const PmConstraintGraph *graph,
                                   const PmAssignment *assignment, PmCandidateSet *removals);
