#include "engine/search/trace.h"

typedef struct {
  GArray *events;
  int max_events;
  PmTally tally;
} Recorder;

static bool record_event(const PmDlxEvent *event, void *data) {
  Recorder *recorder = data;
  if ((int)recorder->events->len >= recorder->max_events)
    return false;
  const PmConstraint unset = {.cell = -1, .house = -1};
  const PmTraceEvent recorded = {
      .kind = event->kind,
      .depth = event->depth,
      .constraint = event->column < 0 ? unset : pm_encoder_constraint(event->column),
      .size = event->size,
      .candidate = event->row,
  };
  g_array_append_val(recorder->events, recorded);
  return true;
}

static void record_solution(const int *rows, int n_rows, void *data) {
  Recorder *recorder = data;
  const PmValues solution = pm_encoder_values(rows, n_rows);
  pm_tally_add(&recorder->tally, &solution);
}

PmTrace *pm_trace_record(const PmRules *rules, const PmGrid *grid, int max_events,
                         const PmLimit *limit) {
  g_autoptr(PmDlx) dlx = pm_encoder_new_problem(rules, grid);
  Recorder recorder = {g_array_new(FALSE, FALSE, sizeof(PmTraceEvent)), max_events};
  const PmDlxQuery query = {.max_solutions = 2,
                            .limit = limit,
                            .on_solution = record_solution,
                            .on_event = record_event,
                            .data = &recorder};
  recorder.tally.interrupted = pm_dlx_search(dlx, &query).interrupted;

  PmTrace *trace = g_new(PmTrace, 1);
  trace->n_events = (int)recorder.events->len;
  trace->events = (PmTraceEvent *)g_array_free(recorder.events, FALSE);
  trace->outcome = pm_tally_outcome(&recorder.tally);
  return trace;
}

void pm_trace_free(PmTrace *trace) {
  if (!trace)
    return;
  g_free(trace->events);
  g_free(trace);
}
