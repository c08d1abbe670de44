#include "engine/generate/eliminate.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/core/error.h"
#include "engine/generate/minimize.h"
#include "engine/generate/needed-rules.h"

enum {
  MAX_ATTEMPTS = 20000,
};

typedef struct {
  const PmEliminateOptions *options;
  const PmGeneration *generation;
  const PmRules *rules;
  PmSearcher *searcher;

  PmPuzzle puzzle;
  guint8 sizes[PM_MAX_CONSTRAINTS];
  int n_removed;

  /* Two things spare the solver work without changing an answer. */
  PmGrid narrowed; /* The puzzle with the candidates placed that all its solutions use. */
  PmOutcome known; /* While both of these solutions survive, there are still several. */
} Attempt;

typedef enum {
  GOING_ON,
  FINISHED,
  FAILED,
  INTERRUPTED,
} Status;

bool pm_eliminate_check_options(const PmEliminateOptions *options, GError **error) {
  if (options->min_size < PM_ELIMINATE_LOWEST_SIZE ||
      options->min_size > PM_ELIMINATE_HIGHEST_SIZE) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("The elimination method needs a minimum size from %1$d to %2$d"),
                PM_ELIMINATE_LOWEST_SIZE, PM_ELIMINATE_HIGHEST_SIZE);
    return false;
  }
  const int removable = PM_CANDIDATES - PM_CELLS * options->min_size;
  if (options->warm_up < 0 || options->warm_up > removable) {
    g_set_error(error, PM_ERROR, PM_ERROR_INVALID,
                _("With a minimum size of %1$d, the warm-up must be from 0 to %2$d"),
                options->min_size, removable);
    return false;
  }
  return true;
}

/* Whether one of the candidate's constraints is down to the size limit; if so, reports it. */
static bool guard(const Attempt *attempt, int candidate) {
  const PmGeneration *generation = attempt->generation;
  int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  const int n_columns = pm_encoder_columns(attempt->rules, candidate, columns);
  for (int i = 0; i < n_columns; i++) {
    const int house = pm_encoder_constraint(columns[i]).house;
    if (attempt->sizes[columns[i]] > attempt->options->min_size ||
        (house >= 0 && pm_house_is_implied(&attempt->rules->houses[house])))
      continue;
    if (generation->observer)
      generation->observer(&(PmGeneratorEvent){PM_GENERATOR_GUARDED, candidate,
                                               pm_encoder_constraint(columns[i]), attempt->puzzle},
                           generation->observer_data);
    return true;
  }
  return false;
}

static void remove_candidate(Attempt *attempt, int candidate) {
  const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
  pm_grid_remove(&attempt->puzzle.offered, cell, digit);
  pm_grid_remove(&attempt->narrowed, cell, digit);
  attempt->n_removed++;

  int columns[PM_MAX_CONSTRAINTS_OF_CANDIDATE];
  const int n_columns = pm_encoder_columns(attempt->rules, candidate, columns);
  for (int i = 0; i < n_columns; i++)
    attempt->sizes[columns[i]]--;
  pm_generation_report(attempt->generation, PM_GENERATOR_REMOVED, candidate, &attempt->puzzle);
}

static PmVerdict verdict_without(Attempt *attempt, int cell, int digit) {
  const PmOutcome *known = &attempt->known;
  if (known->verdict == PM_VERDICT_MULTIPLE && known->solutions[0].cells[cell] != digit &&
      known->solutions[1].cells[cell] != digit)
    return PM_VERDICT_MULTIPLE;

  PmGrid grid = attempt->narrowed;
  pm_grid_remove(&grid, cell, digit);
  const PmOutcome outcome = pm_searcher_solve(attempt->searcher, &grid, attempt->generation->limit);
  if (outcome.verdict != PM_VERDICT_NONE)
    attempt->known = outcome;
  return outcome.verdict;
}

static Status try_candidate(Attempt *attempt, int candidate) {
  if (guard(attempt, candidate))
    return GOING_ON;
  if (attempt->n_removed + 1 < attempt->options->warm_up) {
    remove_candidate(attempt, candidate);
    return GOING_ON;
  }

  const bool first_call = attempt->known.verdict == PM_VERDICT_UNKNOWN;
  const int cell = pm_candidate_cell(candidate), digit = pm_candidate_digit(candidate);
  const PmVerdict verdict = verdict_without(attempt, cell, digit);
  if (verdict == PM_VERDICT_UNKNOWN)
    return INTERRUPTED;
  if (verdict != PM_VERDICT_NONE) {
    remove_candidate(attempt, candidate);
    return verdict == PM_VERDICT_UNIQUE ? FINISHED : GOING_ON;
  }
  if (first_call)
    return FAILED;
  pm_rules_place(attempt->rules, &attempt->narrowed, cell, digit);
  pm_generation_report(attempt->generation, PM_GENERATOR_RETURNED, candidate, &attempt->puzzle);
  return GOING_ON;
}

static void reset(Attempt *attempt) {
  attempt->narrowed = pm_grid_full();
  attempt->puzzle = pm_puzzle_from_candidates(attempt->options->variants, &attempt->narrowed);
  memset(attempt->sizes, PM_DIGITS, sizeof attempt->sizes);
  attempt->n_removed = 0;
  attempt->known.verdict = PM_VERDICT_UNKNOWN;
}

static Status run_attempt(Attempt *attempt, PmRandom *random) {
  int order[PM_CANDIDATES];
  pm_random_order(random, order, PM_CANDIDATES);
  for (int i = 0; i < PM_CANDIDATES; i++) {
    pm_progress_set(attempt->generation->progress, i, PM_CANDIDATES);
    if (attempt->generation->observer && pm_limit_reached(attempt->generation->limit))
      return INTERRUPTED;
    const Status status = try_candidate(attempt, order[i]);
    if (status != GOING_ON)
      return status;
  }
  return FAILED;
}

static bool find_puzzle(Attempt *attempt, PmRandom *random, GError **error) {
  const PmGeneration *generation = attempt->generation;
  reset(attempt);
  for (int count = 0; count < MAX_ATTEMPTS; count++) {
    const Status status = run_attempt(attempt, random);
    if (status == FINISHED && pm_needs_its_rules(&attempt->puzzle, generation->limit) &&
        !pm_limit_reached(generation->limit))
      return true;
    if (pm_limit_set_error_if_reached(generation->limit, error))
      return false;
    reset(attempt);
    pm_progress_restart(generation->progress);
    pm_generation_report(generation, PM_GENERATOR_RESTARTED, -1, &attempt->puzzle);
  }
  g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE,
                      _("The elimination method found no puzzle with these options: try a shorter "
                        "warm-up or a lower minimum size"));
  return false;
}

PmRecord *pm_eliminate(const PmEliminateOptions *options, const PmGeneration *generation,
                       GError **error) {
  if (!pm_eliminate_check_options(options, error))
    return NULL;
  const PmRules *rules = pm_rules_get(options->variants);
  g_autoptr(PmSearcher) searcher = pm_generation_new_searcher(generation, rules);
  Attempt attempt = {options, generation, rules, searcher};
  PmRandom random = pm_generation_random(generation);
  if (!find_puzzle(&attempt, &random, error))
    return NULL;
  if (options->minimal && !pm_drop_spare_clues(&attempt.puzzle, &random, generation, error))
    return NULL;
  return pm_generation_finish(generation, &attempt.puzzle, PM_ELIMINATE_METHOD,
                              pm_version_under(options->variants, PM_ELIMINATE_VERSION));
}
