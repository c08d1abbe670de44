/* The Dancing Links search in Sudoku terms, for a person to watch. */
#pragma once

#include "engine/search/encoder.h"
#include "engine/search/solve.h"

/* The board after an event is the grid with pm_rules_place() for each candidate that has been tried
 * and not yet given back. */
typedef struct {
  PmDlxEventKind kind;
  int depth;               /* The number of candidates placed, without `candidate`. */
  PmConstraint constraint; /* Chosen, being met, or left empty. Unset for a solution. */
  int size;                /* The candidates that the constraint had when it was chosen. */
  int candidate;           /* Tried or given back; otherwise -1. */
} PmTraceEvent;

typedef struct {
  PmTraceEvent *events;
  int n_events;
  PmOutcome outcome; /* Unknown when the events or the limit ran out before the search did. */
} PmTrace;

/* Records the search for two solutions, up to `max_events`. The same grid gives the same events. */
PmTrace *pm_trace_record(const PmRules *rules, const PmGrid *grid, int max_events,
                         const PmLimit *limit);
void pm_trace_free(PmTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmTrace, pm_trace_free)
