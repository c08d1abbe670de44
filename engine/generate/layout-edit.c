#include "engine/generate/layout-edit.h"

#include <glib/gi18n-lib.h>

#include "engine/core/error.h"
#include "engine/generate/minimize.h"
#include "engine/generate/toughness.h"
#include "engine/logic/rating.h"

enum {
  FINISHING_WALKS = 100, /* For each number of anomalies. */
  FINISHING_PATIENCE = 100,
  HARDENING_TRIES = 5000,
  HARDENING_PATIENCE = 10,
  TRIES_BEFORE_YIELDING = 200, /* Then a softer neighbour is taken, to get off a peak. */
};

static PmOutcome solve(const PmPuzzle *puzzle, const PmLimit *limit) {
  const PmGrid grid = pm_puzzle_candidates(puzzle);
  return pm_solve(pm_puzzle_rules(puzzle), &grid, PM_SOLVER_AUTO, limit);
}

static bool fail(const PmLimit *limit, const char *message, GError **error) {
  if (!pm_limit_set_error_if_reached(limit, error))
    g_set_error_literal(error, PM_ERROR, PM_ERROR_IMPOSSIBLE, message);
  return false;
}

/* Those of the candidates that would each be one more anomaly. */
static PmGrid find_new_anomalies(const PmValues *givens, const PmGrid *candidates, PmCellSet blank,
                                 const PmLimit *limit) {
  const int before = pm_layout_count_anomalies(givens);
  PmGrid found = {0};
  for (int cell = 0; cell < PM_CELLS && !pm_limit_reached(limit); cell++) {
    if (givens->cells[cell] || pm_cells_has(blank, cell))
      continue;
    PmValues extended = *givens;
    PM_FOR_EACH_DIGIT (digit, candidates->cells[cell]) {
      extended.cells[cell] = digit;
      if (pm_layout_count_anomalies(&extended) > before)
        pm_grid_add(&found, cell, digit);
    }
  }
  return found;
}

static bool add_most_freeing(const PmWalk *walk, const PmGrid *choices, PmValues *givens) {
  int order[PM_CELLS];
  pm_random_order(walk->random, order, PM_CELLS);
  const PmPuzzle before = pm_puzzle_from_givens(walk->variants, givens);
  int most_spare = 0;
  for (int i = 0; i < PM_CELLS; i++)
    PM_FOR_EACH_DIGIT (digit, choices->cells[order[i]]) {
      PmPuzzle extended = before;
      extended.givens.cells[order[i]] = digit;
      PmGrid spare;
      if (pm_find_spare_clues(&extended, PM_SOLVER_AUTO, walk->limit, &spare, NULL) &&
          pm_grid_count(&spare) > most_spare) {
        most_spare = pm_grid_count(&spare);
        *givens = extended.givens;
      }
    }
  return most_spare > 0;
}

bool pm_layout_add_anomaly(const PmDiagonalOptions *options, PmRandom *random, const PmLimit *limit,
                           PmPuzzle *puzzle, GError **error) {
  const PmOutcome outcome = solve(puzzle, limit);
  const bool unique = outcome.verdict == PM_VERDICT_UNIQUE;
  if (!unique && outcome.verdict != PM_VERDICT_MULTIPLE)
    return fail(limit, _("The puzzle has no solution"), error);

  const PmGrid candidates =
      unique ? pm_grid_from_values(&outcome.solutions[0]) : pm_puzzle_candidates(puzzle);
  const PmGrid choices = find_new_anomalies(&puzzle->givens, &candidates, options->blank, limit);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_puzzle_rules(puzzle), PM_SOLVER_AUTO);
  const PmWalk walk = {puzzle->variants, .searcher = searcher, .random = random, .limit = limit};
  PmValues givens = puzzle->givens;
  const bool added = unique ? add_most_freeing(&walk, &choices, &givens)
                            : pm_walk_add_strongest(&walk, &choices, &givens) > 0;
  if (!added || pm_limit_reached(limit))
    return fail(limit, _("No given that could be added would be an anomaly"), error);
  puzzle->givens = givens;
  return true;
}

bool pm_layout_finish(const PmDiagonalOptions *options, PmRandom *random, const PmLimit *limit,
                      PmPuzzle *puzzle, GError **error) {
  const PmVerdict verdict = solve(puzzle, limit).verdict;
  if (verdict != PM_VERDICT_MULTIPLE)
    return fail(limit,
                verdict == PM_VERDICT_UNIQUE ? _("The puzzle has one solution already")
                                             : _("The puzzle has no solution"),
                error);
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_puzzle_rules(puzzle), PM_SOLVER_AUTO);
  PmWalk walk = pm_diagonal_walk(options, searcher, random, limit);
  walk.variants = puzzle->variants;
  walk.kept = pm_layout_find_clashes(&puzzle->givens).givens;
  const int most_strays =
      MAX(options->max_anomalies - pm_layout_count_anomalies(&puzzle->givens), 0);
  for (walk.max_strays = 0; walk.max_strays <= most_strays; walk.max_strays++)
    for (int i = 0; i < FINISHING_WALKS && !pm_limit_reached(limit); i++) {
      PmPuzzle finished = *puzzle;
      if (pm_walk_to_unique(&walk, FINISHING_PATIENCE, &finished.givens) &&
          pm_drop_spare_clues_outside(&finished, walk.kept, random, &(PmGeneration){.limit = limit},
                                      NULL)) {
        *puzzle = finished;
        return true;
      }
    }
  return fail(limit,
              _("No way was found to finish these givens: erase one, or allow more anomalies"),
              error);
}

