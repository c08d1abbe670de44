#include "engine/search/trace.h"
#include "tests/support/rule-samples.h"
#include "tests/support/samples.h"

static int constraint_size(const PmRules *rules, const PmGrid *grid, PmConstraint constraint) {
  if (constraint.cell >= 0)
    return pm_digits_count(grid->cells[constraint.cell]);
  return pm_cells_count(pm_house_places(&rules->houses[constraint.house], grid, constraint.digit));
}

/* Follows the events on a board, as the window does, and counts each kind. */
static void replay(const PmRules *rules, const PmGrid *start, const PmTrace *trace, int *counts) {
  PmGrid boards[PM_CELLS + 1] = {*start};
  int tried[PM_CELLS] = {0}, depth = 0;
  for (int i = 0; i < trace->n_events; i++) {
    const PmTraceEvent *event = &trace->events[i];
    counts[event->kind]++;
    depth -= event->kind == PM_DLX_BACKTRACK;
    g_assert_cmpint(event->depth, ==, depth);
    if (event->kind == PM_DLX_SOLUTION) {
      g_assert_cmpint(depth, ==, PM_CELLS);
      continue;
    }
    g_assert_cmpint(event->size, ==, constraint_size(rules, &boards[depth], event->constraint));
    g_assert_cmpint(event->size == 0, ==, event->kind == PM_DLX_DEAD_END);
    if (event->kind == PM_DLX_BACKTRACK)
      g_assert_cmpint(event->candidate, ==, tried[depth]);
    if (event->kind != PM_DLX_TRY)
      continue;
    const int cell = pm_candidate_cell(event->candidate);
    const int digit = pm_candidate_digit(event->candidate);
    g_assert_true(pm_grid_has(&boards[depth], cell, digit));
    tried[depth] = event->candidate;
    boards[depth + 1] = boards[depth];
    pm_rules_place(rules, &boards[++depth], cell, digit);
  }
}

static void test_replay(void) {
  int counts[PM_DLX_SOLUTION + 1] = {0};
  for (int seed = 0; seed < 16; seed++) {
    PmRandom random = pm_random_new(seed, 0);
    const PmRules *rules =
        pm_rules_get(seed % 2 ? pm_variants_of(PM_VARIANT_X) : PM_STANDARD_RULES);
    const PmValues solution = sample_solution(&random);
    const PmGrid grid = sample_candidates(&random, &solution, 42);
    g_autoptr(PmTrace) trace = pm_trace_record(rules, &grid, G_MAXINT, NULL);
    g_assert_cmpint(trace->outcome.verdict, ==,
                    pm_solve(rules, &grid, PM_SOLVER_AUTO, NULL).verdict);
    replay(rules, &grid, trace, counts);
  }
  for (gsize kind = 0; kind < G_N_ELEMENTS(counts); kind++)
    g_assert_cmpint(counts[kind], >, 0);
}

static void test_event_cap(void) {
  const PmGrid full = pm_grid_full();
  g_autoptr(PmTrace) trace = pm_trace_record(pm_rules_get(PM_STANDARD_RULES), &full, 25, NULL);
  g_assert_cmpint(trace->n_events, ==, 25);
  g_assert_cmpint(trace->outcome.verdict, ==, PM_VERDICT_UNKNOWN);
}

static void test_regions_and_chess_moves(void) {
  const PmValues solution = sample_variant_solution();
  for (int sample = 0; sample < N_SAMPLE_VARIANTS; sample++) {
    int counts[PM_DLX_SOLUTION + 1] = {0};
    PmRandom random = pm_random_new(sample, 0);
    const PmRules *rules = pm_rules_get(sample_variants(sample));
    const PmGrid grid = sample_candidates(&random, &solution, 42);
    g_autoptr(PmTrace) trace = pm_trace_record(rules, &grid, G_MAXINT, NULL);
    replay(rules, &grid, trace, counts);
    g_assert_cmpint(counts[PM_DLX_SOLUTION], >, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/replay", test_replay);
  g_test_add_func("/trace/event-cap", test_event_cap);
  g_test_add_func("/trace/regions-and-chess-moves", test_regions_and_chess_moves);
  return g_test_run();
}
