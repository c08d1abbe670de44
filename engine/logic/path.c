#include "engine/logic/path.h"

#include <math.h>

#include "engine/logic/chains/chains.h"
#include "engine/logic/finders.h"

#define LAST_RESORTS                                                                               \
  (PM_TECHNIQUE_BIT(PM_TECHNIQUE_NISHIO) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_MULTIPLE_FORCING_CHAIN) | \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN) |                                          \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_DYNAMIC_FORCING_CHAIN_PLUS) |                                     \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_NESTED_FORCING_CHAIN) |                                           \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_TRIDAGON_CHAIN) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_MSLS) |           \
   PM_TECHNIQUE_BIT(PM_TECHNIQUE_COUNTING) | PM_TECHNIQUE_BIT(PM_TECHNIQUE_TRIAL))

PmVerdict pm_board_prepare(PmBoard *board, const PmPuzzle *puzzle, const PmPosition *position,
                           const PmLimit *limit) {
  pm_board_init(board, puzzle, position);
  const PmOutcome outcome = pm_solve(board->rules, &board->start, PM_SOLVER_AUTO, limit);
  return pm_board_learn_verdict(board, &outcome);
}

PmVerdict pm_board_learn_verdict(PmBoard *board, const PmOutcome *outcome) {
  if (outcome->verdict != PM_VERDICT_UNIQUE)
    return outcome->verdict;

  const PmGrid grid = pm_board_whole_grid(board);
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_grid_has(&grid, cell, outcome->solutions[0].cells[cell]))
      return PM_VERDICT_NONE;
  board->unique = true;
  return PM_VERDICT_UNIQUE;
}

PmStep *pm_next_step(const PmBoard *board, const PmLimit *limit) {
  return pm_next_step_within(board, PM_NO_CEILING, limit);
}

PmStep *pm_next_step_within(const PmBoard *board, int ceiling, const PmLimit *limit) {
  return pm_next_step_among(board, PM_ALL_TECHNIQUES, ceiling, limit);
}

static PmStep *next_step(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                         PmChainCache *chains, const PmLimit *limit) {
  if (pm_board_solved(board))
    return NULL;
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, techniques, ceiling, limit);
  collector.chains = chains;
  for (const PmFinderRow *row = pm_finders; row->find; row++) {
    /* Costs mean nothing across finders, so a tie goes to the earlier one. */
    collector.cost = G_MININT;
    if (!(row->techniques & techniques) ||
        !pm_step_collector_open(&collector, row->lowest_rating, 0))
      continue;
    row->find(board, row->size, &collector);
    if (pm_limit_reached(limit))
      return NULL;
  }
  return collector.found ? pm_step_copy(&collector.best) : NULL;
}

PmStep *pm_next_step_among(const PmBoard *board, PmTechniqueSet techniques, int ceiling,
                           const PmLimit *limit) {
  g_autoptr(PmChainCache) chains = pm_chain_cache_new(true);
  return next_step(board, techniques, ceiling, chains, limit);
}

bool pm_explain(const PmBoard *board, PmStepFunc func, gpointer data, const PmLimit *limit) {
  return pm_explain_among(board, PM_ALL_TECHNIQUES, func, data, limit);
}

bool pm_explain_among(const PmBoard *board, PmTechniqueSet techniques, PmStepFunc func,
                      gpointer data, const PmLimit *limit) {
  PmBoard current = *board;
  g_autoptr(PmChainCache) chains = pm_chain_cache_new(true);
  while (!pm_board_solved(&current)) {
    g_autoptr(PmStep) step = next_step(&current, techniques, PM_NO_CEILING, chains, limit);
    if (!step || !func(step, &current, data))
      return false;
    pm_board_apply(&current, step);
  }
  return true;
}

static int compare_steps(gconstpointer first, gconstpointer second) {
  const PmStep *a = *(const PmStep *const *)first;
  const PmStep *b = *(const PmStep *const *)second;
  return a->rating != b->rating ? a->rating - b->rating : (int)a->technique - (int)b->technique;
}

GPtrArray *pm_all_steps(const PmBoard *board, PmTechniqueSet techniques, const PmLimit *limit) {
  g_auto(PmStepCollector) collector;
  pm_step_collector_init(&collector, board->rules, techniques, PM_NO_CEILING, limit);
  pm_step_collector_keep_all(&collector);
  for (const PmFinderRow *row = pm_finders; row->find && !pm_board_solved(board); row++) {
    const guint finished = collector.all->len;
    if (!(row->techniques & techniques) || (finished && (row->techniques & LAST_RESORTS)))
      continue;
    row->find(board, row->size, &collector);
    if (pm_limit_reached(limit)) {
      g_ptr_array_set_size(collector.all, finished);
      break;
    }
  }
  g_ptr_array_sort(collector.all, compare_steps);
  return g_steal_pointer(&collector.all);
}

int pm_effort_of(int rating) {
  return (int)lround(exp2((rating - 10) / 10.0));
}

void pm_path_summary_add(PmPathSummary *summary, const PmStep *step) {
  summary->n_steps++;
  summary->hardest = MAX(summary->hardest, step->rating);
  summary->effort += pm_effort_of(step->rating);
  summary->uses[step->technique]++;
}

static bool add_to_summary(const PmStep *step, const PmBoard *before, gpointer summary) {
  pm_path_summary_add(summary, step);
  return true;
}

PmPathSummary pm_summarize_path(const PmBoard *board, const PmLimit *limit) {
  PmPathSummary summary = {0};
  summary.solved = pm_explain(board, add_to_summary, &summary, limit);
  return summary;
}