/* The walk sets out from the givens that keep to the layout, and places the others anew. */
static bool find_neighbour(const PmWalk *walk, PmPuzzle *puzzle) {
  for (int cell = 0; cell < PM_CELLS; cell++)
    if (!pm_grid_has(&walk->permitted, cell, puzzle->givens.cells[cell]))
      puzzle->givens.cells[cell] = 0;
  const PmCellSet anomalies = pm_layout_analyse(&puzzle->givens).anomalies;
  PM_FOR_EACH_CELL (cell, anomalies)
    puzzle->givens.cells[cell] = 0;
  return pm_walk_to_unique(walk, HARDENING_PATIENCE, &puzzle->givens) &&
         pm_drop_spare_clues(puzzle, walk->random, &(PmGeneration){.limit = walk->limit}, NULL);
}

bool pm_layout_harden(const PmDiagonalOptions *options, int rating, PmRandom *random,
                      const PmLimit *limit, const PmHardeningObserver *observer, PmPuzzle *puzzle,
                      GError **error) {
  PmPuzzle current = *puzzle;
  if (!pm_drop_spare_clues(&current, random, &(PmGeneration){.limit = limit}, error))
    return false;
  if (!rating)
    rating = pm_rate_unique(puzzle, PM_NO_CEILING, limit).er;
  g_autoptr(PmSearcher) searcher = pm_searcher_new(pm_puzzle_rules(puzzle), PM_SOLVER_AUTO);
  PmWalk walk = pm_diagonal_walk(options, searcher, random, limit);
  walk.variants = puzzle->variants;
  walk.max_strays = MAX(walk.max_strays, pm_layout_count_anomalies(&puzzle->givens));

  int toughness = pm_toughness(&current), stale = 0;
  PmHardening report = {.rating_to_beat = rating};
  for (; report.n_tried < HARDENING_TRIES && !pm_limit_reached(limit); report.n_tried++) {
    if (observer)
      observer->tell(&report, observer->data);
    PmPuzzle next = current;
    if (!find_neighbour(&walk, &next))
      continue;
    const int next_toughness = pm_toughness(&next);
    if (next_toughness <= toughness && ++stale < TRIES_BEFORE_YIELDING)
      continue;
    current = next;
    toughness = next_toughness;
    stale = 0;
    const PmRating found = pm_rate_unique(&current, rating, limit);
    if (found.kind == PM_RATING_ABOVE_CEILING) {
      *puzzle = current;
      return true;
    }
    if (found.kind == PM_RATING_EXACT && found.er > report.best_rating &&
        !pm_puzzle_equal(&current, puzzle)) {
      report.best_rating = found.er;
      report.best = current.givens;
    }
  }
  return fail(limit,
              _("No harder puzzle was found near this one: try again, or allow more anomalies"),
              error);
}

static int merit(PmVerdict verdict) {
  return verdict == PM_VERDICT_UNIQUE ? 2 : verdict == PM_VERDICT_MULTIPLE;
}

/* `staying` holds the anomaly, and all its clashes involve `cell`. */
static void try_other_digits(const PmPuzzle *puzzle, int cell, PmCellSet staying,
                             const PmLimit *limit, PmMend *best) {
  PmPuzzle changed = *puzzle;
  pm_cells_remove(&staying, cell);
  for (int digit = 1; digit <= PM_DIGITS; digit++) {
    changed.givens.cells[cell] = digit;
    if (pm_layout_broken_rules(&changed.givens, cell, staying))
      continue;
    const PmVerdict verdict = solve(&changed, limit).verdict;
    if (!best->digit || merit(verdict) > merit(best->verdict))
      *best = (PmMend){cell, digit, verdict};
  }
}

PmMend pm_layout_find_mend(const PmPuzzle *puzzle, const PmLayoutAnalysis *analysis, int anomaly,
                           const PmLimit *limit) {
  PmCellSet staying = pm_cells_minus(analysis->clashes.givens, analysis->anomalies);
  const PmCellSet opponents = pm_cells_and(analysis->clashes.with[anomaly], staying);
  pm_cells_add(&staying, anomaly);
  PmMend best = {0};
  try_other_digits(puzzle, anomaly, staying, limit, &best);
  if (pm_cells_count(opponents) == 1)
    try_other_digits(puzzle, pm_cells_first(opponents), staying, limit, &best);
  return best;
}
